import * as XLSX from '@e965/xlsx'
import { serialToIso } from './dates.ts'
import { detach } from './sheet.ts'
import { checkCellCount } from './workbook-limits.ts'

const phantomDay = 60
const daysFrom1900To1904 = 1462

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`:${name}=["']([^"']*)`).exec(tag)?.[1]
}

export function repeats(tag: string, of: 'rows' | 'columns'): number {
  return (tag.includes('-repeated') && Number(attribute(tag, `number-${of}-repeated`))) || 1
}

/** SheetJS makes an object of each repeat of a cell, and a few bytes can ask for billions. */
function checkRepeats(content: string): void {
  let rowCount = 1
  let cellCount = 0
  for (const [tag, kind] of content.matchAll(/<table:(table-row|table-cell|covered-table-cell)(?=[\s/>])[^<>]*>/g)) {
    if (kind === 'table-row') rowCount = repeats(tag, 'rows')
    else if (kind === 'covered-table-cell') cellCount += repeats(tag, 'columns')
    else if (!tag.endsWith('/>')) cellCount += rowCount * repeats(tag, 'columns')
  }
  checkCellCount(cellCount)
}

/** A number, date or truth value needs no text beside it, but SheetJS skips one whose tag closes itself. */
function withClosingTags(content: string): string {
  return content.replace(
    /<table:table-cell\s[^<>]*office:value-type=["'](?!string|void)[^<>]*\/>/g,
    (tag) => `${tag.slice(0, -'/>'.length)}></table:table-cell>`,
  )
}

/** Whether each sheet is hidden, in order. That is a property of its style, which SheetJS does not read. */
function hiddenSheets(content: string): boolean[] {
  const hidingStyles = content
    .matchAll(/(<style:style\s[^<>]*>)\s*<style:table-properties\s[^<>]*:display=["']false/g)
    .map(([, tag]) => attribute(tag!, 'name'))
    .toArray()
  return content
    .matchAll(/<table:table\s[^<>]*>/g)
    .map(([tag]) => hidingStyles.includes(attribute(tag, 'style-name')))
    .toArray()
}

function mendCell(cell: XLSX.CellObject, from1904: boolean): void {
  if (typeof cell.v === 'string') cell.v = detach(cell.v)
  if (cell.t !== 'n') return
  // To make room for Excel's 29 February 1900, SheetJS counts a day short. It does so up to the 27th only.
  const days = Number(cell.v) + (from1904 ? daysFrom1900To1904 : 0)
  const format = String(cell.z)
  if (days < phantomDay + 1 && format.includes('y') && XLSX.SSF.is_date(format))
    cell.v = serialToIso(days + Number(days < phantomDay) - daysFrom1900To1904, true) ?? cell.v
}

/** Has SheetJS `parse` an ods file's content, a character a byte, and puts right what it misreads. */
export function readContent(content: string, parse: (content: Buffer) => XLSX.WorkBook): XLSX.WorkBook {
  const closed = withClosingTags(content)
  checkRepeats(closed)
  const workbook = parse(Buffer.from(closed, 'latin1'))
  const from1904 = Boolean(workbook.Workbook?.WBProps?.date1904)
  for (const worksheet of Object.values(workbook.Sheets)) {
    worksheet['!data']?.forEach((row) => row.forEach((cell) => mendCell(cell, from1904)))
  }
  const Sheets = hiddenSheets(content).map((hidden) => ({ Hidden: hidden ? (1 as const) : (0 as const) }))
  return { ...workbook, Workbook: { ...workbook.Workbook, Sheets } }
}
