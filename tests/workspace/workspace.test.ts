import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { wholeRows } from '../../src/core/query/query.ts'
import { importFile } from '../../src/core/workspace/import-file.ts'
import { listLabels, storeLabel } from '../../src/core/workspace/labels.ts'
import { removeTable } from '../../src/core/workspace/remove-table.ts'
import { runSql } from '../../src/core/workspace/run-sql.ts'
import { Workspace } from '../../src/core/workspace/workspace.ts'
import { scratch } from './scratch.ts'

const label = { question: 'everything', query: wholeRows('sales'), correct: true, source: 'mark', today: '2025-01-01' }
const tableNames = (workspace) => workspace.catalogue().schema.map(({ name }) => name)

test('a second connection sees tables and labels, and only tables change its catalogue', async () => {
  const { workspace, load } = scratch()
  const other = Workspace.open(workspace.folder)
  onTestFinished(() => other.close())
  const empty = other.catalogue()
  storeLabel(workspace, label)
  expect(other.catalogue()).toBe(empty)
  expect(listLabels(other)).toMatchObject([label])

  await load('sales.csv', 'city\nOslo\n')
  const filled = other.catalogue()
  expect(tableNames(other)).toEqual(['sales'])
  removeTable(workspace, 'sales')
  expect(tableNames(other)).toEqual([])
  expect(filled.findCells(['oslo'])).toEqual([])
  expect(() => removeTable(workspace, 'sales')).toThrow('no such table')
})

test('a removed table leaves no cell in the files, and gives its space back', async () => {
  const { workspace, load } = scratch()
  const bytes = () =>
    Buffer.concat(readdirSync(workspace.folder).map((name) => readFileSync(join(workspace.folder, name))))
  const payroll = (count) => `secret name,n\n${Array.from({ length: count }, (_, n) => `secret ${n},${n}\n`).join('')}`
  await load('payroll.csv', payroll(30_000))
  await load('sales.csv', 'city\nOslo\n')
  await load('payroll.csv', payroll(20_000))
  expect(bytes().length).toBeGreaterThan(2e6)
  removeTable(workspace, 'payroll')
  expect(bytes().includes('secret')).toBe(false)
  expect(bytes().length).toBeLessThan(6e5)
  expect(runSql(workspace, 'SELECT * FROM sales').rows).toEqual([['Oslo']])
})

test.skipIf(process.platform === 'win32')('a new workspace is closed to other users, and syncs each change', () => {
  const { workspace } = scratch()
  expect(statSync(workspace.folder).mode & 0o077).toBe(0)
  expect(workspace.database.pragma('synchronous', { simple: true })).toBe(2)
})

test('a workspace from a newer version is refused untouched', () => {
  const { folder } = scratch()
  const path = join(folder, 'workspace.sqlite')
  new Database(path).exec('PRAGMA user_version = 999').close()
  const before = readFileSync(path)
  expect(() => Workspace.open(folder)).toThrow('newer version')
  expect(readFileSync(path)).toEqual(before)
})

test('the same file replaces its table and keeps labels, and a namesake gets its own', async () => {
  const { workspace, load } = scratch()
  await load('sales.csv', 'n\n1\n')
  storeLabel(workspace, label)
  expect(await load('other/Sales.csv', 'n\n2\n')).toMatchObject([
    { table: 'Sales 2', said: expect.stringContaining('taken') },
  ])
  expect(await load('sales.csv', 'n\n3\n')).toMatchObject([{ table: 'sales', rows: [[3]] }])
  expect(await load('other/Sales.csv', 'n\n4\n')).toMatchObject([{ table: 'Sales 2', rows: [[4]] }])
  expect(tableNames(workspace)).toEqual(['sales', 'Sales 2'])
  expect(listLabels(workspace)).toHaveLength(1)
})

test.each([
  ['select', 'select'],
  ["a'; DROP TABLE b --", "a'; DROP TABLE b --"],
  ['labels', 'labels'],
  ['json_each', 'json_each'],
  ['sqlite_master', '_sqlite_master'],
])('a file may be named %s', async (name, table) => {
  const { workspace, load } = scratch()
  const [result] = await load(`${name}.csv`, 'all,"a""b",rowid,value,frequency\nÉ,y,7,z,w\n')
  expect(result).toMatchObject({ table, names: ['all', 'a"b', 'rowid', 'value', 'frequency'], rowCount: 1 })
  expect(workspace.catalogue().findCells(['y'])).toEqual([{ table, column: 'a"b', key: 'y', value: 'y' }])
  removeTable(workspace, table)
})

