import type { Database } from 'better-sqlite3'
import type { Column, Link, Schema } from '../query/schema.ts'
import { quoteName } from '../query/sql-text.ts'

/** Where a table came from. `sheet` is empty for a text file. */
export interface Source {
  readonly path: string
  readonly sheet: string
}

/** The quoted name of an index or table of ours that belongs to a user's table. */
export function companionName(table: string, ...parts: readonly (string | number)[]): string {
  return quoteName(['sheetspeak', table, ...parts].join('/'))
}

export function readRevision(database: Database): number {
  return database.prepare('SELECT number FROM "sheetspeak/revision"').pluck().get() as number
}

export function advanceRevision(database: Database): void {
  database.exec('UPDATE "sheetspeak/revision" SET number = number + 1')
}

export function readSchema(database: Database): Schema {
  return database
    .prepare<[], { name: string; rowCount: number; columns: string; links: string }>(
      'SELECT name, row_count AS rowCount, columns, links FROM "sheetspeak/tables" ORDER BY name',
    )
    .all()
    .map((table) => ({
      ...table,
      columns: JSON.parse(table.columns) as Column[],
      links: JSON.parse(table.links) as Link[],
    }))
}

export function readSources(database: Database): (Source & { readonly name: string })[] {
  return database.prepare<[], Source & { name: string }>('SELECT name, path, sheet FROM "sheetspeak/tables"').all()
}

export function recordTable(
  database: Database,
  name: string,
  { path, sheet }: Source,
  rowCount: number,
  columns: readonly Column[],
): void {
  database
    .prepare('INSERT INTO "sheetspeak/tables" (name, path, sheet, row_count, columns) VALUES (?, ?, ?, ?, ?)')
    .run(name, path, sheet, rowCount, JSON.stringify(columns))
}

export function recordLinks(database: Database, name: string, links: readonly Link[]): void {
  database.prepare('UPDATE "sheetspeak/tables" SET links = ? WHERE name = ?').run(JSON.stringify(links), name)
}

export function dropTable(database: Database, name: string): void {
  database.exec(`DROP TABLE ${quoteName(name)}; DROP TABLE ${companionName(name, 'values')}`)
  database.prepare('DELETE FROM "sheetspeak/tables" WHERE name = ?').run(name)
}
