import type { Database } from 'better-sqlite3'
import { checkQuery } from '../query/check.ts'
import { countOfRows, type Query } from '../query/query.ts'
import { findTable, same } from '../query/resolve.ts'
import type { Cell, Schema } from '../query/schema.ts'
import type { ColumnOrigin } from '../query/statement.ts'
import { toSql } from '../query/to-sql.ts'
import { FilterCheck } from './cautions.ts'
import { planQuery, stepsOf } from './plan-query.ts'
import { tieProbe, type TieProbe } from './ties.ts'
import type { Workspace } from './workspace.ts'

export interface QueryResult {
  readonly sql: string
  readonly columns: string[]
  /** Given where there is no `Query` to say what the columns hold. */
  readonly origins?: ColumnOrigin[]
  /** The first `maxRows` of `rowCount`. */
  readonly rows: Cell[][]
  readonly rowCount: number
  /** Sentences about anything that makes the result misleading. An ordinary answer has none. */
  readonly cautions: string[]
  readonly executeMs: number
}

type Rows = Pick<QueryResult, 'rows' | 'rowCount'>

const prepare = (database: Database, sql: string) => database.prepare<[], Cell[]>(sql).raw()

/** The first rows of our own SQL, and the count of all, from one pass that leaves the rest inside SQLite. */
export function firstRows(database: Database, sql: string, maxRows: number): Rows {
  if (maxRows === Infinity) {
    const rows = prepare(database, sql).all()
    return { rows, rowCount: rows.length }
  }
  let rowCount = 0
  database.function('is_among_first', () => Number(++rowCount <= maxRows))
  // OFFSET keeps SQLite from moving the test into the inner SELECT.
  const rows = prepare(
    database,
    `SELECT * FROM (SELECT * FROM (${sql}) LIMIT -1 OFFSET 0) WHERE is_among_first()`,
  ).all()
  return { rows, rowCount }
}

function fetchRows(database: Database, query: Query, schema: Schema, maxRows: number): Rows {
  const { tuning, countMatches } = planQuery(database, query, schema)
  const sql = toSql(query, schema, tuning)
  if (!countMatches || query.limit?.per || maxRows === Infinity) return firstRows(database, sql, maxRows)
  const limit = query.limit?.count ?? Infinity
  const pageSql = toSql({ ...query, limit: { count: Math.min(limit, maxRows) } }, schema, tuning)
  // A LIMIT may lead SQLite to another index, which orders tied rows otherwise than later pages do.
  if (stepsOf(database, pageSql) !== stepsOf(database, sql)) return firstRows(database, sql, maxRows)
  return { rows: prepare(database, pageSql).all(), rowCount: Math.min(limit, countMatches()) }
}

function fetchRanking(database: Database, query: Query, schema: Schema, maxRows: number, probe: TieProbe) {
  const rows: Cell[][] = []
  let rowCount = 0
  const { tuning } = planQuery(database, query, schema)
  const sql = toSql(probe.query, schema, { ...tuning, extra: probe.extra })
  const isTied = probe.sift(prepare(database, sql).iterate(), (row) => rowCount++ < maxRows && rows.push(row))
  return { rows, rowCount, isTied }
}

/** For a plain count of the rows that are not some values, the count of those that are, which an index can seek. */
function oppositeCount(query: Query): Query | undefined {
  const [filter, ...others] = query.where
  if (!filter || others.length || !same(query.measures, [countOfRows])) return undefined
  if (filter.kind === 'list' && filter.negated) return { ...query, where: [{ ...filter, negated: false }] }
  const isNot = filter.kind === 'compare' && filter.comparator === '!='
  return isNot ? { ...query, where: [{ ...filter, comparator: '=' }] } : undefined
}

/** Each way reads the table once. `found` says whether any of its rows went into the result. */
function execute(
  database: Database,
  query: Query,
  schema: Schema,
  maxRows: number,
): Rows & { found: boolean; isTied?: boolean } {
  if (query.measures.length && !query.fields.length) {
    if (!query.where.length) return { ...fetchRows(database, query, schema, Infinity), found: true }
    const opposite = oppositeCount(query)
    if (opposite) {
      const [[leftOut]] = fetchRows(database, opposite, schema, Infinity).rows as [[number]]
      const count = findTable(schema, query.table)!.rowCount - leftOut
      return { rows: [[count]], rowCount: 1, found: count > 0 }
    }
    const counted: Query = { ...query, measures: [...query.measures, countOfRows] }
    const [row] = fetchRows(database, counted, schema, Infinity).rows
    return { rows: [row!.slice(0, -1)], rowCount: 1, found: row!.at(-1) !== 0 }
  }
  const probe = tieProbe(query, schema)
  const result = probe
    ? fetchRanking(database, query, schema, maxRows, probe)
    : fetchRows(database, query, schema, maxRows)
  return { ...result, found: result.rowCount > 0 }
}

export function runQuery(workspace: Workspace, query: Query, maxRows = Infinity): QueryResult {
  const { database } = workspace
  return workspace.read(() => {
    const { schema } = workspace.catalogue()
    const problem = checkQuery(query, schema)
    if (problem) throw new Error(problem)
    const startMs = performance.now()
    const sql = toSql(query, schema)
    const columns = prepare(database, sql)
      .columns()
      .map(({ name }) => name)
    const { rows, rowCount, found, isTied } = execute(database, query, schema, maxRows)
    const cautions = new FilterCheck(workspace, query).cautions(found)
    if (isTied) cautions.push('There is a tie for the last place: at least one row that ranks the same is not shown.')
    return { sql, columns, rows, rowCount, cautions, executeMs: performance.now() - startMs }
  })
}
