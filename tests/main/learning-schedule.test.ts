import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { idleMs, LearningSchedule, restMs } from '../../src/main/learning-schedule.ts'

let learner, isDue, schedule
const pass = (ms) => vi.advanceTimersByTimeAsync(ms)

beforeEach(() => {
  vi.useFakeTimers()
  learner = Object.assign(new EventEmitter(), { start: vi.fn() })
  isDue = vi.fn(async () => true)
  schedule = new LearningSchedule(learner, isDue)
})
afterEach(() => vi.useRealTimers())

test('a due run starts only after a pause', async () => {
  for (let count = 0; count < 3; count++) {
    schedule.noteActivity()
    await pass(idleMs - 1)
  }
  expect(learner.start).not.toHaveBeenCalled()
  await pass(1)
  expect(learner.start).toHaveBeenCalledOnce()
})

test('nothing starts when no run is due, or while a request is under way', async () => {
  isDue.mockResolvedValueOnce(false)
  schedule.noteActivity()
  await pass(idleMs)
  schedule.whileBusy(() => new Promise((resolve) => setTimeout(resolve, 3 * idleMs)))
  await pass(4 * idleMs - 1)
  expect(learner.start).not.toHaveBeenCalled()
  await pass(1)
  expect(learner.start).toHaveBeenCalledOnce()
})

test.each(['cancelled', 'failed'])('after a run that %s it rests, even if labels change', async (kind) => {
  learner.emit('change', { kind })
  schedule.noteChange()
  await pass(restMs - 1)
  expect(learner.start).not.toHaveBeenCalled()
  await pass(1)
  expect(learner.start).toHaveBeenCalledOnce()
})

test('after a run with nothing to learn it waits for a change', async () => {
  learner.emit('change', { kind: 'nothingToLearn' })
  schedule.noteActivity()
  await pass(2 * restMs)
  expect(learner.start).not.toHaveBeenCalled()
  schedule.noteChange()
  await pass(idleMs)
  expect(learner.start).toHaveBeenCalledOnce()
})
