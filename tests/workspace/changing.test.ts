import { appendFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { expect, onTestFinished, test } from 'vitest'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { importFile, importPasted } from '../../src/core/workspace/import-file.ts'
import { listLabels, storeLabel } from '../../src/core/workspace/labels.ts'
import { stages } from '../../src/core/workspace/progress.ts'
import { removeTable } from '../../src/core/workspace/remove-table.ts'
import { renameTable } from '../../src/core/workspace/rename-table.ts'
import { previewTable, refreshTable, rereadTable } from '../../src/core/workspace/reread-table.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { runSql } from '../../src/core/workspace/run-sql.ts'
import { defineTerm, listDefinitions } from '../../src/core/workspace/terms.ts'
import { Workspace } from '../../src/core/workspace/workspace.ts'
import { scratch } from './scratch.ts'

const rowsOf = (workspace, table) => runSql(workspace, `SELECT * FROM "${table}"`).rows
const labelOf = (query) => ({ question: 'q', query, correct: true, source: 'mark', today: '2025-01-01' })
const asText = { columns: [{ name: 'price', type: 'text' }] }

test('a preview changes nothing, and shows what is then stored from the original text', async () => {
  const { workspace, folder, load } = scratch()
  await load('sales.csv', `item,price\n${'Tea,18500.00\n'.repeat(20_000)}`)
  rmSync(join(folder, 'sales.csv'))
  const preview = await previewTable(workspace, 'sales', asText)
  expect(preview).toMatchObject({
    rowCount: 20_000,
    opening: expect.arrayContaining([{ number: 1, text: 'item, price' }]),
  })
  expect(rowsOf(workspace, 'sales')[0]).toEqual(['Tea', 18500])
  await rereadTable(workspace, 'sales', asText)
  expect(rowsOf(workspace, 'sales').slice(0, 50)).toEqual(preview.rows)
  expect(preview.rows[0]).toEqual(['Tea', '18500.00'])
  await expect(refreshTable(workspace, 'sales')).rejects.toThrow('no longer at')
})

test('pasted cells become a new table each time, and can be read again', async () => {
  const { workspace } = scratch()
  const cells = 'city\tprice\r\nKöln; Bonn\t1,200.50\r\n'
  await importPasted(workspace, cells)
  expect(await importPasted(workspace, cells)).toMatchObject([{ table: 'Pasted cells 2' }])
  await rereadTable(workspace, 'Pasted cells', asText)
  expect(rowsOf(workspace, 'Pasted cells')).toEqual([['Köln; Bonn', '1,200.50']])
  expect(rowsOf(workspace, 'Pasted cells 2')).toEqual([['Köln; Bonn', 1200.5]])
  await expect(refreshTable(workspace, 'Pasted cells')).rejects.toThrow('pasted')
  await expect(importPasted(workspace, ' \n')).rejects.toThrow('no cells')
})

test('a refresh, or the same file again, keeps the name, the settings and the labels', async () => {
  const { workspace, load, write } = scratch()
  await load('sales.csv', 'item,price\nTea,1.50\n', asText)
  storeLabel(workspace, labelOf(wholeRows('sales')))
  renameTable(workspace, 'sales', 'takings')
  write('sales.csv', 'item,price\nPie,2.50\n')
  await refreshTable(workspace, 'takings')
  expect(runQuery(workspace, listLabels(workspace)[0].query, 9).rows).toEqual([['Pie', '2.50']])
  expect(await load('sales.csv', 'item,price\nBun,3.50\n')).toMatchObject([
    { table: 'takings', rows: [['Bun', '3.50']] },
  ])
  write('sales.csv', 'item,cost\nPie,2.50\n')
  expect((await refreshTable(workspace, 'takings')).notices.join()).toContain('no column “price”')
})

test('one sheet is changed without its neighbours, and the copy goes with the last of them', async () => {
  const { workspace, load } = scratch()
  const book = XLSX.utils.book_new()
  for (const name of ['A', 'B']) XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([['price'], [1]]), name)
  await load('shop.xlsx', XLSX.write(book, { type: 'buffer' }))
  await rereadTable(workspace, 'B', asText)
  expect([rowsOf(workspace, 'A'), rowsOf(workspace, 'B')]).toEqual([[[1]], [['1']]])
  const copied = () => workspace.database.prepare('SELECT count(*) FROM "sheetspeak/chunks"').pluck().get()
  removeTable(workspace, 'A')
  expect(copied()).toBe(1)
  removeTable(workspace, 'B')
  expect(copied()).toBe(0)
})

