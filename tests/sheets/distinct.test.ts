import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { NumberSet } from '../../src/core/sheets/number-set.ts'
import { parseNumber } from '../../src/core/sheets/numbers.ts'
import { TextSet } from '../../src/core/sheets/text-set.ts'

test('numbers are told apart as a Set tells them', async () => {
  const numbers = fc.array(fc.oneof(fc.double({ noNaN: true }), fc.nat(150)), { maxLength: 400, size: 'max' })
  const property = fc.property(fc.nat(30), numbers, (runLength, others) => {
    const values = [...Array.from({ length: runLength }, (_, index) => index + 5), ...others]
    const set = new NumberSet()
    for (const value of values) set.add(value)
    const distinct = [...new Set(values)]
    expect([set.size, set.list()]).toEqual([distinct.length, distinct.length > 100 ? undefined : distinct])
  })
  await fc.assert(property, { seed: 1 })
})

test('texts are numbered in the order that they first come', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aAé東\0'), maxLength: 5 })
  const property = fc.property(fc.array(text, { maxLength: 400, size: 'max' }), (texts) => {
    const set = new TextSet()
    const distinct = [...new Set(texts)]
    expect(texts.map((text) => set.add(text))).toEqual(texts.map((text) => distinct.indexOf(text)))
  })
  await fc.assert(property, { seed: 1 })
})

test('bare digits are rounded as Number rounds them, with either mark', async () => {
  const property = fc.property(fc.stringMatching(/^-?(0|[1-9]\d{0,14})(\.\d{1,18})?$/), (text) => {
    expect(parseNumber(text, '.').value).toBe(Number(text))
    expect(parseNumber(text.replace('.', ','), ',').value).toBe(Number(text))
  })
  await fc.assert(property, { seed: 1, numRuns: 2000 })
})
