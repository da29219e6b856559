import type { Database } from 'better-sqlite3'
import { checkQuery } from '../query/check.ts'
import type { Query } from '../query/query.ts'
import type { Cell, Schema } from '../query/schema.ts'
import { toSql } from '../query/to-sql.ts'
import { FilterCheck } from './cautions.ts'
import { tieProbe } from './ties.ts'
import type { Workspace } from './workspace.ts'

export interface QueryResult {
  readonly sql: string
  readonly columns: string[]
  /** The first `maxRows` of `rowCount`. */
  readonly rows: Cell[][]
  readonly rowCount: number
  /** Sentences about anything that makes the result misleading. An ordinary answer has none. */
  readonly cautions: string[]
  readonly executeMs: number
}

function fetchRows(database: Database, sql: string, maxRows: number): { rows: Cell[][]; rowCount: number } {
  const statement = database.prepare<[], Cell[]>(sql).raw()
  const rows = Number.isFinite(maxRows)
    ? Iterator.from(statement.iterate())
        .take(maxRows + 1)
        .toArray()
    : statement.all()
  if (rows.length <= maxRows) return { rows, rowCount: rows.length }
  return { rows, rowCount: database.prepare(`SELECT count(*) FROM (${sql})`).pluck().get() as number }
}

function execute(database: Database, query: Query, schema: Schema, maxRows: number) {
  const sql = toSql(query, schema)
  const columns = database
    .prepare(sql)
    .columns()
    .map(({ name }) => name)
  const probe = tieProbe(query, schema)
  const ranked = probe && fetchRows(database, toSql(probe.query, schema), Infinity).rows
  const isTied = ranked !== undefined && probe!.isTied(ranked)
  // With a tie, only the SQL that is shown can say which of the tied rows it keeps.
  if (!ranked || isTied || query.limit!.per) return { sql, columns, isTied, ...fetchRows(database, sql, maxRows) }
  const rows = ranked.slice(0, query.limit!.count).map((row) => row.slice(0, columns.length))
  return { sql, columns, isTied, rows, rowCount: rows.length }
}

export function runQuery(workspace: Workspace, query: Query, maxRows = Infinity): QueryResult {
  return workspace.read(() => {
    const { schema } = workspace.catalogue()
    const problem = checkQuery(query, schema)
    if (problem) throw new Error(problem)
    const startMs = performance.now()
    const { sql, columns, rows, rowCount, isTied } = execute(workspace.database, query, schema, maxRows)
    const cautions = new FilterCheck(workspace, query).cautions(rows)
    if (isTied) cautions.push('There is a tie for the last place: at least one row that ranks the same is not shown.')
    return { sql, columns, rows: rows.slice(0, maxRows), rowCount, cautions, executeMs: performance.now() - startMs }
  })
}
