import { expect, test } from 'vitest'
import { numberFor } from '../../src/core/model/grammar/filters.ts'
import { linked } from '../model/sales.ts'

test.each([
  ['over 2 hours', 'Duration (mins)', [120]],
  ['between 1 and 2.5 hours', 'Duration (mins)', [60, 150]],
  ['over an hour', 'Duration (mins)', [60]],
  ['over 2 weeks', 'Lead Time (days)', [14]],
  ['over a day', 'Hours Open', [24]],
  ['over 3 days', 'Week', [3]],
  ['over 16 ounces', 'Weight (pounds)', [1]],
  ['over 20 pounds', 'Price', [20]],
  ['over 10mm', 'Rain', [10]],
  ['under 500g', 'wt_kg', [0.5]],
  ['over 2 hours', 'Delay', [2]],
  ['over 2 hours', 'Weight (kg)', [2]],
  ['over 30 miles', 'km per litre', [30]],
])('“%s” against %s is %j', (question, name, values) => {
  const numbers = linked(question).mentions.filter(({ kind }) => kind === 'number')
  expect(numbers.map((number) => numberFor({ name, type: 'decimal', min: 0, max: 900 }, number))).toEqual(values)
})
