import type { ColumnType } from '../query/schema.ts'
import type { DateOrder } from './dates.ts'
import type { DecimalMark } from './numbers.ts'

export const encodings = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'windows-1258',
  'windows-874',
  'windows-949',
  'shift_jis',
  'gb18030',
  'big5',
  'macintosh',
] as const

/** How a text file becomes cells. That holds for all its tables. */
export interface TextSettings {
  readonly encoding?: (typeof encodings)[number]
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
