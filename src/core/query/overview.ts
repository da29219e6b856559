import { columnRef, countOfRows, wholeRows, type Query } from './query.ts'
import type { Link } from './schema.ts'

/** A column's commonest values, each with its number of rows. */
export function topValues(table: string, column: string, limit: number): Query {
  const field = columnRef(column)
  return {
    ...wholeRows(table),
    fields: [field],
    measures: [countOfRows],
    where: [{ kind: 'blank', field, negated: true }],
    sort: [
      { by: countOfRows, direction: 'descending' },
      { by: field, direction: 'ascending' },
    ],
    limit: { count: limit },
  }
}

/** The number of rows for which a link finds a row. */
export function matchedRows(owner: string, link: Link): Query {
  const where = [{ kind: 'blank', field: columnRef(link.target, [link]), negated: true }] as const
  return { ...wholeRows(owner), measures: [countOfRows], where }
}
