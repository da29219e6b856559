import { expect, test } from 'vitest'
import { refine } from '../../src/core/query/refinement.ts'
import { aggregate, amount, city, compare, count, down, list, orders, region, total, units, up } from './build.ts'

const north = compare(region, '=', 'North')
const big = compare(amount, '>', 100)
const current = orders({
  fields: [region],
  measures: [total],
  where: [north, big],
  sort: [down(total)],
  limit: { count: 3 },
})
const average = aggregate('average', amount)

// prettier-ignore
test.each([
  ['a filter on another column joins', { changes: { where: [compare(units, '>', 1)] } }, { where: [north, big, compare(units, '>', 1)] }],
  ['a filter replaces its like', { changes: { where: [compare(region, '=', 'South')] } }, { where: [big, compare(region, '=', 'South')] }],
  ['the other end of a range joins', { changes: { where: [compare(amount, '<', 900)] } }, { where: [north, big, compare(amount, '<', 900)] }],
  ['an added value widens the list', { adds: true, changes: { where: [compare(region, '=', 'South')] } }, { where: [big, list(region, ['North', 'South'])] }],
  ['a key is replaced', { changes: { fields: [city] } }, { fields: [city] }],
  ['a measure is added', { adds: true, changes: { measures: [count] } }, { measures: [total, count] }],
  ['the ranking follows a replaced measure', { changes: { measures: [average] } }, { measures: [average], sort: [down(average)] }],
  ['the order turns round', { reorder: 'ascending', changes: { limit: { count: 5 } } }, { sort: [up(total)], limit: { count: 5 } }],
  ['a removed column loses its filter before its place', { removed: [region] }, { where: [big] }],
])('%s', (_, edit, differences) => {
  const refinement = { removed: [], adds: false, ...edit, changes: orders(edit.changes ?? {}) }
  expect(refine(current, refinement)).toEqual({ ...current, ...differences })
})
