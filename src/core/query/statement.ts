import { columnRef, type Direction, type Field, type Measure, type Query } from './query.ts'
import { findTable } from './resolve.ts'
import type { Schema } from './schema.ts'

/** A query of the grammar, or SQL written by hand that does not fit it. */
export type Statement = { readonly query: Query } | { readonly sql: string }

/** An order that the grid puts on a result, by the position of one of its columns. Blanks come last. */
export interface ColumnSort {
  readonly column: number
  readonly direction: Direction
}

/** A statement's result as the grid shows it. */
export interface Listing {
  readonly statement: Statement
  readonly sort?: ColumnSort
}

/** What each column of a query's result holds. */
export function resultItems({ table, fields, measures }: Query, schema: Schema): (Field | Measure)[] {
  if (fields.length || measures.length) return [...fields, ...measures]
  return findTable(schema, table)!.columns.map(({ name }) => columnRef(name))
}

const cellsPerPage = 6000
const fewestRowsPerPage = 30

/** How many rows go to the window at a time: few enough that receiving them stalls nothing. */
export function rowsPerPage(columnCount: number): number {
  return Math.max(fewestRowsPerPage, Math.floor(cellsPerPage / columnCount))
}
