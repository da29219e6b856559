import { expect, test } from 'vitest'
import { imported, scratch } from '../workspace/scratch.ts'

const left = {
  table: 'data',
  names: ['city', 'units'],
  rows: [
    ['Oslo', 1],
    ['Lima', 2],
    ['Rome', 4],
  ],
}

test.each([
  ['of different lengths', 'city,units,,item,cost\nOslo,1,,Tea,5\nLima,2,,Pie,6\nRome,4,,,\n', 'item'],
  ['that start in different rows', 'city,units,,,\nOslo,1,,item,cost\nLima,2,,Tea,5\nRome,4,,Pie,6\n', 'item'],
  ['with the same first header', 'city,units,,city,cost\nOslo,1,,Tea,5\nLima,2,,Pie,6\nRome,4,,Total,11\n', 'city'],
])('tables %s are imported apart', async (_, content, name) => {
  expect(await scratch().load('data.csv', content)).toMatchObject([
    left,
    {
      table: 'data 2',
      names: [name, 'cost'],
      rows: [
        ['Tea', 5],
        ['Pie', 6],
      ],
      said: expect.stringContaining('column D'),
    },
  ])
})

test('a table with a spacer column stays whole, with a notice where it could be two', async () => {
  expect(await imported('city,units,,low,high\nOslo,1,,1,5\nLima,2,,2,6\nRome,4,,,\n')).toMatchObject({
    names: ['city', 'units', 'low', 'high'],
    said: '',
  })
  expect(await imported('city,units,,owner,team\nOslo,1,,Ann,A\nLima,2,,Bo,B\nTotal,3,,,\n')).toMatchObject({
    names: ['city', 'units', 'owner', 'team'],
    said: expect.stringContaining('empty column C'),
  })
})

test('1,000 columns fit, and 2,001 are refused', async () => {
  const wide = (length) => ['c', ''].map((prefix) => Array.from({ length }, (_, index) => prefix + index)).join('\n')
  expect((await imported(wide(1000))).rows[0].at(-1)).toBe(999)
  await expect(imported(wide(2001))).rejects.toThrow('the limit is 2000')
})
