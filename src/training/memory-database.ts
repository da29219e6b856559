import Database from 'better-sqlite3'
import type { Execute } from '../core/learning/reward.ts'
import type { Cell } from '../core/query/schema.ts'
import { registerFunctions } from '../core/query/sql-functions.ts'
import { quoteName } from '../core/query/sql-text.ts'
import { toSql } from '../core/query/to-sql.ts'
import type { MemoryCatalogue } from './memory-catalogue.ts'

/** Lends `work` a way to run queries on a catalogue's rows, in SQLite. */
export function withDatabase<Result>({ tables, schema }: MemoryCatalogue, work: (execute: Execute) => Result): Result {
  const database = new Database(':memory:')
  try {
    registerFunctions(database)
    for (const { name, columns } of tables) {
      database.exec(
        `CREATE TABLE ${quoteName(name)} (${columns.map((column) => `${quoteName(column.name)} COLLATE NOCASE`).join()})`,
      )
      const insert = database.prepare(`INSERT INTO ${quoteName(name)} VALUES (${columns.map(() => '?').join()})`)
      columns[0]?.cells.forEach((_, row) => insert.run(columns.map(({ cells }) => cells[row])))
    }
    return work((query) => database.prepare<[], Cell[]>(toSql(query, schema)).raw().all())
  } finally {
    database.close()
  }
}
