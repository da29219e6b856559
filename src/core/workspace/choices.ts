import type { Database } from 'better-sqlite3'
import { findTable } from '../query/resolve.ts'
import type { Link } from '../query/schema.ts'
import { quote } from '../sheets/notices.ts'
import { explainFailure } from './failures.ts'
import { refreshLinks } from './links.ts'
import { advanceRevision, readSchema } from './tables.ts'
import type { Workspace } from './workspace.ts'

function choose(database: Database, failure: string, record: () => void): void {
  try {
    database
      .transaction(() => {
        record()
        advanceRevision(database)
      })
      .immediate()
  } catch (cause) {
    throw explainFailure(failure, cause)
  }
}

function columnsWith(database: Database, table: string, column: string) {
  const columns = findTable(readSchema(database), table)?.columns
  if (columns?.some(({ name }) => name === column)) return columns
  throw new Error(`${quote(table)} has no column ${quote(column)} now.`)
}

/** Keeps a column out of questions, or lets it back in. The choice goes by name, so it outlasts the table's rows. */
export function setHidden({ database }: Workspace, table: string, column: string, hidden: boolean): void {
  choose(database, `${quote(column)} was not changed.`, () => {
    const others = columnsWith(database, table, column).filter(({ name }) => name !== column)
    if (hidden && others.every((other) => other.hidden)) {
      throw new Error('Questions need at least one column of a table. Remove the table instead.')
    }
    database
      .prepare(
        hidden
          ? 'INSERT OR IGNORE INTO "sheetspeak/hidden" VALUES (?, ?)'
          : 'DELETE FROM "sheetspeak/hidden" WHERE table_name = ? AND column_name = ?',
      )
      .run(table, column)
  })
}

/** Confirms or removes a link from the table `owner`. A key has at most one confirmed link. */
export function chooseLink({ database }: Workspace, owner: string, link: Link, confirmed: boolean): void {
  choose(database, 'The link was not changed.', () => {
    columnsWith(database, owner, link.key)
    if (confirmed) {
      database
        .prepare('DELETE FROM "sheetspeak/link_choices" WHERE table_name = ? AND key = ? AND confirmed')
        .run(owner, link.key)
    }
    database
      .prepare('INSERT OR REPLACE INTO "sheetspeak/link_choices" VALUES (?, ?, ?, ?, ?)')
      .run(owner, link.key, link.table, link.target, Number(confirmed))
    refreshLinks(database, owner)
  })
}
