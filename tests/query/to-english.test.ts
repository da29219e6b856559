import { expect, test } from 'vitest'
import { describeFilters, toEnglish } from '../../src/core/query/to-english.ts'
import {
  region,
  amount,
  units,
  discount,
  ordered,
  shipped,
  note,
  city,
  orders,
  part,
  count,
  total,
  portion,
  across,
  compare,
  between,
  list,
  pattern,
  blank,
  any,
  up,
  down,
} from './build.ts'
import { schema } from './shop.ts'

const thirdQuarter = between(ordered, '2025-07-01', '2025-09-30')

test.each([
  [{}, 'Rows in Orders'],
  [{ fields: [city], distinct: true }, 'Each different City (from Customers) in Orders'],
  [
    { fields: [region], measures: [total], where: [thirdQuarter], sort: [down(total)], limit: { count: 5 } },
    'Total Amount for each Region in Orders, where Ordered is from 1 Jul 2025 to 30 Sep 2025, highest first, top 5',
  ],
  [
    { fields: [part('month'), region], measures: [across('change')] },
    'Change in total Amount (from the previous month of Ordered in the data within each Region) for each month of Ordered and Region in Orders',
  ],
  [{ measures: [portion(count, blank(note))] }, '% of rows (those where Note is blank) in Orders'],
  [
    { fields: [region], measures: [count], having: [{ measure: total, comparator: '>=', value: 25000 }] },
    'Number of rows for each Region in Orders, keeping those whose total Amount is at least 25,000',
  ],
  [
    { fields: [note], sort: [up(shipped)], limit: { count: 2, per: region } },
    'The Note of each row in Orders, earliest Shipped first, keeping the first 2 for each Region',
  ],
  [
    { where: [any(blank(note), blank(region)), compare(units, '<', 2)] },
    'Rows in Orders, where (Note is blank or Region is blank) and Units is less than 2',
  ],
])('restates case %#', (parts, sentence) => {
  expect(toEnglish(orders(parts), schema)).toBe(sentence)
})

test.each([
  [compare(discount, '>', 0.07), 'Discount is more than 7%'],
  [compare(part('year'), '=', 2024), 'year of Ordered is 2024'],
  [compare(shipped, '<=', '2024-01-31'), 'Shipped is on or before 31 Jan 2024'],
  [list(region, ['North', 'South'], true), 'Region is not “North” or “South”'],
  [pattern(note, 'starts', '50%', true), 'Note does not start with “50%”'],
  [
    { kind: 'statistic', field: amount, comparator: '>', statistic: 'average' },
    'Amount is more than the average Amount in all of Orders',
  ],
])('describes filter %#', (filter, words) => {
  expect(describeFilters([filter], schema, 'Orders')).toBe(words)
})
