import { expect, test } from 'vitest'
import { ImportState } from '../../src/main/import-state.ts'

test('a cancel stops the next step, saving included', () => {
  const state = new ImportState()
  new ImportState(state.memory).advance('storing', 0.25)
  expect(state.progress).toEqual({ stage: 'storing', fraction: 0.25 })
  expect(state.cancel()).toBe('storing')
  expect(() => state.advance('saving', 0)).toThrow('Cancelled')
  expect(state.progress).toBeUndefined()
})

test('once saving has begun it is too late to cancel', () => {
  const state = new ImportState()
  state.advance('saving', 0)
  expect(state.cancel()).toBeUndefined()
  expect(state.progress.stage).toBe('saving')
})
