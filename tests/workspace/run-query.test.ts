import { expect, test } from 'vitest'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { runSql } from '../../src/core/workspace/run-sql.ts'
import { scratch } from './scratch.ts'

const sales = `city,day,year,amount
München,2021-03-01,2021,30
MÜNCHEN,2021-04-01,2021,20
Paris,2023-05-01,2023,20
Paris,2023-06-01,2023,20
Oslo,2023-07-01,2023,0
`
const [city, day, year, amount] = ['city', 'day', 'year', 'amount'].map((name) => columnRef(name))
const yearOfDay = { kind: 'datePart', part: 'year', column: day }
const count = { kind: 'aggregate', function: 'count' }
const total = { kind: 'aggregate', function: 'sum', field: amount }
const compare = (field, comparator, value) => ({ kind: 'compare', field, comparator, value })
const list = (field, values, negated = false) => ({ kind: 'list', field, values, negated })
const top = (by, count, per) => ({ sort: [{ by, direction: 'descending' }], limit: { count, ...(per && { per }) } })

async function run(parts, maxRows) {
  const { workspace, load } = scratch()
  await load('sales.csv', sales)
  const result = runQuery(workspace, { ...wholeRows('sales'), ...parts }, maxRows)
  const shown = runSql(workspace, result.sql)
  expect(result).toMatchObject({
    columns: shown.columns,
    rows: shown.rows.slice(0, maxRows),
    rowCount: shown.rows.length,
  })
  return result
}

test.each([
  [{ measures: [total], where: [compare(city, '=', 'münchen')] }, [[50]]],
  [{ measures: [total], where: [compare(city, '=', 'oslo')] }, [[0]]],
  [{ measures: [count], where: [list(yearOfDay, [2021, 2023])] }, [[5]]],
  [{ fields: [day], ...top(amount, 1) }, [['2021-03-01']]],
  [{ fields: [year], measures: [count], ...top(total, 1) }, [[2021, 2]]],
])('an ordinary answer has no cautions: %#', async (parts, rows) => {
  expect(await run(parts)).toMatchObject({ rows, cautions: [] })
})

test('rows stop at the maximum, and all are counted', async () => {
  expect(await run({}, 2)).toMatchObject({ rows: { length: 2 }, rowCount: 5 })
})

test('a query that does not fit the table is refused', async () => {
  await expect(run({ fields: [columnRef('profit')] })).rejects.toThrow('no column named profit')
})

test.each([
  [[compare(city, '=', 'Pariss')], '“Pariss” is not in city. Nearest: “Paris”'],
  [[compare(city, '!=', 'Munchen')], '“Munchen” is not in city. Nearest: “München”'],
  [[list(city, ['Paris', 'Olso'], true)], '“Olso” is not in city. Nearest: “Oslo”'],
  [[compare(yearOfDay, '=', 2022)], 'no rows for 2022: day runs from 2021-03-01 to 2023-07-01'],
  [[list(year, [2021, 2030])], 'no rows for 2030: year runs from 2021 to 2023'],
  [[compare(day, '>=', '2022-01-01'), compare(day, '<=', '2022-12-31')], 'no rows for that period'],
  [[{ kind: 'any', conditions: [compare(year, '=', 2019), compare(city, '=', 'Oslo')] }], 'no rows for 2019'],
  [[compare(city, '=', 'Oslo'), compare(year, '=', 2021)], 'No row matches'],
])('a misleading filter gets one caution: %#', async (where, caution) => {
  expect((await run({ measures: [count], where })).cautions).toEqual([expect.stringContaining(caution)])
})

test('the filters of a percentage are checked too', async () => {
  const portion = { kind: 'portion', of: count, matching: [compare(city, '=', 'Rome')] }
  expect((await run({ measures: [portion] })).cautions).toEqual([expect.stringContaining('“Rome” is not in city')])
})

test.each([
  [top(amount, 2), true],
  [top(amount, 4), false],
  [{ fields: [day], ...top(amount, 3) }, true],
  [{ fields: [city], measures: [total], ...top(count, 1) }, true],
  [{ fields: [day], ...top(amount, 1, city) }, true],
  [{ fields: [day], ...top(amount, 2, year) }, false],
])('a tie is reported only at the cut-off: %#', async (parts, isTied) => {
  expect((await run(parts)).cautions).toEqual(isTied ? [expect.stringContaining('tie')] : [])
})
