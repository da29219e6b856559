import { checkQuery } from '../query/check.ts'
import { findTable, isGrouped } from '../query/resolve.ts'
import { rowsBehindSql } from '../query/rows-behind.ts'
import type { Cell } from '../query/schema.ts'
import { rowsPerPage, type Source } from '../query/statement.ts'
import { toSql } from '../query/to-sql.ts'
import { explainFailure } from './failures.ts'
import { planQuery } from './plan-query.ts'
import { firstRows, runQuery, type QueryResult } from './run-query.ts'
import { describeColumns, prepareSql, runSql } from './run-sql.ts'
import type { Workspace } from './workspace.ts'

const mostShownCharacters = 2000

/** Cuts long text short for the window. A group's name stays whole, since it finds the rows behind its figures. */
export function clipCells(source: Source, rows: Cell[][]): Cell[][] {
  if ('query' in source && isGrouped(source.query)) return rows
  const clip = (cell: Cell) =>
    typeof cell === 'string' && cell.length > mostShownCharacters ? `${cell.slice(0, mostShownCharacters)}…` : cell
  return rows.map((row) => row.map(clip))
}

/** The SQL to execute for a source, with its columns. Throws unless it may run. */
export function compile(workspace: Workspace, source: Source) {
  const { database } = workspace
  if ('sql' in source) {
    try {
      return { sql: source.sql, ...describeColumns(prepareSql(database, source.sql)) }
    } catch (cause) {
      throw explainFailure('The SQL did not run.', cause)
    }
  }
  const { schema } = workspace.catalogue()
  const { query } = 'query' in source ? source : source.behind
  const problem = checkQuery(query, schema)
  if (problem) throw new Error(problem)
  const sql =
    'query' in source
      ? toSql(query, schema, planQuery(database, query, schema).tuning)
      : rowsBehindSql(source.behind, schema)
  return { sql, ...describeColumns(database.prepare(sql)) }
}

function firstPage(workspace: Workspace, source: Source): Omit<QueryResult, 'executeMs'> {
  if ('query' in source) {
    const { table, fields, measures } = source.query
    const width = fields.length + measures.length || findTable(workspace.catalogue().schema, table)?.columns.length
    return runQuery(workspace, source.query, rowsPerPage(width ?? 1))
  }
  const compiled = compile(workspace, source)
  const maxRows = rowsPerPage(compiled.columns.length)
  const rows =
    'sql' in source ? runSql(workspace, source.sql, maxRows) : firstRows(workspace.database, compiled.sql, maxRows)
  return { ...compiled, ...rows, cautions: [] }
}

/** Runs a source for the window, which gets the first page of its rows. */
export function runStatement(workspace: Workspace, source: Source): QueryResult {
  const startMs = performance.now()
  const result = firstPage(workspace, source)
  return { ...result, rows: clipCells(source, result.rows), executeMs: performance.now() - startMs }
}
