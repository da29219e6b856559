import type { Database } from 'better-sqlite3'
import type { Column, Link, Schema } from '../query/schema.ts'
import { quoteName } from '../query/sql-text.ts'
import type { Settings } from '../sheets/settings.ts'

/** Where a table came from, and how it was read. */
export interface Source {
  /** The name that its import gave it. */
  readonly firstName: string
  readonly originalId: number
  /** Empty for text. */
  readonly sheet: string
  /** Which of the sheet's tables it is, from 0 on the left. */
  readonly part: number
  readonly settings: Settings
}

export interface TableSource extends Source {
  readonly name: string
  /** Null for pasted cells. */
  readonly path: string | null
}

/** The quoted name of an index or table of ours that belongs to a user's table. It outlasts a change of name. */
export function companionName(database: Database, table: string, ...parts: readonly (string | number)[]): string {
  const id = database.prepare('SELECT id FROM "sheetspeak/tables" WHERE name = ?').pluck().get(table)
  return quoteName(['sheetspeak', id, ...parts].join('/'))
}

export function readRevision(database: Database): number {
  return database.prepare('SELECT number FROM "sheetspeak/revision"').pluck().get() as number
}

export function advanceRevision(database: Database): void {
  database.exec('UPDATE "sheetspeak/revision" SET number = number + 1')
}

export function readSchema(database: Database): Schema {
  const hiddenIn = database.prepare('SELECT column_name FROM "sheetspeak/hidden" WHERE table_name = ?').pluck()
  return database
    .prepare<[], { name: string; rowCount: number; columns: string; links: string }>(
      'SELECT name, row_count AS rowCount, columns, links FROM "sheetspeak/tables" ORDER BY name',
    )
    .all()
    .map((table) => {
      const hidden = new Set(hiddenIn.all(table.name))
      const columns = JSON.parse(table.columns) as Column[]
      return {
        ...table,
        columns: columns.map((column) => (hidden.has(column.name) ? { ...column, hidden: true } : column)),
        links: JSON.parse(table.links) as Link[],
      }
    })
}

export function readSources(database: Database): TableSource[] {
  return database
    .prepare<[], Omit<TableSource, 'settings'> & { settings: string }>(
      `SELECT t.name, first_name AS firstName, original_id AS originalId, path, sheet, part, settings
       FROM "sheetspeak/tables" t JOIN "sheetspeak/originals" o ON o.id = original_id`,
    )
    .all()
    .map((source) => ({ ...source, settings: JSON.parse(source.settings) as Settings }))
}

export function readSource(database: Database, table: string): TableSource {
  const source = readSources(database).find(({ name }) => name === table)
  if (!source) throw new Error('There is no such table. Check its name.')
  return source
}

export function recordTable(database: Database, name: string, source: Source): void {
  const { firstName, originalId, sheet, part, settings } = source
  database
    .prepare(
      'INSERT INTO "sheetspeak/tables" (name, first_name, original_id, sheet, part, settings) VALUES (?, ?, ?, ?, ?, ?)',
    )
    .run(name, firstName, originalId, sheet, part, JSON.stringify(settings))
}

export function recordProfile(database: Database, name: string, rowCount: number, columns: readonly Column[]): void {
  database
    .prepare('UPDATE "sheetspeak/tables" SET row_count = ?, columns = ? WHERE name = ?')
    .run(rowCount, JSON.stringify(columns), name)
}

export function recordLinks(database: Database, name: string, links: readonly Link[]): void {
  database.prepare('UPDATE "sheetspeak/tables" SET links = ? WHERE name = ?').run(JSON.stringify(links), name)
}

export function dropTable(database: Database, name: string): void {
  database.exec(`DROP TABLE ${quoteName(name)}; DROP TABLE ${companionName(database, name, 'values')}`)
  database.prepare('DELETE FROM "sheetspeak/tables" WHERE name = ?').run(name)
}
