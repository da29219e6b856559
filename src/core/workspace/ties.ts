import { columnRef, type Field, isField, type Measure, type Query } from '../query/query.ts'
import { findTable, same } from '../query/resolve.ts'
import type { Cell, Schema } from '../query/schema.ts'
import { fold } from '../query/text.ts'

/** A ranking that keeps one row too many, and shows what it sorts by after the query's own columns. */
export interface TieProbe {
  readonly query: Query
  /** Whether the first row to be left out ranks the same as the last one kept. */
  isTied(rows: readonly Cell[][]): boolean
}

/** Sums of the same amounts in another order differ in their last digits. */
function rankKey(cell: Cell | undefined): Cell | undefined {
  return typeof cell === 'string' ? fold(cell) : typeof cell === 'number' ? Number(cell.toPrecision(13)) : cell
}

export function tieProbe(query: Query, schema: Schema): TieProbe | undefined {
  const { limit, sort, fields, measures } = query
  if (!limit || !sort.length) return undefined
  const ownColumns = findTable(schema, query.table)!.columns.map(({ name }) => columnRef(name))
  const items: (Field | Measure)[] = fields.length || measures.length ? [...fields, ...measures] : ownColumns
  function positionOf(item: Field | Measure): number {
    const position = items.findIndex((shown) => same(shown, item))
    return position < 0 ? items.push(item) - 1 : position
  }
  const ranks = sort.map(({ by }) => positionOf(by))
  const per = limit.per && positionOf(limit.per)
  return {
    query: {
      ...query,
      fields: items.filter((item) => isField(item)),
      measures: items.filter((item) => !isField(item)),
      limit: { ...limit, count: limit.count + 1 },
    },
    isTied: (rows) =>
      [...Map.groupBy(rows, (row) => (per === undefined ? null : rankKey(row[per]))).values()].some((group) => {
        const [last, next] = group.slice(limit.count - 1)
        return last && next && ranks.every((position) => rankKey(last[position]) === rankKey(next[position]))
      }),
  }
}
