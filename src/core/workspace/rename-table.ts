import type { Database } from 'better-sqlite3'
import { nameKey, quoteName } from '../query/sql-text.ts'
import { singleLine } from '../sheets/names.ts'
import { quote } from '../sheets/notices.ts'
import { changeTables } from './change-tables.ts'
import { erasing } from './erasing.ts'
import { explainFailure } from './failures.ts'
import { readSource, readSources } from './tables.ts'
import type { Workspace } from './workspace.ts'

const tableNameColumns = [
  ['terms', 'table_name'],
  ['hidden', 'table_name'],
  ['link_choices', 'table_name'],
  ['link_choices', 'target_table'],
] as const

function checkName(database: Database, from: string, to: string): void {
  if (!to) throw new Error('Type a name.')
  if (/\/|^sqlite_/i.test(to)) throw new Error('A name cannot hold “/” or start with “sqlite_”. Choose another.')
  const isTaken = readSources(database).some(({ name }) => name !== from && nameKey(name) === nameKey(to))
  if (isTaken) throw new Error(`Another table is named ${quote(to)}. Choose another name.`)
}

/** A query names tables under the key `table`: its own, and each one that it looks up. */
function renameInRecords(database: Database, from: string, to: string): void {
  const follow = (key: string, value: unknown) => (key === 'table' && value === from ? to : value)
  database.function('follow_rename', (json: string) => JSON.stringify(JSON.parse(json, follow)))
  database.exec(`
    UPDATE "sheetspeak/labels" SET query = follow_rename(query);
    UPDATE "sheetspeak/questions" SET query = follow_rename(query);
    UPDATE "sheetspeak/terms" SET meaning = follow_rename(meaning) WHERE meaning IS NOT NULL;
    DELETE FROM "sheetspeak/findings"`)
  for (const [table, column] of tableNameColumns) {
    database.prepare(`UPDATE OR REPLACE "sheetspeak/${table}" SET ${column} = ? WHERE ${column} = ?`).run(to, from)
  }
}

/** Labels, terms, links, hidden columns, pins and the history follow the table. */
export function renameTable(workspace: Workspace, from: string, wanted: string): void {
  const { database } = workspace
  const to = singleLine(wanted.normalize('NFC'))
  try {
    erasing(database, () =>
      changeTables(workspace, () => {
        checkName(database, readSource(database, from).name, to)
        // In two steps, because SQLite refuses a name that differs only in case.
        database.exec(`
        ALTER TABLE ${quoteName(from)} RENAME TO "sheetspeak/renaming";
        ALTER TABLE "sheetspeak/renaming" RENAME TO ${quoteName(to)}`)
        database.prepare('UPDATE "sheetspeak/tables" SET name = ? WHERE name = ?').run(to, from)
        renameInRecords(database, from, to)
      }),
    )
  } catch (cause) {
    throw explainFailure(`${quote(from)} was not renamed.`, cause)
  }
}
