import { expect, test } from 'vitest'
import { checkQuery } from '../../src/core/query/check.ts'
import { querySchema } from '../../src/core/query/query-schema.ts'
import { columnRef } from '../../src/core/query/query.ts'
import {
  region,
  amount,
  units,
  ordered,
  shipped,
  note,
  cityRank,
  orders,
  part,
  arithmetic,
  aggregate,
  count,
  portion,
  across,
  compare,
  list,
  pattern,
  blank,
  any,
  up,
} from './build.ts'
import { schema, toCity } from './shop.ts'

test.each([
  [{ table: 'Sales' }, 'no sheet named Sales'],
  [{ fields: [columnRef('Price')] }, 'Orders has no column named Price'],
  [{ fields: [columnRef('rank', [toCity])] }, 'cannot look up'],
  [{ fields: [part('year', amount)] }, 'Amount has no year'],
  [{ fields: [part('hour')] }, 'times of day'],
  [{ fields: [arithmetic(ordered, '+', shipped)] }, 'one date minus another'],
  [{ measures: [aggregate('sum', region)] }, 'Region holds text'],
  [{ measures: [aggregate('average', ordered)] }, 'Ordered holds dates'],
  [{ measures: [aggregate('sum', cityRank)] }, 'counted again for each row of Orders'],
  [{ measures: [portion(aggregate('average', amount), blank(note))] }, 'a count or a total'],
  [{ measures: [across('share')] }, 'Add a column to group by'],
  [{ measures: [count], having: [{ measure: count, comparator: '>', value: 1 }] }, 'Add a column to group by'],
  [{ distinct: true }, 'needs a column to list'],
  [{ where: [compare(amount, '>', 'lots')] }, 'needs a number'],
  [{ where: [compare(ordered, '=', '2023-02-29')] }, 'needs a date'],
  [{ where: [compare(part('month'), '=', 'April')] }, 'such as 2024-04'],
  [{ where: [pattern(amount, 'contains', '5')] }, 'not a text column'],
  [{ where: [list(region, [])] }, 'lists no values'],
  [{ where: [any(blank(note))] }, 'two or more'],
  [{ fields: [region], measures: [count], sort: [up(note)] }, 'Note is not in the result'],
  [{ sort: [up(count)] }, 'Sorting by a total'],
  [{ limit: { count: 0 } }, 'number of rows to keep'],
  [{ limit: { count: 1, per: region } }, 'need an order'],
])('refuses case %#', (parts, message) => {
  expect(checkQuery(orders(parts), schema)).toContain(message)
})

test.each([
  { where: [compare(region, '<', 'P')], sort: [up(note)] },
  { measures: [aggregate('sum', arithmetic(units, '*', cityRank)), aggregate('max', cityRank)] },
])('accepts case %#', (parts) => {
  expect(checkQuery(orders(parts), schema)).toBeUndefined()
})

test('a stored query of the wrong shape is refused', () => {
  expect(querySchema.safeParse(orders({ where: [compare(units, '> 0 OR 1 >', 0)] })).success).toBe(false)
})
