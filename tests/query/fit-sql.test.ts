import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fitSql } from '../../src/core/query/fit-sql.ts'
import { toSql } from '../../src/core/query/to-sql.ts'
import { arbitraryQuery } from './arbitrary-query.ts'
import { run, schema } from './shop.ts'

test.each([
  'select * from orders where 2 < units and amount <> 50',
  "select id from orders where region is not 'North' order by amount limit 2",
  "select id from orders where region <> 'North' or region is null",
  'select id from orders where units not in (1, 2)',
  "select count(1) from orders where strftime('%Y', ordered) = '2024'",
  'select region, sum(amount) as revenue from orders group by 1 order by revenue desc limit 1',
  'select 2 * units, units / 2.0 from orders',
  'select o.id, c.name from orders o left join customers c on o.customer = c.id',
])('%s fits, and gives the same rows', (sql) => {
  const fit = fitSql(sql, schema)
  expect(fit).toHaveProperty('query')
  expect(run(toSql(fit.query, schema)).rows).toEqual(run(sql).rows)
})

test.each([
  ["select id from orders where region != 'North'", /blanks/],
  ["select id from orders where note not like '5%'", /blanks/],
  ["select id from customers where city = 'münchen'", /case/],
  ['select city, count(*) from customers group by city', /group/],
  ['select units / 2 from orders', /whole numbers/],
  ['select id from orders order by discount', /order/],
  ['select region, count(*) from orders group by region limit 1', /order/],
  ['select count(*), region from orders group by region', /columns/],
  ['select count(*) from orders group by region', /columns/],
  ["select strftime('%m', ordered) from orders", /columns/],
  ['select o.id, c.name from orders o join customers c on o.customer = c.id', /join/],
  ['select id from orders where units = 9007199254740993', /15 digits/],
  ['selec', /cannot show it/],
])('%s is left as it is', (sql, reason) => expect(fitSql(sql, schema).reason).toMatch(reason))

const loosenings = [
  [/ IS NOT (?!NULL)/g, ' <> '],
  [/ OR [^()]*? IS NULL/g, ''],
  [/ NULLS LAST/g, ''],
  [/LEFT JOIN/g, 'JOIN'],
  [/fold\(/g, '('],
  [/1\.0 \* /g, ''],
  [/100\.0/g, '100'],
  [/TOTAL\(/g, 'SUM('],
  [/ABS\(/g, '('],
  [/ 23:59:59/g, ''],
]

test('compiled SQL fits, and a looser spelling fits only if it gives the same rows', { timeout: 60_000 }, async () => {
  const property = fc.property(arbitraryQuery(schema), (query) => {
    const compiled = toSql(query, schema)
    expect(fitSql(compiled, schema), compiled).toEqual({ query })
    for (const [pattern, replacement] of loosenings) {
      const sql = compiled.replace(pattern, replacement)
      const fit = sql !== compiled && fitSql(sql, schema)
      if (fit.query) expect(run(toSql(fit.query, schema)).rows, sql).toEqual(run(sql).rows)
    }
  })
  await fc.assert(property, { seed: 7, numRuns: 400 })
})
