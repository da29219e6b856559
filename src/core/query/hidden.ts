import type { Query } from './query.ts'
import { queryColumns, resolveColumn } from './resolve.ts'
import type { Schema } from './schema.ts'

/** The name of a hidden column that a query mentions. A link's key is no mention, so hiding an id keeps its link. */
export function hiddenColumnIn(query: Query, schema: Schema): string | undefined {
  return queryColumns(query).find((column) => resolveColumn(schema, query.table, column)?.hidden)?.name
}
