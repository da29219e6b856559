import * as XLSX from '@e965/xlsx'
import type { ColumnType } from '../query/schema.ts'
import { serialToIso } from './dates.ts'
import type { RawCell, SheetFormat } from './sheet.ts'

function clockTime(days: number): string {
  const seconds = Math.round(Math.abs(days) * 86_400)
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
  return (days < 0 ? '-' : '') + parts.map((part) => String(part).padStart(2, '0')).join(':')
}

/** What a workbook's number means under a format code: a date, a time, a zero-padded code or an amount. */
export function numberReader(format: string, from1904: boolean): (value: number) => RawCell {
  const plain = (value: number): RawCell => ({ value, type: 'decimal' })
  const symbols = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, '')
  if (XLSX.SSF.is_date(format)) {
    if (!/[dy]|mmm/i.test(symbols)) return clockTime
    // Whole days recur, and one text then serves all their cells.
    const days = new Map<number, RawCell>()
    return (value) => {
      const cell = days.get(value) ?? serialToIso(value, from1904) ?? plain(value)
      if (Number.isInteger(value)) days.set(value, cell)
      return cell
    }
  }
  if (/^00[0\\ -]*$/.test(format)) {
    return (value) => (Number.isInteger(value) ? XLSX.SSF.format(format, value) : plain(value))
  }
  if (symbols.includes('%')) return (value) => ({ value, type: 'percent' })
  // In [$€-407] the first $ only opens the code, and [$-409] names no currency.
  const [, named, sign] = /\[\$([^-\]]+)|(?<![[_])(\p{Sc})/u.exec(format) ?? []
  const currency = (named ?? sign)?.trim()
  return currency ? (value) => ({ value, type: 'money', currency }) : plain
}

/** Spreadsheets show these as the reader's system does, so the codes say nothing of the source. */
const systemDates = /^m\/d\/yy( h:mm)?$|^\[\$-(F800|x-sysdate)\]/i

/** A format code with the types of column that it can show. */
export function describeFormat(format: string): SheetFormat {
  const example = numberReader(format, false)(40_000)
  function types(): ColumnType[] {
    if (typeof example !== 'string')
      return example.type === 'decimal' ? ['integer', 'decimal', 'money'] : [example.type]
    if (!XLSX.SSF.is_date(format) || example.includes(':')) return []
    return /h+:m/i.test(format) ? ['date', 'datetime'] : ['date']
  }
  return { code: /^(General|@)$/i.test(format) || systemDates.test(format) ? undefined : format, types: types() }
}
