import type { Database } from 'better-sqlite3'
import { memoise } from '../memoise.ts'
import type { FoundCell } from '../query/catalogue.ts'
import { findTable } from '../query/resolve.ts'
import type { Schema, Table } from '../query/schema.ts'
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

  addValues(position: number, values: readonly string[]): void {
    const insert = this.#database.prepare(`INSERT INTO ${this.#values} VALUES (?, ?, ?)`)
    for (const value of values) insert.run(position, searchKey(value), value)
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

type IndexRow = [position: number, key: string, value: string]

/** A schema is one object until a table changes, so its look-ups are prepared once, and only when they are needed. */
const statementsOf = memoise((database: Database) =>
  memoise((table: Table) => {
    const values = companionName(database, table.name, 'values')
    const lookUp = <Parameters extends unknown[]>(rest: string) =>
      database.prepare<Parameters, IndexRow>(`SELECT position, v.key, v.value FROM ${rest}`).raw()
    return {
      common: lookUp<[number, number]>(`${values} v WHERE position = ? ORDER BY rowid LIMIT ?`),
      equal: lookUp<[string]>(
        `temp.json_each(?) wanted CROSS JOIN ${values} v ON v.key = wanted.value ORDER BY v.rowid`,
      ),
      between: lookUp<[string, string, number]>(`${values} v WHERE key >= ? AND key < ? LIMIT ?`),
    }
  }),
)

function foundIn({ name: table, columns }: Table, rows: readonly IndexRow[]): FoundCell[] {
  return rows.map(([position, key, value]) => ({ table, column: columns[position]!.name, key, value }))
}

export function commonValues(
  database: Database,
  schema: Schema,
  name: string,
  column: string,
  limit: number,
): string[] {
  const table = findTable(schema, name)
  const position = table?.columns.findIndex(({ name }) => name === column) ?? -1
  if (!table || position < 0) return []
  const rows = statementsOf(database)(table).common.all(position, Number.isFinite(limit) ? limit : -1)
  return rows.map(([, , value]) => value)
}

export function findCells(database: Database, schema: Schema, keys: readonly string[]): FoundCell[] {
  const wanted = JSON.stringify([...new Set(keys)])
  return schema.flatMap((table) => foundIn(table, statementsOf(database)(table).equal.all(wanted)))
}

/** The text values whose key starts with `prefix`: up to `limit` from each table. */
export function cellsStartingWith(database: Database, schema: Schema, prefix: string, limit: number): FoundCell[] {
  const start = searchKey(prefix)
  const end = `${start}\u{10ffff}`
  return schema.flatMap((table) => foundIn(table, statementsOf(database)(table).between.all(start, end, limit)))
}
