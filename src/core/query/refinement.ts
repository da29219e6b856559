import type { ColumnRef, Direction, Query } from './query.ts'

/** What a follow-up such as "only 2023" or "by region instead" does to the current query. */
export interface Refinement {
  /** Columns to stop filtering on or, where there is no such filter, to stop showing. */
  readonly removed: readonly ColumnRef[]
  /** Whether the fields, measures and listed values of `changes` join the current ones or replace them. */
  readonly adds: boolean
  /** The parts that change; an empty part stays as it is. A filter replaces the filters on its column. */
  readonly changes: Query
  /** Sorts by what the current query sorts by or, failing that, by what it measures or shows. */
  readonly reorder?: Direction
}
