import { dateToSerial, format, getFormatInfo, isValidFormat } from 'numfmt'
import type { ColumnStyle } from '../query/column-styles.ts'
import { isDate, type ColumnType } from '../query/schema.ts'

/** Quoted text, a bracket, an escape, or else the digits of a number with their decimals. */
const codeParts = /"[^"]*"|\[[^\]]*]|[\\_*].|([0#](?:[0#,]*[0#])?)(?:\.[0#?]*)?/g

export function holdsDates({ kind }: ColumnStyle): boolean {
  return isDate({ type: kind as ColumnType })
}

/** The source's format code, unless it is unreadable or made for another kind of value. */
export function usableCode(style: ColumnStyle): string | undefined {
  const { format: code, kind } = style
  if (!code || kind === 'text' || !isValidFormat(code)) return undefined
  const { isDate, isPercent, isText } = getFormatInfo(code)
  return !isText && isDate === holdsDates(style) && isPercent === (kind === 'percent') ? code : undefined
}

/** A number's format code with at least so many decimals. */
export function withDecimals(code: string, count: number): string {
  const { type, maxDecimals } = getFormatInfo(code)
  if (count <= maxDecimals || type === 'scientific' || type === 'fraction') return code
  return code.replace(codeParts, (part, whole?: string) => (whole ? `${whole}.${'0'.repeat(count)}` : part))
}

/** A total is longer than the cells, and needs the thousands separators that they did without. */
export function withSeparators(code: string): string {
  if (!['number', 'currency'].includes(getFormatInfo(code).type)) return code
  return code.replace(codeParts, (part, whole?: string) => (whole === '0' ? `#,##${part}` : part))
}

/** Undefined where the code would show nothing of the number, or not that it is negative. */
export function formatNumber(code: string, value: number, decimalComma?: boolean): string | undefined {
  const options = { locale: decimalComma ? 'de' : 'en', nbsp: false }
  const text = format(code, value, options).trim()
  if (value === 0) return text || undefined
  const showsValue = text !== format(code, Math.sign(value) * 1e-30, options).trim() && /[1-9]/.test(text)
  return showsValue && (value > 0 || text !== format(code, -value, options).trim()) ? text : undefined
}

/** A spreadsheet's number for a date. Spreadsheets disagree about the days before March 1900. */
export function dateSerial(cell: string): number | undefined {
  if (!/^\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?$/.test(cell) || cell < '1900-03') return undefined
  return dateToSerial(cell.split(/\D/).map(Number))
}

export function formatDate(code: string, cell: string): string {
  const serial = dateSerial(cell)
  return serial === undefined ? cell : format(code, serial, { nbsp: false })
}
