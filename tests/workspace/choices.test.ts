import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { addSynonym, saveTerm } from '../../src/core/learning/by-hand.ts'
import { practise } from '../../src/core/learning/practice.ts'
import { matchedRows, topValues } from '../../src/core/query/overview.ts'
import { Random } from '../../src/core/random.ts'
import { chooseLink, setHidden } from '../../src/core/workspace/choices.ts'
import { listLinks } from '../../src/core/workspace/links.ts'
import { renameTable } from '../../src/core/workspace/rename-table.ts'
import { refreshTable, rereadTable } from '../../src/core/workspace/reread-table.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { shop } from '../learning/shop.ts'
import { scratch } from './scratch.ts'

const link = { key: 'customer_id', table: 'customers', target: 'id' }
const orders = (keys) => ['line,customer_id,note', ...keys.map((key, at) => `${at + 1},${key},n`)].join('\n')
const customers = (ids) => ['id,city', ...ids.map((id, at) => `${id},city ${at}`)].join('\n')

async function linked() {
  const { workspace, load } = scratch()
  await load('orders.csv', orders([1, 2, 2]))
  await load('customers.csv', customers([1, 2, 3]))
  const schema = () => workspace.catalogue().schema
  return {
    workspace,
    load,
    states: () => listLinks(workspace.database, schema()).map(({ state }) => state),
    inUse: () => schema().flatMap(({ links }) => links),
    hidden: () => schema().flatMap(({ columns }) => columns.flatMap(({ name, hidden }) => (hidden ? name : []))),
  }
}

test('a hidden column and a removed link outlast a refresh, a re-import, a reread and a rename', async () => {
  const { workspace, load, states, inUse, hidden } = await linked()
  expect(states()).toEqual(['detected'])
  setHidden(workspace, 'orders', 'note', true)
  chooseLink(workspace, 'orders', link, false)
  for (const change of [
    () => refreshTable(workspace, 'orders'),
    () => rereadTable(workspace, 'orders', {}),
    () => renameTable(workspace, 'orders', 'sales'),
    () => renameTable(workspace, 'customers', 'buyers'),
    () => load('orders.csv', orders([1, 3, 3])),
    () => load('customers.csv', customers([1, 2, 3, 4])),
  ]) {
    await change()
    expect([hidden(), states(), inUse()]).toEqual([['note'], ['removed'], []])
  }
  chooseLink(workspace, 'sales', { ...link, table: 'buyers' }, true)
  setHidden(workspace, 'sales', 'note', false)
  expect([hidden(), states(), inUse()]).toEqual([[], ['confirmed'], [{ ...link, table: 'buyers' }]])
})

test('a confirmed link survives unmatched keys, but is not used while its target repeats', async () => {
  const { workspace, load, states, inUse } = await linked()
  chooseLink(workspace, 'orders', link, true)
  await load('orders.csv', orders([1, 7, 8, 9, '']))
  expect(inUse()).toEqual([link])
  expect(runQuery(workspace, matchedRows('orders', link)).rows).toEqual([[1]])
  await load('customers.csv', customers([1, 1, 2]))
  expect([states(), inUse()]).toEqual([['broken'], []])
  await load('customers.csv', customers([1, 2]))
  expect([states(), inUse()]).toEqual([['confirmed'], [link]])
})

test('hiding a key keeps its link, and the last column cannot be hidden', async () => {
  const { workspace, inUse, hidden } = await linked()
  setHidden(workspace, 'customers', 'id', true)
  expect(() => setHidden(workspace, 'customers', 'city', true)).toThrow(/at least one column/)
  expect(() => setHidden(workspace, 'customers', 'town', true)).toThrow(/no column “town”/)
  await refreshTable(workspace, 'customers')
  expect([hidden(), inUse()]).toEqual([['id'], [link]])
})

test('top values ignore case and blanks', async () => {
  const { workspace, load } = scratch()
  await load('trips.csv', 'id,city\n1,Oslo\n2,München\n3,MÜNCHEN\n4,\n5,\n6,\n7,Lima')
  const { rows } = runQuery(workspace, topValues('trips', 'city', 2))
  expect(rows).toEqual([
    [expect.stringMatching(/^münchen$/i), 2],
    ['Lima', 1],
  ])
})

test('no synonym, term, label or practice question brings a hidden column back', async () => {
  const { workspace, read, mark, query } = await shop()
  addSynonym(workspace, 'deals', 'Hours', ' effort ')
  expect(() => addSynonym(workspace, 'deals', 'Amount', 'Effort')).toThrow(/already stands for the column Hours/)
  expect(() => addSynonym(workspace, 'deals', 'Amount', 'region')).toThrow(/name of the column Region/)
  const filters = query('SELECT * FROM deals WHERE Hours > 30').where
  saveTerm(workspace, { phrase: 'slogs', table: 'deals', meaning: { kind: 'filters', filters } })
  mark('the figure', 'SELECT MAX(Hours) FROM deals')
  const questions = ['total hours', 'total effort', 'how many slogs are there', 'the figure']
  const usesHours = async (question) => JSON.stringify((await read(question)) ?? '').includes('Hours')

  setHidden(workspace, 'deals', 'Hours', true)
  for (const question of questions) expect(await usesHours(question), question).toBe(false)
  expect(() => addSynonym(workspace, 'deals', 'Hours', 'toil')).toThrow(/hidden/)
  const [catalogue, random] = [workspace.catalogue(), new Random(1)]
  const practice = Array.from({ length: 100 }, () => practise(catalogue, catalogue.schema[0], random))
  expect(JSON.stringify(practice)).not.toContain('Hours')
  const command = ['src/cli/main.ts', 'ask', '--json', '--workspace', workspace.folder, 'total hours']
  expect(JSON.parse(execFileSync(process.execPath, command)).sql ?? '').not.toContain('Hours')

  setHidden(workspace, 'deals', 'Hours', false)
  for (const question of questions) expect(await usesHours(question), question).toBe(true)
})
