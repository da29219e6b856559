import { monthNames, weekdayNames } from './calendar.ts'
import type { ColumnStyle } from './column-styles.ts'
import { isField } from './query.ts'
import { measureAt } from './rows-behind.ts'
import type { Cell } from './schema.ts'
import type { Source } from './statement.ts'
import { fold } from './text.ts'

export type ChartKind = 'bar' | 'stacked' | 'line' | 'scatter'

/** The first page of a result. */
export interface Charted {
  readonly source: Source
  readonly columns: readonly string[]
  readonly styles: readonly ColumnStyle[]
  readonly rows: readonly (readonly Cell[])[]
  readonly rowCount: number
}

/** What a result's columns do in a chart. Columns are given by position. */
export interface ChartRoles {
  /** Those that suit the result. */
  readonly kinds: readonly ChartKind[]
  /** Undefined where the table alone says it best. */
  readonly fitting?: ChartKind
  readonly keys: readonly number[]
  readonly values: readonly number[]
  /** The key along the axis, and the one that splits it into series. */
  readonly along: number
  readonly split?: number
  /** The keys that label a place along the axis. */
  readonly labels: readonly number[]
  /** Whether the key along the axis has an order of its own, as dates do. */
  readonly ordered: boolean
}

const fewestLinePoints = 4
const fewestScatterPoints = 3
const period = /^\d{4}-(Q[1-4]|\d\d(-\d\d( \d\d:\d\d:\d\d)?)?)$/

const cyclePositions = new Map(
  [weekdayNames, monthNames, ['Q1', 'Q2', 'Q3', 'Q4']].flatMap((names) => names.map((name, at) => [name, at])),
)

export const groupOf = (cell: Cell | undefined) => (typeof cell === 'string' ? fold(cell) : (cell ?? null))

/** Where a number, a date, a period or the name of a month or day lies on an axis. */
export function positionOf(cell: Cell | undefined): number | undefined {
  if (typeof cell === 'number') return cell
  if (cell && cyclePositions.has(cell)) return cyclePositions.get(cell)
  if (!cell || !period.test(cell)) return undefined
  const iso = cell.replace(/Q(\d)/, (_, quarter) => String(3 * quarter - 2).padStart(2, '0'))
  const time = Date.parse(iso.includes(' ') ? `${iso.replace(' ', 'T')}Z` : iso)
  return Number.isNaN(time) ? undefined : time
}

function isAdditive(source: Source, column: number): boolean {
  const measure = measureAt(source, column)
  if (measure?.kind === 'acrossGroups') return measure.comparison === 'share'
  return !measure || (measure.kind === 'aggregate' && ['count', 'sum'].includes(measure.function))
}

export function chartRoles({ source, styles, rows }: Charted): ChartRoles {
  const query = 'query' in source ? source.query : undefined
  const all = styles.map((_, column) => column)
  const filled = (column: number) => rows.map((row) => row[column]!).filter((cell) => cell !== null)
  const none = { kinds: [], keys: [], values: [], along: 0, labels: [], ordered: false }
  const listsWholeRows = 'behind' in source || (query && !query.fields.length)
  if (listsWholeRows || rows.length < 2) return none

  const isNumbers = (column: number) =>
    filled(column).length > 0 && filled(column).every((cell) => typeof cell === 'number')
  const isKey = (column: number) =>
    query?.measures.length ? column < query.fields.length : styles[column]!.kind === 'code' || !isNumbers(column)
  const keys = all.filter(isKey)
  const values = all.filter((column) => !isKey(column) && isNumbers(column))
  const countGroups = (columns: readonly number[]) =>
    new Set(rows.map((row) => JSON.stringify(columns.map((column) => groupOf(row[column]))))).size
  const isOrdered = (column: number) => {
    const isId =
      styles[column]!.kind === 'code' && !filled(column).every((cell) => Number(cell) > 1800 && Number(cell) < 2200)
    return (
      (query?.fields[column]?.kind === 'datePart' || !isId) &&
      filled(column).every((cell) => positionOf(cell) !== undefined)
    )
  }
  const [along = 0, second] = keys.toSorted(
    (a, b) => Number(isOrdered(b)) - Number(isOrdered(a)) || countGroups([b]) - countGroups([a]),
  )
  // A name beside its id would make a series of each row.
  const isSecondName =
    second !== undefined && countGroups([along]) === rows.length && countGroups([second]) > rows.length / 2
  const [split, labels] = isSecondName ? [undefined, keys] : [second, [along]]
  const ordered = keys.length > 0 && isOrdered(along)
  // Two rows for one mark would hide each other.
  const hasMarks = values.length > 0 && [1, 2].includes(keys.length) && countGroups(keys) === rows.length
  const offered: Record<ChartKind, boolean> = {
    bar: hasMarks,
    stacked: hasMarks && split !== undefined && isAdditive(source, values[0]!),
    line: hasMarks && ordered,
    scatter: values.length > 1 && rows.length >= fewestScatterPoints,
  }
  const kinds = (Object.keys(offered) as ChartKind[]).filter((kind) => offered[kind])
  const isRanking = query?.sort.some(({ by }) => !isField(by))
  const isTrend = offered.line && !isRanking && countGroups([along]) >= fewestLinePoints
  const isCrowded = offered.stacked && countGroups([split!]) > 3
  const fitting = isTrend ? 'line' : isCrowded ? 'stacked' : kinds[0]
  return { kinds, fitting, keys, values, along, split, labels, ordered }
}
