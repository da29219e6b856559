import { findTable, isGrouped } from '../query/resolve.ts'
import type { Cell } from '../query/schema.ts'
import { rowsPerPage, type Statement } from '../query/statement.ts'
import { explainFailure } from './failures.ts'
import { runQuery, type QueryResult } from './run-query.ts'
import { prepareSql, runSql } from './run-sql.ts'
import type { Workspace } from './workspace.ts'

const mostShownCharacters = 2000

/** Cuts long text short for the window. A group's name stays whole, since it finds the rows behind its figures. */
export function clipCells(statement: Statement, rows: Cell[][]): Cell[][] {
  if ('query' in statement && isGrouped(statement.query)) return rows
  const clip = (cell: Cell) =>
    typeof cell === 'string' && cell.length > mostShownCharacters ? `${cell.slice(0, mostShownCharacters)}…` : cell
  return rows.map((row) => row.map(clip))
}

function countColumns(workspace: Workspace, statement: Statement): number {
  if ('query' in statement) {
    const { table, fields, measures } = statement.query
    return fields.length + measures.length || (findTable(workspace.catalogue().schema, table)?.columns.length ?? 1)
  }
  try {
    return prepareSql(workspace.database, statement.sql).columns().length
  } catch (cause) {
    throw explainFailure('The SQL did not run.', cause)
  }
}

/** Runs a statement for the window, which gets the first page of its rows. */
export function runStatement(workspace: Workspace, statement: Statement): QueryResult {
  const maxRows = rowsPerPage(countColumns(workspace, statement))
  const startMs = performance.now()
  const result =
    'query' in statement
      ? runQuery(workspace, statement.query, maxRows)
      : { ...statement, ...runSql(workspace, statement.sql, maxRows), cautions: [] }
  return { ...result, rows: clipCells(statement, result.rows), executeMs: performance.now() - startMs }
}
