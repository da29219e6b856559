import type { Schema } from './schema.ts'

export interface FoundCell {
  readonly table: string
  readonly column: string
  readonly key: string
  readonly value: string
}

/** What linking knows of the data. It is a snapshot: changed data gets a new catalogue. */
export interface Catalogue {
  readonly schema: Schema
  /** A text column's distinct values, ignoring case, the most frequent first. */
  commonValues(table: string, column: string, limit: number): readonly string[]
  /** Every distinct text value, in any table, whose `searchKey` is among `keys`. */
  findCells(keys: readonly string[]): readonly FoundCell[]
}