test('a failed import leaves the earlier table as it was', async () => {
  const { workspace, folder, load } = scratch()
  await load('sales.csv', 'n\n1\n')
  const before = workspace.catalogue()
  await expect(importFile(workspace, join(folder, 'missing.csv'))).rejects.toThrow('no such file')
  await expect(importFile(workspace, folder)).rejects.toThrow('folder')
  workspace.database.pragma('max_page_count = 20')
  await expect(load('sales.csv', `n\n${'123456\n'.repeat(20_000)}`)).rejects.toThrow('The disk is full')
  expect(workspace.catalogue()).toBe(before)
  expect(runSql(workspace, 'SELECT * FROM sales').rows).toEqual([[1]])
})

test('text matches and is indexed whatever its case, spaces and accents', async () => {
  const { workspace, load } = scratch()
  await load('trips.csv', 'city,n\nSa\u0303o Paulo,1\nParis,2\nparis ,3\nPARIS,4\nSÃO PAULO,5\nOslo,6\n')
  const catalogue = workspace.catalogue()
  expect(catalogue.schema[0].columns[0]).toMatchObject({ distinctCount: 3, folded: true })
  expect(catalogue.commonValues('trips', 'city', Infinity)).toEqual(['Paris', 'São Paulo', 'Oslo'])
  expect(catalogue.commonValues('trips', 'n', 5)).toEqual([])
  expect(catalogue.findCells(['sao paulo', 'rome']).map(({ value }) => value)).toEqual(['São Paulo'])
  expect(runSql(workspace, "SELECT count(*) FROM trips WHERE city = 'paris'").rows).toEqual([[3]])
  const plan = workspace.database.prepare("EXPLAIN QUERY PLAN SELECT * FROM trips WHERE fold(city) = fold('x')").get()
  expect(plan.detail).toContain('USING INDEX')
})

test('columns with more values than memory holds are counted and indexed all the same', async () => {
  const { workspace, write } = scratch()
  const long = 'x'.repeat(4000)
  const lines = Array.from({ length: 9000 }, (_, index) => `${index},é${index} ${long}`)
  await importFile(workspace, write('notes.csv', ['n,value', ...lines, `7,É9 ${long}`].join('\n')))
  const catalogue = workspace.catalogue()
  expect(catalogue.schema[0].columns).toMatchObject([
    { distinctCount: 9000, min: 0, max: 8999 },
    { distinctCount: 9000, folded: true },
  ])
  expect(catalogue.commonValues('notes', 'value', 1)[0].toLowerCase()).toBe(`é9 ${long}`)
  expect(catalogue.findCells([`e 449 ${long}`])).toMatchObject([{ column: 'value', value: `é449 ${long}` }])
})

test('SQL may read and do nothing else', async () => {
  const { workspace, load } = scratch()
  await load('sales.csv', 'n\n1\n2\n9\n')
  expect(runSql(workspace, '-- middle\nSELECT median(n) AS m FROM sales;')).toMatchObject({
    columns: ['m'],
    rows: [[2]],
  })
  for (const sql of [
    'DELETE FROM sales',
    'WITH t AS (SELECT 1) DELETE FROM sales RETURNING n',
    "ATTACH ':memory:' AS other",
    '/* select */ PRAGMA query_only = 1',
    'BEGIN',
    '',
  ]) {
    expect(() => runSql(workspace, sql)).toThrow('Only reading is allowed')
  }
  expect(() => runSql(workspace, 'SELECT 1; DELETE FROM sales')).toThrow('more than one statement')
  expect(() => runSql(workspace, 'SELECT "m" FROM sales')).toThrow('no such column')
  expect(runSql(workspace, 'SELECT count(*) FROM sales').rows).toEqual([[3]])
})

test('a process killed in the middle of an import leaves the workspace whole', async () => {
  const { workspace, load, write } = scratch()
  await load('sales.csv', 'n\n1\n')
  const source = (file) => JSON.stringify(new URL(`../../src/core/workspace/${file}`, import.meta.url))
  // The accent makes the import call fold(), after it has dropped the old table and written the new rows.
  const script = `
    import { Workspace } from ${source('workspace.ts')}
    import { importFile } from ${source('import-file.ts')}
    const workspace = Workspace.open(process.argv[1])
    workspace.database.pragma('cache_size = 1')
    workspace.database.function('fold', { deterministic: true }, (_) => process.kill(process.pid, 'SIGKILL'))
    await importFile(workspace, process.argv[2])`
  const path = write('sales.csv', `n\n${'München\n'.repeat(20_000)}`)
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script, workspace.folder, path])
  expect([status === 0, String(stderr)]).toEqual([false, ''])
  expect(runSql(workspace, 'SELECT * FROM sales').rows).toEqual([[1]])
  expect(workspace.database.pragma('integrity_check', { simple: true })).toBe('ok')
  expect(await importFile(workspace, path)).toMatchObject([{ rowCount: 20_000 }])
})
