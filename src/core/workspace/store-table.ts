import type { Database, Statement } from 'better-sqlite3'
import type { Column, ColumnType, Value } from '../query/schema.ts'
import { quoteName } from '../query/sql-text.ts'
import type { TypedTable } from '../sheets/extract-table.ts'
import { type ColumnProfiler, describeColumn } from '../sheets/profile.ts'
import { type Batch, batchTable, type Heading, Unpacker } from '../sheets/row-batches.ts'
import type { Copy } from './originals.ts'
import type { Watcher } from './progress.ts'
import { batchInThread, isWorthAThread } from './parallel-reading.ts'
import type { FoundTable } from './read-original.ts'
import { companionName, recordProfile } from './tables.ts'
import { ValueIndexWriter } from './value-index.ts'

const storageTypes: Record<ColumnType, string> = {
  integer: 'INTEGER',
  decimal: 'REAL',
  money: 'REAL',
  percent: 'REAL',
  date: 'TEXT',
  datetime: 'TEXT',
  text: 'TEXT COLLATE NOCASE',
}

export interface ProfiledTable extends TypedTable {
  readonly profilers: readonly ColumnProfiler[]
}

/** Makes a table, and gives the function that adds rows to it. */
function createTable(database: Database, name: string, { columns }: Heading): (cells: readonly Value[]) => void {
  const table = quoteName(name)
  const definitions = columns.map((column) => `${quoteName(column.name)} ${storageTypes[column.type]}`)
  database.exec(`CREATE TABLE ${table} (${definitions.join(', ')})`)
  const row = `(${columns.map(() => '?').join()})`
  const inserts: Statement<Value[]>[] = []
  return (cells) => {
    const rowCount = cells.length / columns.length
    // Any failure undoes the whole import. OR FAIL spares SQLite the journal for undoing one statement.
    inserts[rowCount] ??= database.prepare(`INSERT OR FAIL INTO ${table} VALUES ${Array(rowCount).fill(row).join()}`)
    inserts[rowCount].run(...cells)
  }
}

/** Reads a table's rows into the workspace, and finishes the copy of its original. */
export function storeRows(
  database: Database,
  name: string,
  found: FoundTable,
  copy: Copy,
  watcher: Watcher,
): ProfiledTable {
  let unpacker: Unpacker | undefined
  function receive(part: Heading | Batch): void {
    if (part.kind === 'batch') return unpacker!.unpack(part)
    if (unpacker) database.exec(`DROP TABLE ${quoteName(name)}`)
    unpacker = new Unpacker(part.columns, createTable(database, name, part))
  }
  const table = isWorthAThread(found)
    ? batchInThread(found, receive, copy.proceed, watcher)
    : batchTable(found.content, found.settings, receive)
  unpacker!.flush()
  while (copy.proceed()) watcher('storing', 1)
  return { ...table, profilers: unpacker!.profilers }
}

function countDistinct(database: Database, table: string, column: string): number {
  const name = quoteName(column)
  const groups = `SELECT 1 FROM ${quoteName(table)} WHERE ${name} IS NOT NULL GROUP BY ${name}`
  return database.prepare(`SELECT count(*) FROM (${groups})`).pluck().get() as number
}

/** Writes a stored table's indexes and its description. */
export function indexTable(database: Database, name: string, table: ProfiledTable, watcher: Watcher): void {
  // SQLite then sorts on a second core too.
  database.pragma('threads = 2')
  const index = new ValueIndexWriter(database, name)
  const columns = table.columns.map((column, position): Column => {
    watcher('indexing', position / table.columns.length)
    const profile = table.profilers[position]!.profile()
    const { distinctCount, values, folded = false } = profile
    if (column.type !== 'text') {
      return describeColumn(column, profile, distinctCount ?? countDistinct(database, name, column.name))
    }
    if (folded) {
      const indexName = companionName(database, name, 'folded', position)
      database.exec(`CREATE INDEX ${indexName} ON ${quoteName(name)} (fold(${quoteName(column.name)}))`)
    }
    if (values) index.addValues(position, values)
    return describeColumn(column, profile, distinctCount ?? index.addStoredColumn(position, column.name, folded))
  })
  index.finish()
  recordProfile(database, name, table.rowCount, columns)
}
