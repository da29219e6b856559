/** Percent columns hold fractions (12% is 0.12). Dates are `YYYY-MM-DD`, date-times `YYYY-MM-DD HH:MM:SS`. */
export const columnTypes = ['integer', 'decimal', 'money', 'percent', 'date', 'datetime', 'text'] as const
export type ColumnType = (typeof columnTypes)[number]

export type Value = string | number
/** Null is a blank. */
export type Cell = Value | null

export interface Column {
  readonly name: string
  readonly type: ColumnType
  /** Blanks are not counted, and text is counted ignoring case. */
  readonly distinctCount: number
  readonly blankCount: number
  /** The range of a number or date column that has any value. */
  readonly min?: Value
  readonly max?: Value
  /** A number column's distinct values, where they are few. */
  readonly numbers?: readonly number[]
  /** Holds letters that SQLite's NOCASE cannot fold, so it is matched and grouped through `fold()`. */
  readonly folded?: boolean
  /** The two cells of a column that answers yes or no, as typed: Y and N, TRUE and FALSE, 1 and 0. */
  readonly flag?: { readonly yes: Value; readonly no: Value }
  /** How the source shows it, as a spreadsheet's format code: `"$"#,##0.00`, `0.0%`, `dd/mm/yyyy`. */
  readonly format?: string
  /** The source writes 1.234,5. The format code is written with a decimal point all the same. */
  readonly decimalComma?: boolean
  /** Questions leave it out. */
  readonly hidden?: boolean
}

/** A many-to-one key: `key` in the owning table names one row of `table`, whose `target` column is unique. */
export interface Link {
  readonly key: string
  readonly table: string
  readonly target: string
}

export interface Table {
  readonly name: string
  readonly rowCount: number
  readonly columns: readonly Column[]
  readonly links: readonly Link[]
}

export type Schema = readonly Table[]

export function isNumeric({ type }: Pick<Column, 'type'>): boolean {
  return type === 'integer' || type === 'decimal' || type === 'money' || type === 'percent'
}

export function isDate({ type }: Pick<Column, 'type'>): boolean {
  return type === 'date' || type === 'datetime'
}
