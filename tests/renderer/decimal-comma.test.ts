import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withDecimalComma, withDecimalPoint } from '../../src/core/query/drafting/decimal-comma.ts'
import { readNumber, writeNumber } from '../../src/core/query/drafting/typed-number.ts'

const read = (typed) => readNumber(withDecimalPoint(typed), false)

test.each([
  ['-1.200', -1200],
  ['1,200', 1.2],
  ['-1.191,04', -1191.04],
  ['1.5', 1.5],
  ['1,234.5', 1234.5],
  ['1,2,3', NaN],
])('for a sheet with decimal commas, %s is %d', (typed, value) => {
  expect(read(typed)).toBe(value)
})

test('a number that is shown with a decimal comma reads back as itself', async () => {
  const numbers = fc.integer().map((thousandths) => thousandths / 1000)
  await fc.assert(
    fc.property(numbers, (value) => read(withDecimalComma(writeNumber(value, false))) === value),
    { seed: 6 },
  )
})
