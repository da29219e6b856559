import { expect, test } from 'vitest'
import { periodCondition } from '../../src/core/linking/period-condition.ts'
import { findPeriods } from '../../src/core/linking/periods.ts'
import { columnRef } from '../../src/core/query/query.ts'
import { profileColumn } from '../../src/core/sheets/profile.ts'

const columns = {
  date: profileColumn('when', 'date', ['2024-01-01']),
  datetime: profileColumn('when', 'datetime', ['2024-01-01 10:00:00']),
  year: profileColumn('when', 'integer', [1999, 2024]),
  age: profileColumn('when', 'integer', [20, 60]),
}

function condition(column, comparator, phrase) {
  const [period, until] = findPeriods(phrase, '2025-06-18')
  return periodCondition(columnRef('when'), columns[column], comparator, period, until)
}

test.each([
  ['date', '=', 'May 2024', { kind: 'between', negated: false, low: '2024-05-01', high: '2024-05-31' }],
  ['date', '!=', 'May 2024', { kind: 'between', negated: true }],
  ['date', '=', 'yesterday', { kind: 'compare', comparator: '=', value: '2025-06-17' }],
  ['date', '>', '2022', { comparator: '>', value: '2022-12-31' }],
  ['date', '>=', '2022', { comparator: '>=', value: '2022-01-01' }],
  ['date', '<', '2022', { comparator: '<', value: '2022-01-01' }],
  ['date', '<=', '2022', { comparator: '<=', value: '2022-12-31' }],
  ['date', '=', 'March to May 2024', { low: '2024-03-01', high: '2024-05-31' }],
  ['date', '=', 'April', { field: { part: 'monthOfYear' }, comparator: '=', value: 'April' }],
  ['date', '!=', 'weekends', { field: { part: 'weekday' }, negated: true, values: ['Saturday', 'Sunday'] }],
  ['date', '=', 'December to February', { values: ['December', 'January', 'February'] }],
  ['datetime', '>', '5pm', { field: { part: 'hour' }, comparator: '>=', value: 17 }],
  ['datetime', '<', '9am', { comparator: '<', value: 9 }],
  ['year', '=', 'last year', { kind: 'compare', value: 2024 }],
  ['year', '=', 'last 3 years', { kind: 'between', low: 2023, high: 2025 }],
  ['year', '=', 'the 90s', { kind: 'between', low: 1990, high: 1999 }],
])('%s %s %s', (column, comparator, phrase, expected) => {
  expect(condition(column, comparator, phrase)).toMatchObject(expected)
})

test.each([
  ['date', '=', '5pm'],
  ['date', '>', 'April'],
  ['date', '=', '2024 to 2022'],
  ['date', '>', '2022 to 2024'],
  ['date', '=', 'Monday to April'],
  ['year', '=', 'last month'],
  ['year', '=', 'April'],
  ['age', '=', '2024'],
])('%s %s %s makes no sense', (column, comparator, phrase) => {
  expect(condition(column, comparator, phrase)).toBeUndefined()
})
