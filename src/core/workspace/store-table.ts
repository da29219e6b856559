import type { Database } from 'better-sqlite3'
import type { Cell, Column, ColumnType } from '../query/schema.ts'
import { quoteName } from '../query/sql-text.ts'
import type { TypedTable } from '../sheets/extract-table.ts'
import { ColumnProfile } from '../sheets/profile.ts'
import type { Watcher } from './progress.ts'
import { companionName, recordProfile, recordTable, type Source } from './tables.ts'
import { ValueIndexWriter } from './value-index.ts'

const cellsPerInsert = 2000
/** How many distinct values a table's columns may hold in memory between them. SQLite counts the rest. */
const valuesInMemory = 400_000

const storageTypes: Record<ColumnType, string> = {
  integer: 'INTEGER',
  decimal: 'REAL',
  money: 'REAL',
  percent: 'REAL',
  date: 'TEXT',
  datetime: 'TEXT',
  text: 'TEXT COLLATE NOCASE',
}

function insertRows(
  database: Database,
  name: string,
  table: TypedTable,
  profiles: readonly ColumnProfile[],
  watcher: Watcher,
): void {
  const width = table.columns.length
  const row = `(${Array(width).fill('?').join(',')})`
  const prepare = (count: number) =>
    database.prepare(`INSERT INTO ${quoteName(name)} VALUES ${Array(count).fill(row).join(',')}`)
  const rowsPerInsert = Math.ceil(cellsPerInsert / width)
  const insert = prepare(rowsPerInsert)
  let batch: Cell[] = []
  let rowCount = 0
  for (const cells of table.rows()) {
    for (let position = 0; position < width; position++) {
      profiles[position]!.add(cells[position]!)
      batch.push(cells[position]!)
    }
    if (++rowCount % rowsPerInsert === 0) {
      insert.run(...batch)
      batch = []
      watcher('storing', rowCount / table.rowCount)
    }
  }
  if (batch.length) prepare(batch.length / width).run(...batch)
}

function countDistinct(database: Database, table: string, column: string): number {
  const name = quoteName(column)
  const groups = `SELECT 1 FROM ${quoteName(table)} WHERE ${name} IS NOT NULL GROUP BY ${name}`
  return database.prepare(`SELECT count(*) FROM (${groups})`).pluck().get() as number
}

/** Writes a table with its indexes and its description. */
export function storeTable(
  database: Database,
  name: string,
  source: Source,
  table: TypedTable,
  watcher: Watcher,
): void {
  recordTable(database, name, source)
  const definitions = table.columns.map((column) => `${quoteName(column.name)} ${storageTypes[column.type]}`)
  database.exec(`CREATE TABLE ${quoteName(name)} (${definitions.join(', ')})`)
  const maxValues = valuesInMemory / table.columns.length
  const profiles = table.columns.map((column) => new ColumnProfile(column.name, column.type, maxValues))
  insertRows(database, name, table, profiles, watcher)

  const index = new ValueIndexWriter(database, name)
  const columns = table.columns.map(({ name: column, type }, position): Column => {
    watcher('indexing', position / profiles.length)
    const profile = profiles[position]!
    const values = profile.values()
    if (type !== 'text') return profile.describe(values ?? countDistinct(database, name, column))
    if (profile.folded) {
      const indexName = companionName(database, name, 'folded', position)
      database.exec(`CREATE INDEX ${indexName} ON ${quoteName(name)} (fold(${quoteName(column)}))`)
    }
    if (values) index.addValues(position, values)
    return profile.describe(values ?? index.addStoredColumn(position, column, profile.folded))
  })
  index.finish()
  const shown = columns.map((column, position) => {
    const { format, decimalComma } = table.columns[position]!
    return { ...column, format, decimalComma }
  })
  recordProfile(database, name, table.rowCount, shown)
}
