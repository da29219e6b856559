import { cpSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { run, runScript, sheetspeak } from './commands.ts'
import { shapes, writeCsv, writeWorkbook } from './import-files.ts'

export const sizes = [
  { isLarge: false, csvRows: 10_000, workbookRows: 10_000, repeats: 3 },
  { isLarge: true, csvRows: 1_000_000, workbookRows: 200_000, repeats: 1 },
]
export type Size = (typeof sizes)[number]

/** "10k rows", "1M rows". */
export const rowsName = (count: number) => `${count < 1e6 ? `${count / 1e3}k` : `${count / 1e6}M`} rows`

/** It is removed with the benchmark's home folder. */
export const newFolder = () => mkdtempSync(join(tmpdir(), 'input-'))

function cached<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>()
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key)!
}

export const ordersCsv = cached((rowCount: number) => {
  const path = join(newFolder(), 'orders.csv')
  writeCsv(path, shapes.mixed, rowCount)
  return path
})

export const ordersWorkbook = cached((rowCount: number) => {
  const path = join(newFolder(), 'orders.xlsx')
  return { path, writeMs: writeWorkbook(path, rowCount) }
})

/** Each reads a file into a new folder of its own, and says what that cost. */
export const importers = {
  async sheetspeak(...paths: string[]) {
    const folder = newFolder()
    return { ...(await sheetspeak(['import', ...paths, '--workspace', folder])), folder }
  },
  sqlite3: (path: string) => run(['sqlite3', join(newFolder(), 'orders.sqlite'), `.import --csv "${path}" orders`]),
  async duckDb(path: string) {
    const database = join(newFolder(), 'orders.duckdb')
    const usage = await runScript(`import { DuckDBInstance } from '@duckdb/node-api'
      const connection = await (await DuckDBInstance.create(${JSON.stringify(database)})).connect()
      await connection.run('CREATE TABLE orders AS FROM read_csv(?)', [${JSON.stringify(path)}])`)
    return { ...usage, database }
  },
  sheetJs: (path: string) =>
    runScript(`import { readFileSync } from 'node:fs'; import { read } from '@e965/xlsx'
      read(readFileSync(${JSON.stringify(path)}), { dense: true })`),
}

export const firstImport = cached((path: string) => importers.sheetspeak(path))
export const firstDuckDbImport = cached(importers.duckDb)

/** A workspace in which the file has been imported, and nothing has been asked. */
export async function workspaceOf(path: string): Promise<string> {
  const copy = newFolder()
  cpSync((await firstImport(path)).folder, copy, { recursive: true })
  // Otherwise the app's first commit would wait for the whole copy to reach the disk.
  await run(['sync', join(copy, 'workspace.sqlite')])
  return copy
}
