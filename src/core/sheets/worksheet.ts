import * as XLSX from '@e965/xlsx'
import { Mentions } from './notices.ts'
import { describeFormat, numberReader } from './number-formats.ts'
import type { OnProgress } from './read-file.ts'
import { cleanText, type RawCell, type Sheet } from './sheet.ts'
import { checkCellCount } from './workbook-limits.ts'

const rowsPerReport = 1000

/** Gathers one sheet's cells from SheetJS, in one piece or in several runs of rows. */
export class WorksheetReader {
  cellCount = 0
  readonly #name: string
  readonly #from1904: boolean
  readonly #rows: RawCell[][] = []
  readonly #numberReaders = new Map<string, (value: number) => RawCell>()
  /** For each column, how many of its numbers have each format code. */
  readonly #formatCounts: Map<string, number>[] = []
  readonly #errors = new Mentions()
  readonly #uncalculated = new Mentions()
  /** By address, because every run of an xlsx sheet's rows brings them all. */
  readonly #merges = new Map<string, XLSX.Range>()

  constructor(name: string, from1904: boolean) {
    this.#name = name
    this.#from1904 = from1904
  }

  add(worksheet: XLSX.WorkSheet): void {
    for (const range of worksheet['!merges'] ?? []) this.#merges.set(XLSX.utils.encode_range(range), range)
    const source: (XLSX.CellObject[] | undefined)[] = worksheet['!data'] ?? []
    source.forEach((cells = [], r) => {
      const row = Array.from(cells, (cell, c) => this.#readCell(cell, r, c))
      row.length = row.findLastIndex((cell) => cell !== '') + 1
      if (row.length) this.#rows[r] = row
      this.cellCount += row.length
      // One far-off cell asks for room for all those before it.
      checkCellCount(Math.max(this.cellCount, r))
    })
  }

  finish(onProgress: OnProgress): Sheet {
    const rows = Array.from(this.#rows, (row = []) => row)
    const merged = fillMergedCells(rows, this.#merges.values())
    const notices = [
      ...this.#errors.notices('Errors were stored as blanks', 'cell'),
      ...this.#uncalculated.notices(
        'Formulas with no saved result are blank until the workbook is saved again',
        'cell',
      ),
      ...merged.notices('Text merged over several rows was repeated in each', 'cell'),
    ]
    const formats = this.#formatCounts.map((counts) => describeFormat([...counts].sort((a, b) => b[1] - a[1])[0]![0]))
    function* watchedRows(): Generator<RawCell[]> {
      for (let index = 0; index < rows.length; index++) {
        if (index % rowsPerReport === 0) onProgress(index / rows.length)
        yield rows[index]!
      }
    }
    return { name: this.#name, notices, formats, rows: watchedRows }
  }

  #readCell(cell: XLSX.CellObject | undefined, r: number, c: number): RawCell {
    if (!cell) return ''
    if (cell.t === 'e') this.#errors.add(XLSX.utils.encode_cell({ r, c }))
    else if (cell.t === 'z' || cell.v === undefined) {
      if (cell.f) this.#uncalculated.add(XLSX.utils.encode_cell({ r, c }))
    } else if (typeof cell.v === 'number') return this.#readNumber(cell.v, String(cell.z ?? 'General'), c)
    else if (typeof cell.v === 'boolean') return cell.v ? 'TRUE' : 'FALSE'
    else return cleanText(String(cell.v))
    return ''
  }

  #readNumber(value: number, format: string, column: number): RawCell {
    const counts = (this.#formatCounts[column] ??= new Map())
    counts.set(format, (counts.get(format) ?? 0) + 1)
    if (!this.#numberReaders.has(format)) this.#numberReaders.set(format, numberReader(format, this.#from1904))
    return this.#numberReaders.get(format)!(value)
  }
}

/** A label merged down a column belongs to each row. A number stays in one, or its sum would grow. */
function fillMergedCells(rows: RawCell[][], merges: Iterable<XLSX.Range>): Mentions {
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