test('labels, terms, links and the value index follow a rename', async () => {
  const { workspace, load } = scratch()
  await load('customers.csv', 'id,name\n1,Émile\n2,Bo\n')
  await load('orders.csv', 'customer_id,amount\n1,5\n1,6\n2,7\n')
  const linksOf = (table) => workspace.catalogue().schema.find(({ name }) => name === table).links
  const field = columnRef('name', linksOf('orders'))
  storeLabel(workspace, labelOf({ ...wholeRows('orders'), fields: [field] }))
  const filters = [{ kind: 'compare', field, comparator: '=', value: 'Bo' }]
  defineTerm(workspace, { phrase: 'ours', table: 'orders', meaning: { kind: 'filters', filters } })

  renameTable(workspace, 'customers', 'Who "pays"')
  renameTable(workspace, 'orders', 'Orders')
  await refreshTable(workspace, 'Orders')
  expect(linksOf('Orders')).toEqual([{ key: 'customer_id', table: 'Who "pays"', target: 'id' }])
  expect(runQuery(workspace, listLabels(workspace)[0].query, 9).rows).toEqual([['Émile'], ['Émile'], ['Bo']])
  expect(listDefinitions(workspace)).toMatchObject([
    { table: 'Orders', meaning: { filters: [{ field: { via: linksOf('Orders') } }] } },
  ])
  expect(workspace.catalogue().findCells(['emile'])).toMatchObject([{ table: 'Who "pays"' }])
  expect(await load('new/customers.csv', 'name\nÉva\n')).toMatchObject([{ table: 'customers' }])
  for (const name of [' ', 'CUSTOMERS', 'sheetspeak/labels', 'sqlite_x']) {
    expect(() => renameTable(workspace, 'Orders', name)).toThrow('“Orders” was not renamed')
  }
})

test.each(stages)('an import cancelled while %s leaves the earlier table', async (last) => {
  const { workspace, load, write } = scratch()
  await load('sales.csv', 'n\n1\n')
  const before = workspace.catalogue()
  // As in a large import, pages reach the log before the end.
  workspace.database.pragma('cache_size = 1')
  function watcher(stage) {
    if (stage === last) throw new Error('Cancelled.')
  }
  await expect(importFile(workspace, write('sales.csv', 'n\n2\n'), undefined, watcher)).rejects.toThrow('Cancelled')
  expect(statSync(join(workspace.folder, 'workspace.sqlite-wal')).size).toBe(0)
  expect(workspace.catalogue()).toBe(before)
  expect((await previewTable(workspace, 'sales', {})).rows).toEqual([[1]])
})

test('a file that changes while it is read is refused', async () => {
  const { workspace, write } = scratch()
  const path = write('sales.csv', 'n\n1\n')
  const additions = ['12A\n']
  const watcher = (stage) => stage === 'storing' && appendFileSync(path, additions.pop() ?? '')
  await expect(importFile(workspace, path, undefined, watcher)).rejects.toThrow('changed while it was being read')
})

test('during an import, another connection reads the earlier table and cannot write', async () => {
  const { workspace, load, write } = scratch()
  await load('sales.csv', 'n\n1\n')
  const other = Workspace.open(workspace.folder)
  onTestFinished(() => other.close())
  other.database.pragma('busy_timeout = 0')
  expect.assertions(3)
  await importFile(workspace, write('sales.csv', 'n\n2\n'), undefined, (stage) => {
    if (stage !== 'saving') return
    expect(rowsOf(other, 'sales')).toEqual([[1]])
    expect(() => removeTable(other, 'sales')).toThrow('Another window or command')
  })
  expect(rowsOf(other, 'sales')).toEqual([[2]])
})
