import type { ColumnType } from '../query/schema.ts'

/** What is written with a number's digits. */
export interface Decoration {
  /** A currency, with the space that sets it off. */
  readonly prefix?: string
  readonly suffix?: string
  readonly isGrouped: boolean
  readonly isBracketed: boolean
  readonly isScientific: boolean
}

/** A number with what its format, or the way that it is written, says about it. */
export interface NumberCell {
  readonly value: number
  readonly type: 'decimal' | 'money' | 'percent'
  readonly currency?: string
  /** Only a number that was written as text has these two. */
  readonly decimals?: number
  readonly decoration?: Decoration
}

/** A cell before its column has a type. Text is trimmed, and a blank is the empty string. */
export type RawCell = string | NumberCell
export type RawRow = readonly RawCell[]

export interface SheetFormat {
  readonly code?: string
  /** The types of column that the code can show. */
  readonly types: readonly ColumnType[]
}

export interface Sheet {
  /** Absent in a text file. */
  readonly name?: string
  /** Absent in a workbook. */
  readonly separator?: string
  readonly notices: readonly string[]
  /** In a workbook, the format that most of a column's numbers and dates have, by position. */
  readonly formats?: readonly (SheetFormat | undefined)[]
  /** Every row from the first, empty ones included. Each call starts again. */
  rows(): Iterable<RawRow>
}

export const maxColumns = 2000

export function textOf(cell: RawCell): string {
  if (typeof cell === 'string') return cell
  return cell.type === 'percent'
    ? `${Number((cell.value * 100).toPrecision(15))}%`
    : `${cell.currency ?? ''}${cell.value}`
}

/** Whether trimming is all that `cleanText` would do, to the text or to any part of it. */
export function isPlainText(text: string): boolean {
  return (
    !/[\u0300-\uffff\0\u00a0]/.test(text) || (!/[\0\ufeff\u00a0\u202f]/.test(text) && text.normalize('NFC') === text)
  )
}

/** Text that looks the same is stored the same. */
export function cleanText(text: string): string {
  if (isPlainText(text)) return text.trim()
  return text
    .replace(/[\0\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .normalize('NFC')
    .trim()
}

/** A cell is a slice of a file's text, and keeps all of that text in memory. This copy does not. */
export function detach(text: string): string {
  return text.length > 12 ? Buffer.from(text).toString() : text
}

export function filledCells(row: RawRow): RawCell[] {
  return row.filter((cell) => cell !== '')
}
