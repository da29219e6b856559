import { columnStyles, type ColumnStyle } from '../query/column-styles.ts'
import type { Query } from '../query/query.ts'
import type { Cell, Schema } from '../query/schema.ts'
import { formatDate, formatNumber, holdsDates, usableCode, withDecimals, withSeparators } from './format-codes.ts'

/** How the cells of one result column read. Numbers are aligned right. */
export interface ColumnDisplay {
  readonly numeric: boolean
  format(cell: Cell): string
}

const mostDecimals = 8
/** Past this a double has no whole digits to group. */
const largestGrouped = 1e15

const asText = (cell: Cell) => String(cell ?? '')

/** One count for the whole column, so that its decimal points line up. Calculated figures are rounded. */
function countDecimals(values: readonly number[], calculated: boolean): number {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0)
  const forThreeDigits = 2 - Math.floor(Math.log10(largest))
  const limit = Math.min(mostDecimals, calculated ? Math.max(2, forThreeDigits) : Infinity)
  const isExact = (value: number, count: number) => Number(value.toFixed(count)) === Number(value.toPrecision(15))
  let count = 0
  for (const value of values) while (count < limit && !isExact(value, count)) count++
  return count
}

function plainCode({ kind }: ColumnStyle): string {
  if (kind === 'code') return '0'
  return { money: '#,##0.00', percent: '#,##0%', percentage: '#,##0"%"' }[kind as string] ?? '#,##0'
}

/** The format code for some numbers of a column: the source's, with more decimals where a figure needs them. */
export function numberCode(style: ColumnStyle, cells: readonly Cell[]): string {
  const own = usableCode(style)
  if (own && (!style.calculated || style.kind === 'code')) return own
  const scale = style.kind === 'percent' ? 100 : 1
  const values = cells.filter((cell) => typeof cell === 'number').map((value) => value * scale)
  const count = countDecimals(values, style.calculated)
  return withDecimals(
    own ? withSeparators(own) : plainCode(style),
    count && style.kind === 'money' ? Math.max(2, count) : count,
  )
}

/** The column's code if it shows this number, or else one that does. */
export function codeShowing(style: ColumnStyle, code: string, value: number): string {
  if (formatNumber(code, value) !== undefined && Math.abs(value) < largestGrouped) return code
  const figure = { ...style, calculated: true }
  const wider = [numberCode(figure, [value]), numberCode({ ...figure, format: undefined }, [value])]
  const unit = style.kind === 'percent' ? '%' : style.kind === 'percentage' ? '"%"' : ''
  const fitting = Math.abs(value) < largestGrouped && wider.find((other) => formatNumber(other, value) !== undefined)
  return fitting || `0.0#############E+00${unit}`.replace(/#+/, style.calculated ? '#' : '$&')
}

function numberDisplay(style: ColumnStyle, cells: readonly Cell[]): (value: number) => string {
  const code = numberCode(style, cells)
  // A stored number on a later page may have more digits than any of `cells`.
  const keepsDigits = !style.calculated && !usableCode(style)
  return (value) => {
    if (!Number.isFinite(value)) return String(value)
    const scaled = style.kind === 'percent' ? value * 100 : value
    const own = keepsDigits ? withDecimals(code, countDecimals([scaled], false)) : code
    return formatNumber(codeShowing(style, own, value), value, style.decimalComma) ?? String(value)
  }
}

function displayOf(style: ColumnStyle, cells: readonly Cell[]): ColumnDisplay {
  const code = usableCode(style)
  if (holdsDates(style) && code) {
    return { numeric: false, format: (cell) => (typeof cell === 'string' ? formatDate(code, cell) : asText(cell)) }
  }
  const numeric =
    style.kind === 'unknown'
      ? cells.some((cell) => typeof cell === 'number')
      : style.kind !== 'text' && !holdsDates(style)
  if (!numeric || (style.kind === 'code' && !code)) return { numeric, format: asText }
  const formatValue = numberDisplay(style, cells)
  return { numeric, format: (cell) => (typeof cell === 'number' ? formatValue(cell) : asText(cell)) }
}

/** A display for each column, fitted to the first rows of the result. */
export function displayStyles(styles: readonly ColumnStyle[], rows: readonly (readonly Cell[])[]): ColumnDisplay[] {
  return styles.map((style, index) =>
    displayOf(
      style,
      rows.map((row) => row[index] ?? null),
    ),
  )
}

/** A display for each column of the rows that `query` gave. */
export function displayColumns(query: Query, schema: Schema, rows: readonly (readonly Cell[])[]): ColumnDisplay[] {
  return displayStyles(columnStyles({ query }, schema), rows)
}

/** "1 row", "2,500 rows". */
export function countRows(count: number): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? 'row' : 'rows'}`
}
