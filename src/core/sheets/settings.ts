import type { ColumnType } from '../query/schema.ts'
import type { Encoding } from '../query/encodings.ts'
import type { DateOrder } from './dates.ts'
import type { DecimalMark } from './numbers.ts'

/** How a text file becomes cells. That holds for all its tables. */
export interface TextSettings {
  readonly encoding?: Encoding
  readonly separator?: string
}

export interface ColumnSettings {
  readonly name: string
  readonly type?: ColumnType
  readonly dateOrder?: DateOrder
}

/** What the analyst chose about reading one table. Whatever is absent is detected. */
export interface Settings extends TextSettings {
  /** From 1, as a spreadsheet shows it. 0 means that there is no header. */
  readonly headerRow?: number
  /** These two settle the columns whose cells can be read both ways. */
  readonly dateOrder?: DateOrder
  readonly decimalMark?: DecimalMark
  readonly columns?: readonly ColumnSettings[]
}
