import type { Query } from '../query/query.ts'
import type { Cell } from '../query/schema.ts'
import { quoteName } from '../query/sql-text.ts'
import { toSql } from '../query/to-sql.ts'
import { Workspace } from './workspace.ts'

const rowsPerTable = 2000

/** Lends `work` a way to run queries on each table's first rows, which takes as long on any size of table. */
export async function withFirstRows<Result>(
  { folder }: Workspace,
  work: (execute: (query: Query) => Cell[][]) => Promise<Result>,
): Promise<Result> {
  const own = Workspace.open(folder)
  try {
    const { database } = own
    const { schema } = own.catalogue()
    // A temporary table hides the real one of its name, from this connection alone.
    for (const { name, columns } of schema) {
      const definitions = columns.map((column) => `${quoteName(column.name)} COLLATE NOCASE`)
      database.exec(`CREATE TEMP TABLE ${quoteName(name)} (${definitions.join()});
        INSERT INTO temp.${quoteName(name)} SELECT * FROM main.${quoteName(name)} LIMIT ${rowsPerTable}`)
    }
    return await work((query) => database.prepare<[], Cell[]>(toSql(query, schema)).raw().all())
  } finally {
    own.close()
  }
}
