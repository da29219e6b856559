import { expect, test } from 'vitest'
import { removeTable } from '../../src/core/workspace/remove-table.ts'
import { scratch } from './scratch.ts'

/** Rows of a key and a text that differs in each. */
const table = (header, keys) =>
  [header, ...keys.map((key, index) => `${key},text ${header.length} ${index}`)].join('\n')
const facts = (key, keys) => [`line,${key}`, ...keys.map((value, index) => `${index + 1},${value}`)].join('\n')
const listed = (workspace) =>
  workspace
    .catalogue()
    .schema.flatMap(({ name, links }) => links.map((link) => `${name}.${link.key} ${link.table}.${link.target}`))

async function links(files) {
  const { workspace, load } = scratch()
  for (const [name, content] of Object.entries(files)) await load(`${name}.csv`, content)
  return listed(workspace)
}

const four = [1, 2, 3, 4]

test.each([
  ['CustomerId', [1, 2, 2], 'Customer', 'CustomerId', four],
  ['customer_id', [1, 2, 2], 'customers', 'id', four],
  ['CUSTOMERID', [1, 2, 2], 'customers', 'id', four],
  ['ship_category_id', [1, 2, 2], 'categories', 'id', four],
  ['customer_id', [1, 2, 3, 99, '', 1], 'customers', 'id', four],
  ['sku', ['a-1', 'A-1', 'B-2'], 'Products', 'SKU', ['A-1', 'B-2']],
  ['origin', ['OSL', 'LIM', 'SFO', 'OSL'], 'airports', 'iata', ['OSL', 'LIM', 'SFO', 'JFK']],
  ['OwnerId', [1, 2, 2], 'Users', 'Id', four],
  ['BuyerId', [7001, 7002, 7002], 'accounts', 'id', [7001, 7002, 7003]],
])('%s %j looks up %s.%s', async (key, keys, name, target, targets) => {
  const found = await links({ orders: facts(key, keys), [name]: table(`${target},title`, targets) })
  expect(found).toEqual([`orders.${key} ${name}.${target}`])
})

test.each([
  ['small numbers', 'Quantity', [1, 2, 3, 4, 4], 'id', four],
  ['the id of something else', 'ColourId', [1, 2, 2], 'id', four],
  ['a target that repeats', 'customer_id', [1, 2], 'id', [1, 2, 2]],
  ['a target with a blank', 'customer_id', [1, 2], 'id', [1, 2, '']],
  ['too many orphans', 'customer_id', [1, 7, 8, 9], 'id', four],
  ['a shared name that is no key', 'Quantity', [1, 2, 2], 'Quantity', four],
])('no link comes of %s', async (_, key, keys, target, targets) => {
  expect(await links({ orders: facts(key, keys), customers: table(`${target},title`, targets) })).toEqual([])
})

test('no table’s own id links to another’s', async () => {
  const ids = [501, 502, 503]
  const files = { orders: table('id,a', ids), customers: table('id,b', ids), jobs: table('JobId,c', ids) }
  expect(await links(files)).toEqual([])
})

test('a table of details links to its subject, and not the other way', async () => {
  const files = { customers: table('customer_id,name', four), scores: table('customer_id,grade', four) }
  expect(await links(files)).toEqual(['scores.customer_id customers.customer_id'])
})

test('a key that fits two tables alike links to neither, until one is removed', async () => {
  const { workspace, load } = scratch()
  await load('deals.csv', facts('OwnerId', [1, 2, 2]))
  await load('users.csv', table('id,name', four))
  await load('staff.csv', table('id,name', four))
  expect(listed(workspace)).toEqual([])
  removeTable(workspace, 'staff')
  expect(listed(workspace)).toEqual(['deals.OwnerId users.id'])
})
