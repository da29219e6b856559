import { type Field, type Measure, type Query } from '../query/query.ts'
import { same } from '../query/resolve.ts'
import type { Cell, Schema } from '../query/schema.ts'
import { resultItems } from '../query/statement.ts'
import { fold } from '../query/text.ts'

/** A ranking that keeps one row too many, and shows what it sorts by after the query's own columns. */
export interface TieProbe {
  readonly query: Query
  readonly extra: readonly (Field | Measure)[]
  /** Passes on the rows that the query itself keeps. Gives whether one left out ranks the same as the last kept. */
  sift(rows: Iterable<Cell[]>, keep: (row: Cell[]) => void): boolean
}

function groupKey(cell: Cell | undefined): Cell | undefined {
  return typeof cell === 'string' ? fold(cell) : cell
}

/** Sums of the same amounts in another order differ in their last digits. */
function rankKey(cell: Cell | undefined): Cell | undefined {
  return typeof cell === 'number' ? Number(cell.toPrecision(13)) : groupKey(cell)
}

export function tieProbe(query: Query, schema: Schema): TieProbe | undefined {
  const { limit, sort } = query
  if (!limit || !sort.length) return undefined
  const items = resultItems(query, schema)
  const shownCount = items.length
  function positionOf(item: Field | Measure): number {
    const position = items.findIndex((shown) => same(shown, item))
    return position < 0 ? items.push(item) - 1 : position
  }
  const ranks = sort.map(({ by }) => positionOf(by))
  const per = limit.per && positionOf(limit.per)
  return {
    query: { ...query, limit: { ...limit, count: limit.count + 1 } },
    extra: items.slice(shownCount),
    sift(rows, keep) {
      let isTied = false
      let place = 0
      let last: Cell[] | undefined
      for (const row of rows) {
        place = last && (per === undefined || groupKey(last[per]) === groupKey(row[per])) ? place + 1 : 1
        if (place <= limit.count) keep(row.slice(0, shownCount))
        else isTied ||= ranks.every((position) => rankKey(last![position]) === rankKey(row[position]))
        last = row
      }
      return isTied
    },
  }
}
