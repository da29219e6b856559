import type { Database } from 'better-sqlite3'
import type { FoundCell } from '../query/catalogue.ts'
import { findTable } from '../query/resolve.ts'
import type { Schema, Value } from '../query/schema.ts'
import { quoteName } from '../query/sql-text.ts'
import { searchKey } from '../query/text.ts'
import { companionName } from './tables.ts'

/** Builds one table's index of distinct text values. Each column's values go in with the most frequent first. */
export class ValueIndexWriter {
  readonly #database: Database
  readonly #table: string
  readonly #values: string

  constructor(database: Database, table: string) {
    this.#database = database
    this.#table = table
    this.#values = companionName(database, table, 'values')
    database.function('search_key', { deterministic: true }, searchKey)
    database.exec(`CREATE TABLE ${this.#values} (position INTEGER NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL)`)
  }

  addValues(position: number, values: readonly Value[]): void {
    const insert = this.#database.prepare(`INSERT INTO ${this.#values} VALUES (?, ?, ?)`)
    for (const value of values) insert.run(position, searchKey(String(value)), value)
  }

  /** For a column with too many values to hold in memory. Returns how many it has. */
  addStoredColumn(position: number, column: string, folded: boolean): number {
    const name = quoteName(column)
    return this.#database
      .prepare(
        `INSERT INTO ${this.#values} SELECT ${position}, search_key(value), value FROM (
           SELECT ${name} AS value, count(*) AS frequency FROM ${quoteName(this.#table)}
           WHERE ${name} IS NOT NULL GROUP BY ${folded ? `fold(${name})` : name}
         ) ORDER BY frequency DESC`,
      )
      .run().changes
  }

  finish(): void {
    for (const column of ['key', 'position']) {
      this.#database.exec(
        `CREATE INDEX ${companionName(this.#database, this.#table, 'values', column)} ON ${this.#values} (${column})`,
      )
    }
  }
}

export function commonValues(
  database: Database,
  schema: Schema,
  table: string,
  column: string,
  limit: number,
): string[] {
  const position = findTable(schema, table)?.columns.findIndex(({ name }) => name === column) ?? -1
  if (position < 0) return []
  return database
    .prepare<[number, number], string>(
      `SELECT value FROM ${companionName(database, table, 'values')} WHERE position = ? ORDER BY rowid LIMIT ?`,
    )
    .pluck()
    .all(position, Number.isFinite(limit) ? limit : -1)
}

export function findCells(database: Database, schema: Schema, keys: readonly string[]): FoundCell[] {
  const wanted = JSON.stringify(keys)
  return schema.flatMap(({ name: table, columns }) =>
    database
      .prepare<[string], { position: number; key: string; value: string }>(
        `SELECT position, key, value FROM ${companionName(database, table, 'values')}
         WHERE key IN (SELECT value FROM temp.json_each(?)) ORDER BY rowid`,
      )
      .all(wanted)
      .map(({ position, key, value }) => ({ table, column: columns[position]!.name, key, value })),
  )
}

/** The text values whose key starts with `prefix`: up to `limit` from each table. */
export function cellsStartingWith(database: Database, schema: Schema, prefix: string, limit: number): FoundCell[] {
  const start = searchKey(prefix)
  return schema.flatMap(({ name: table, columns }) =>
    database
      .prepare<[string, string, number], { position: number; key: string; value: string }>(
        `SELECT position, key, value FROM ${companionName(database, table, 'values')} WHERE key >= ? AND key < ? LIMIT ?`,
      )
      .all(start, `${start}\u{10ffff}`, limit)
      .map(({ position, key, value }) => ({ table, column: columns[position]!.name, key, value })),
  )
}
