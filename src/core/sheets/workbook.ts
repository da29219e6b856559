import { readFileSync } from 'node:fs'
import * as XLSX from '@e965/xlsx'
import * as codepages from '@e965/xlsx/dist/cpexcel.full.mjs'
import { numberReader } from './number-formats.ts'
import { Mentions, quote } from './notices.ts'
import type { SheetFile } from './read-file.ts'
import { cleanText, type RawCell, type Sheet } from './sheet.ts'
import { checkWorkbookSize } from './workbook-size.ts'

XLSX.set_cptable(codepages)

const excelRowCount = 1_048_576

function readSheet(name: string, worksheet: XLSX.WorkSheet, from1904: boolean): Sheet {
  const readers = new Map<string, (value: number) => RawCell>()
  function readNumber(value: number, format: string): RawCell {
    if (!readers.has(format)) readers.set(format, numberReader(format, from1904))
    return readers.get(format)!(value)
  }

  const errors = new Mentions()
  const uncalculated = new Mentions()
  function readCell(cell: XLSX.CellObject | undefined, r: number, c: number): RawCell {
    if (!cell) return ''
    if (cell.t === 'e') errors.add(XLSX.utils.encode_cell({ r, c }))
    else if (cell.t === 'z' || cell.v === undefined) {
      if (cell.f) uncalculated.add(XLSX.utils.encode_cell({ r, c }))
    } else if (typeof cell.v === 'number') return readNumber(cell.v, String(cell.z ?? 'General'))
    else if (typeof cell.v === 'boolean') return cell.v ? 'TRUE' : 'FALSE'
    else return cleanText(String(cell.v))
    return ''
  }

  const source: (XLSX.CellObject[] | undefined)[] = worksheet['!data'] ?? []
  const rows = Array.from(source, (cells = [], r) => {
    const row = Array.from(cells, (cell, c) => readCell(cell, r, c))
    row.length = row.findLastIndex((cell) => cell !== '') + 1
    return row
  })
  const merged = fillMergedCells(rows, worksheet['!merges'] ?? [])
  const notices = [
    ...errors.notices('Errors were stored as blanks', 'cell'),
    ...uncalculated.notices('Formulas with no saved result are blank until the workbook is saved again', 'cell'),
    ...merged.notices('Text merged over several rows was repeated in each', 'cell'),
  ]
  return { name, notices, rows: () => rows }
}

/** A label merged down a column belongs to each row. A number stays in one, or its sum would grow. */
function fillMergedCells(rows: RawCell[][], merges: readonly XLSX.Range[]): Mentions {
  const filled = new Mentions()
  for (const range of merges) {
    const { r: top, c: column } = range.s
    const label = rows[top]?.[column]
    if (!label || typeof label !== 'string') continue
    const below = rows.slice(top + 1, range.e.r + 1).filter((row) => row.length)
    for (const row of below) {
      while (row.length < column) row.push('')
      row[column] = label
    }
    if (below.length) filled.add(XLSX.utils.encode_range(range))
  }
  return filled
}

function parseWorkbook(path: string): XLSX.WorkBook {
  const bytes = readFileSync(path)
  try {
    return XLSX.read(bytes, {
      dense: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      sheetStubs: true,
      sheetRows: excelRowCount,
    })
  } catch (cause) {
    throw new Error(
      /password|encrypt/i.test(String(cause))
        ? 'The workbook is protected by a password. Save a copy without one.'
        : 'It is damaged, cut short or not a workbook. Open it in a spreadsheet program and save it again.',
      { cause },
    )
  }
}

export async function readWorkbook(path: string, zipped: boolean): Promise<SheetFile> {
  await checkWorkbookSize(path, zipped)
  const { SheetNames, Sheets, Workbook } = parseWorkbook(path)
  const sheets: Sheet[] = []
  const notices: string[] = []
  for (const [index, name] of SheetNames.entries()) {
    const worksheet = Sheets[name]
    if (Workbook?.Sheets?.[index]?.Hidden) notices.push(`The hidden sheet ${quote(name)} was left out.`)
    else if (!worksheet) throw new Error(`The sheet ${quote(name)} is damaged. Open the workbook and save it again.`)
    else if (worksheet['!type'] === 'chart') notices.push(`The chart ${quote(name)} was left out.`)
    else sheets.push(readSheet(name, worksheet, Boolean(Workbook?.WBProps?.date1904)))
  }
  return { sheets, notices }
}
