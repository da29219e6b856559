import { columnRef, type Direction, type Field, type Measure, type Query } from './query.ts'
import { findTable } from './resolve.ts'
import type { Cell, Schema } from './schema.ts'

/** A query of the grammar, or SQL written by hand that does not fit it. */
export type Statement = { readonly query: Query } | { readonly sql: string }

/** One figure of a grouped query's result: a row as it was given, and the position of a measure in it. */
export interface Figure {
  readonly query: Query
  readonly row: readonly Cell[]
  readonly column: number
}

/** Anything whose rows the window shows. */
export type Source = Statement | { readonly behind: Figure }

/** The stored column that a result's column repeats. Both are null for one that is worked out. */
export interface ColumnOrigin {
  readonly table: string | null
  readonly column: string | null
}

/** An order that the grid puts on a result, by the position of one of its columns. Blanks come last. */
export interface ColumnSort {
  readonly column: number
  readonly direction: Direction
}

/** Rows as the grid shows them. */
export interface Listing {
  readonly source: Source
  readonly sort?: ColumnSort
}

/** Positions from 0, both ends included. */
export interface CellRange {
  readonly top: number
  readonly bottom: number
  readonly left: number
  readonly right: number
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
