import { groupOf, positionOf, type Charted, type ChartRoles } from './chart.ts'
import type { Query } from './query.ts'
import type { Cell } from './schema.ts'
import type { Figure } from './statement.ts'

type Rows = readonly (readonly Cell[])[]

const mostColumnKeys = 100

/**
 * The query's figures for only some of its groupings, given by position. They are worked out from the rows again, so
 * an average or a median is right too. Undefined where groups are left out or compared, as no total would fit them.
 */
export function rollUp(query: Query, kept: readonly number[]): Query | undefined {
  const { fields, measures, having, limit } = query
  const isPlain = !having.length && !limit && measures.every(({ kind }) => kind !== 'acrossGroups')
  if (!fields.length || !measures.length || !isPlain) return undefined
  return { ...query, fields: kept.map((at) => fields[at]!), sort: [] }
}

/** A result of one figure by two groupings. `down` and `across` are the positions of those. */
export interface PivotPlan {
  readonly query: Query
  readonly down: number
  readonly across: number
  /** For each row, for each column and for the whole. Empty where there are no totals. */
  readonly totals: readonly Query[]
}

/** Undefined unless the whole result is at hand. */
export function planPivot({ source, rows, rowCount }: Charted, { along, split }: ChartRoles): PivotPlan | undefined {
  if (!('query' in source) || split === undefined || rows.length < rowCount) return undefined
  const { query } = source
  if (query.fields.length !== 2 || query.measures.length !== 1) return undefined
  if (new Set(rows.map((row) => groupOf(row[split]))).size > mostColumnKeys) return undefined
  return {
    query,
    down: along,
    across: split,
    totals: [[along], [split], []].flatMap((kept) => rollUp(query, kept) ?? []),
  }
}

const collator = new Intl.Collator('en', { numeric: true })

/** The different cells of a column. Periods are in the calendar's order, and the blank comes last. */
function keysOf(rows: Rows, column: number): Cell[] {
  const keys = Array.from(Map.groupBy(rows, (row) => groupOf(row[column])).values(), ([first]) => first![column]!)
  const filled = keys.filter((key) => key !== null)
  const hasPositions = filled.every((key) => positionOf(key) !== undefined)
  filled.sort((a, b) => (hasPositions ? positionOf(a)! - positionOf(b)! : collator.compare(String(a), String(b))))
  return filled.length < keys.length ? [...filled, null] : filled
}

/** `key` is undefined in the row and the column of totals. A figure is undefined where no row has both keys. */
export interface Pivot {
  readonly columnKeys: readonly (Cell | undefined)[]
  readonly lines: readonly { readonly key?: Cell; readonly figures: readonly (Figure | undefined)[] }[]
}

/** `totalRows` are the results of the plan's `totals`. */
export function pivot({ query, down, across, totals }: PivotPlan, rows: Rows, totalRows: readonly Rows[]): Pivot {
  const place = (...keys: (Cell | undefined)[]) =>
    JSON.stringify(keys.map((key) => (key === undefined ? {} : groupOf(key))))
  const figures = new Map<string, Figure>()
  function add(from: Query, row: readonly Cell[], rowKey?: Cell, columnKey?: Cell): void {
    figures.set(place(rowKey, columnKey), { query: from, row, column: from.fields.length })
  }
  for (const row of rows) add(query, row, row[down], row[across])
  for (const [at, from] of totals.entries()) {
    for (const row of totalRows[at]!) add(from, row, at === 0 ? row[0] : undefined, at === 1 ? row[0] : undefined)
  }
  const [rowKeys, columnKeys] = [down, across].map((column) => [
    ...keysOf(rows, column),
    ...(totals.length ? [undefined] : []),
  ])
  return {
    columnKeys: columnKeys!,
    lines: rowKeys!.map((key) => ({ key, figures: columnKeys!.map((other) => figures.get(place(key, other))) })),
  }
}

export const valueOf = (figure: Figure | undefined): Cell => figure?.row[figure.column] ?? null

/** Lines by one of their figures, or by their keys as they stand. Blanks, and after them the totals, stay last. */
export function sortLines(lines: Pivot['lines'], figureAt: number | undefined, isDescending: boolean): Pivot['lines'] {
  const ranked = lines.map((line, at) => {
    const value = figureAt === undefined ? (line.key === null ? null : at) : valueOf(line.figures[figureAt])
    return { line, value, tier: line.key === undefined ? 2 : Number(value === null) }
  })
  const compare = (a: Cell, b: Cell) =>
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b))
  return ranked
    .sort((a, b) => a.tier - b.tier || compare(a.value, b.value) * (isDescending ? -1 : 1))
    .map(({ line }) => line)
}
