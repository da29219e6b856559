import { expect, test } from 'vitest'
import { fromSql, OutsideGrammar } from '../../src/core/query/from-sql.ts'
import {
  id,
  region,
  amount,
  units,
  ordered,
  shipped,
  note,
  customerName,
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
import { schema } from './shop.ts'

const isNorth = compare(region, '=', 'North')
const month = part('month')

// prettier-ignore
test.each([
  ['select * from orders;', {}],
  ['SELECT DISTINCT [region] FROM `ORDERS` o WHERE 2 < o.units', { fields: [region], distinct: true, where: [compare(units, '>', 2)] }],
  ['select region r, sum(amount) as amount from orders group by 1 order by amount desc limit 3',
    { fields: [region], measures: [total], sort: [down(total)], limit: { count: 3 } }],
  ['select region from orders group by region having count(*) > 1 order by sum(amount)',
    { fields: [region], measures: [count, total], having: [{ measure: count, comparator: '>', value: 1 }], sort: [up(total)] }],
  ['select count(1) from orders group by region', { fields: [region], measures: [count] }],
  ['select name, sum(amount) from customers c join orders o on o.customer = c.id group by name', { fields: [customerName], measures: [total] }],
  ["select * from orders where ordered >= '2023-01-01' and ordered < '2024-01-01'",
    { where: [compare(ordered, '>=', '2023-01-01'), compare(ordered, '<', '2024-01-01')] }],
  ["select * from orders where shipped <= '2024-01-31'", { where: [compare(shipped, '<', '2024-01-31')] }],
  ["select * from orders where shipped between '2024-01-01' and '2024-01-31'", { where: [between(shipped, '2024-01-01', '2024-01-30')] }],
  ["select strftime('%Y-%m', ordered) m, count(*) from orders where strftime('%Y', ordered) = '2024' group by m",
    { fields: [month], measures: [count], where: [compare(part('year'), '=', 2024)] }],
  ["select * from orders where strftime('%w', ordered) in ('0', '6')", { where: [list(part('weekday'), ['Sunday', 'Saturday'])] }],
  ["select * from orders where note like '%off' and note not like '5%'", { where: [pattern(note, 'ends', 'off'), pattern(note, 'starts', '5', true)] }],
  ["select * from orders where (region <> 'North' or note is null) and not units in ('1', 2)",
    { where: [any(compare(region, '!=', 'North'), blank(note)), list(units, [1, 2], true)] }],
  ["select * from orders where lower(region) = 'north'", { where: [compare(region, '=', 'north')] }],
  ['select * from orders where amount > (select avg(amount) from orders)',
    { where: [{ kind: 'statistic', field: amount, comparator: '>', statistic: 'average' }] }],
  ["select 100.0 * sum(case when region = 'North' then 1 else 0 end) / count(*) from orders", { measures: [portion(count, isNorth)] }],
  ["select sum(case when region = 'North' then amount end) * 100 / sum(amount) from orders", { measures: [portion(total, isNorth)] }],
  ['select region, 100.0 * sum(amount) / (select sum(amount) from orders) from orders group by 1', { fields: [region], measures: [across('share')] }],
  ['select cast(sum(units) as real) / nullif(count(*), 0) from orders', { measures: [calculation(aggregate('sum', units), '/', count)] }],
  ['select 2 * units, amount / units from orders', { fields: [arithmetic(units, '*', 2), arithmetic(amount, '/', units)] }],
  ["select strftime('%Y-%m', ordered), sum(amount) - lag(sum(amount)) over (order by strftime('%Y-%m', ordered)) from orders group by 1",
    { fields: [month], measures: [across('change')] }],
  ['select id from (select *, row_number() over (partition by region order by amount desc) n from orders) where n = 1',
    { fields: [id], sort: [down(amount)], limit: { count: 1, per: region } }],
])('reads %s', (sql, parts) => {
  expect(fromSql(sql, schema)).toEqual(orders(parts))
})

// prettier-ignore
test.each([
  ['selec * from orders', /mistake/],
  ['delete from orders', /other than SELECT/],
  ['select * from orders; drop table orders', /mistake/],
  ['select * from sales', /no sheet named sales/],
  ['select price from orders', /column price/],
  ['select id from orders join customers on customer = customers.id', /Two of the sheets/],
  ['select * from orders where units = 1 or units = 2 and amount = 3', /AND inside OR/],
  ['select units / 2 from orders', /whole numbers/],
  ["select 100 * sum(region = 'North') / count(*) from orders", /whole numbers/],
  ['select shipped - ordered from orders', /julianday/],
  ['select round(avg(amount), 2) from orders', /ROUND/],
  ['select sum(distinct amount) from orders', /SUM DISTINCT/],
  ['select note, max(amount) from orders', /neither grouped/],
  ['select note, count(*) from orders group by region', /neither grouped/],
  ['select distinct count(*) from orders group by region', /DISTINCT/],
  ['select sum(credit) from orders o join customers c on o.customer = c.id', /counted again/],
  ['select name from orders o join customers c on o.units = c.id', /link/],
  ['select name, count(*) from customers c left join orders o on o.customer = c.id group by name', /link/],
  ['select name from orders, customers', /no ON/],
  ['select count(*) from orders o join customers c on o.customer = c.id', /drop rows/],
  ["select * from orders where note like '5_0%'", /wildcard/],
  ["select * from orders where strftime('%Y', ordered) = 2024", /never match/],
  ["select * from orders where shipped = '2024-01-31'", /time of day/],
  ['select * from orders where note = null', /NULL/],
  ['select * from orders where amount > (select avg(amount) from orders where units > 1)', /other rows/],
  ['select * from orders where amount > (select avg(units) from orders)', /same column/],
  ['select * from orders limit 1 offset 1', /OFFSET/],
  ['select id from orders union select id from customers', /UNION/],
  ['select count(*) from (select region from orders group by region)', /another SELECT/],
  ['select * from (select * from orders limit 2) where units > 2', /another SELECT/],
  ['select region, 100.0 * count(*) / sum(count(*)) over () from orders group by 1 having count(*) > 1', /HAVING/],
  ['select region, sum(count(*)) over (order by region desc) from orders group by 1', /window/],
  ['select id from (select *, row_number() over (partition by region order by amount) n from orders) where n = 1 and units > 2', /ranked/],
])('refuses %s', (sql, message) => {
  expect(() => fromSql(sql, schema)).toThrow(OutsideGrammar)
  expect(() => fromSql(sql, schema)).toThrow(message)
})
