import { expect, test } from 'vitest'
import { runSql } from '../../src/core/workspace/run-sql.ts'
import { runStatement } from '../../src/core/workspace/run-statement.ts'
import { scratch } from './scratch.ts'

const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)'

async function cities() {
  const { workspace, load } = scratch()
  await load('cities.csv', 'city,size\nMünchen,3\nOslo,1\nsqlite_schema,2\n')
  return workspace
}

test('only the tables of the user can be read, however the others are named', async () => {
  const workspace = await cities()
  for (const sql of [
    'SELECT * FROM "sheetspeak/labels"',
    'SELECT count(*) FROM main.[SHEETSPEAK/tables]',
    "SELECT * FROM 'sheetspeak/1/values'",
    'SELECT (SELECT sql FROM sqlite_master) FROM cities',
    'SELECT * FROM temp.sqlite_schema',
    'WITH cities AS (SELECT * FROM sqlite_schema) SELECT * FROM cities',
    'SELECT * FROM cities WHERE size IN "sheetspeak/revision"',
    'SELECT * FROM dbstat',
    "SELECT * FROM pragma_table_info('cities')",
    "SELECT * FROM json_each('[1]'), pragma_database_list",
  ]) {
    expect(() => runSql(workspace, sql), sql).toThrow('Only your own tables')
  }
  expect(runSql(workspace, "SELECT size FROM cities WHERE city = 'sqlite_schema'").rows).toEqual([[2]])
  expect(runSql(workspace, "SELECT size FROM cities WHERE fold(city) = 'münchen'").rows).toEqual([[3]])
  expect(runSql(workspace, "SELECT value FROM json_each('[4]')").rows).toEqual([[4]])
})

test('endless rows and huge cells are refused', async () => {
  const workspace = await cities()
  expect(() => runSql(workspace, 'SELECT zeroblob(2000000)')).toThrow('over a million characters')
  expect(() => runSql(workspace, `${endless} SELECT hex(zeroblob(400000)) FROM n`)).toThrow('too large')
})

test('the window gets a page of short cells, and the whole count', async () => {
  const result = runStatement(await cities(), { sql: `${endless} SELECT i, hex(zeroblob(2000)) FROM n LIMIT 3001;` })
  expect(result).toMatchObject({ rowCount: 3001, rows: { length: 3000 } })
  expect(result.rows[0][1]).toBe(`${'0'.repeat(2000)}…`)
})
