import { expect, test } from 'vitest'
import { checkQuery } from '../../src/core/query/check.ts'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { toSql } from '../../src/core/query/to-sql.ts'
import {
  id,
  region,
  amount,
  units,
  discount,
  ordered,
  shipped,
  note,
  customerName,
  city,
  cityRank,
  orders,
  part,
  arithmetic,
  aggregate,
  count,
  total,
  calculation,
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
import { run, schema } from './shop.ts'

function answer(query) {
  expect(checkQuery(query, schema)).toBeUndefined()
  return run(toSql(query, schema))
}

test('the SQL reads as an analyst would write it', () => {
  const query = orders({
    fields: [region],
    measures: [total],
    where: [compare(units, '>', 1)],
    sort: [down(total)],
    limit: { count: 5 },
  })
  expect(toSql(query, schema).split('\n')).toEqual([
    'SELECT "Region", SUM("Amount") AS "Total Amount"',
    'FROM "Orders"',
    'WHERE "Units" > 1',
    'GROUP BY "Region"',
    'ORDER BY "Total Amount" DESC',
    'LIMIT 5',
  ])
})

test.each([
  ['equals, ignoring case', compare(region, '=', 'NORTH'), [1, 2]],
  ['is not, keeping blanks', compare(region, '!=', 'North'), [3, 4, 5]],
  ['a quote in a value', compare(note, '=', "it's late"), [3]],
  ['SQL in a value', compare(note, '=', "' OR 1 --"), []],
  ['between, with both ends', between(amount, 50, 100), [1, 2]],
  ['not between, keeping blanks', between(discount, 0.1, 0.25, true), [2, 4, 5]],
  ['in a list', list(units, [0, 5]), [3, 4]],
  ['not in a list, keeping blanks', list(region, ['south'], true), [1, 2, 5]],
  ['wildcards as text', pattern(note, 'starts', '50%_\\'), [1]],
  ['an underscore as text', pattern(note, 'contains', '0_'), []],
  ['does not end, keeping blanks', pattern(note, 'ends', 'OFF', true), [3, 4, 5]],
  ['blank', blank(shipped), [4, 5]],
  ['not blank', blank(shipped, true), [1, 2, 3]],
  ['one of two', any(compare(units, '=', 0), blank(region)), [3, 5]],
  ['accented case', compare(city, '=', 'münchen'), [1, 2, 4]],
  ['accented case in a pattern', pattern(city, 'contains', 'ÜN'), [1, 2, 4]],
  ['a blank lookup', compare(customerName, '!=', 'Ada'), [2, 3, 5]],
  ['two lookups, through an accented key', compare(cityRank, '<', 2), [1, 2, 4]],
  ['on a whole day', compare(shipped, '=', '2024-01-31'), [2]],
  ['up to the end of a day', compare(shipped, '<=', '2024-01-31'), [1, 2]],
  ['after the end of a day', compare(shipped, '>', '2024-01-31'), [3]],
  ['from the start of a day', compare(shipped, '>=', '2024-02-15'), [3]],
  ['a range with its last day whole', between(shipped, '2024-01-03', '2024-01-31'), [2]],
  ['months in calendar order', between(part('monthOfYear'), 'February', 'April'), [3, 4]],
  ['weekends', list(part('weekday'), ['Saturday', 'Sunday']), [2]],
  ['a year', compare(part('year'), '=', 2024), [1, 2, 3, 4]],
  ['column against column', { kind: 'columns', field: units, comparator: '>', other: id }, [1, 4]],
  ['above the average', { kind: 'statistic', field: amount, comparator: '>', statistic: 'average' }, [3]],
  ['at the median', { kind: 'statistic', field: amount, comparator: '=', statistic: 'median' }, [2]],
])('filters: %s', (_, filter, kept) => {
  expect(answer(orders({ fields: [id], where: [filter], sort: [up(id)] })).rows.flat()).toEqual(kept)
})

test.each([
  ['year', part('year'), [2024, 2024, 2024, 2024, null]],
  ['quarter', part('quarter'), ['2024-Q1', '2024-Q1', '2024-Q1', '2024-Q2', null]],
  ['month', part('month'), ['2024-01', '2024-01', '2024-02', '2024-04', null]],
  ['week from Monday', part('week'), ['2024-01-01', '2024-01-01', '2024-02-12', '2024-04-01', null]],
  ['day', part('day', shipped), ['2024-01-02', '2024-01-31', '2024-02-15', null, null]],
  ['weekday', part('weekday'), ['Monday', 'Sunday', 'Wednesday', 'Friday', null]],
  ['month of the year', part('monthOfYear'), ['January', 'January', 'February', 'April', null]],
  ['quarter of the year', part('quarterOfYear'), ['Q1', 'Q1', 'Q1', 'Q2', null]],
  ['hour', part('hour', shipped), [12, 18, 0, null, null]],
  ['real division, blank for zero', arithmetic(id, '/', units), [1 / 3, 1, null, 0.8, 5]],
  ['minus a negative number', arithmetic(units, '-', -1), [4, 3, 1, 6, 2]],
  ['days between', arithmetic(shipped, '-', ordered), [1.5, expect.closeTo(24.77), 1, null, null]],
])('fields: %s', (_, field, cells) => {
  expect(answer(orders({ fields: [field] })).rows.flat()).toEqual(cells)
})

const isNorth = compare(region, '=', 'North')
const month = part('month')

// prettier-ignore
test.each([
  ['counts', { measures: [count, aggregate('count', region), aggregate('distinctCount', region), aggregate('distinctCount', city)] }, [[5, 4, 2, 2]]],
  ['figures that skip blanks', { measures: ['average', 'median', 'min', 'max'].map((name) => aggregate(name, discount)) },
    [[expect.closeTo(0.35 / 3), 0.1, 0, 0.25]]],
  ['a ratio of whole numbers', { measures: [calculation(aggregate('sum', units), '/', count)] }, [[2.2]]],
  ['a span of days', { measures: [calculation(aggregate('max', ordered), '-', aggregate('min', ordered))] }, [[95]]],
  ['groups in key order, the blank last', { fields: [region], measures: [total] }, [['North', 150], ['South', 325], [null, 25]]],
  ['accented groups', { fields: [city], measures: [count] }, [['München', 3], ['Oslo', 1], [null, 1]]],
  ['distinct accented values', { fields: [city], distinct: true }, [['München'], ['Oslo'], [null]]],
  ['weekdays in calendar order', { fields: [part('weekday')], distinct: true }, [['Monday'], ['Wednesday'], ['Friday'], ['Sunday'], [null]]],
  ['blanks last going up', { fields: [discount], sort: [up(discount)], limit: { count: 4 } }, [[0], [0.1], [0.25], [null]]],
  ['blanks last going down', { fields: [discount], sort: [down(discount)], limit: { count: 4 } }, [[0.25], [0.1], [0], [null]]],
  ['portions', { measures: [portion(count, isNorth), portion(total, isNorth)] }, [[40, 30]]],
  ['portions with no matching rows', { fields: [region], measures: [portion(total, isNorth)] }, [['North', 100], ['South', 0], [null, 0]]],
  ['a filter on totals', { fields: [region], measures: [total], having: [{ measure: total, comparator: '>', value: 150 }] }, [['South', 325]]],
  ['a sort by a measure that is not shown', { fields: [region], measures: [count], sort: [down(total)], limit: { count: 1 } }, [['South', 2]]],
  ['shares of all groups, whichever are kept',
    { fields: [region], measures: [across('share')], having: [{ measure: count, comparator: '>', value: 1 }], limit: { count: 1 } }, [['North', 30]]],
  ['running totals and changes, none for the blank period', { fields: [month], measures: ['running', 'change', 'growth'].map((name) => across(name)) },
    [['2024-01', 150, null, null], ['2024-02', 450, 150, 100], ['2024-04', 475, -275, expect.closeTo(-91.67)], [null, 500, null, null]]],
  ['a running total that starts again', { fields: [month, region], measures: [across('running')], where: [blank(region, true)] },
    [['2024-01', 'North', 150], ['2024-02', 'South', 300], ['2024-04', 'South', 325]]],
  ['a change from a group that is filtered out', { fields: [month], measures: [across('change')], having: [{ measure: total, comparator: '>', value: 200 }] },
    [['2024-02', 150]]],
  ['the top group within each group', { fields: [region, customerName], measures: [total], sort: [down(total)], limit: { count: 1, per: region } },
    [['North', 'Ada', 100], ['South', 'Cy', 300], [null, null, 25]]],
  ['the top share within each group', { fields: [region, customerName], measures: [across('share')], sort: [down(across('share'))], limit: { count: 1, per: region } },
    [['North', 'Ada', 20], ['South', 'Cy', 60], [null, null, 5]]],
])('results: %s', (_, parts, rows) => {
  expect(answer(orders(parts)).rows).toEqual(rows)
})

test('whole rows hold neither looked-up columns nor the rank', () => {
  const { columns, rows } = answer(orders({ sort: [down(amount)], limit: { count: 1, per: city } }))
  expect(columns).toEqual(schema[0].columns.map(({ name }) => name))
  expect(rows.map((row) => row[0])).toEqual([1, 3, 5])
})

test('an alias does not take the name of a real column', () => {
  const parts = {
    fields: [columnRef('a"b')],
    measures: [count],
    having: [{ measure: count, comparator: '=', value: 2 }],
  }
  expect(answer({ ...wholeRows(`it's "x"`), ...parts })).toEqual({
    columns: ['a"b', 'Number of rows 2'],
    rows: [[1, 2]],
  })
})

test('a smaller loss is growth', () => {
  const loss = aggregate('sum', arithmetic(amount, '-', 1000))
  const growth = { kind: 'acrossGroups', comparison: 'growth', of: loss }
  const [january, february] = answer(orders({ fields: [part('month', ordered)], measures: [loss, growth] })).rows
  expect([january[1], february[1]]).toEqual([-1850, -700])
  expect(february[2]).toBeCloseTo(62.16)
})
