import type { FactBook } from './cell-facts.ts'
import { ColumnSurvey } from './column-survey.ts'
import { figureColumns, type Header, isAllLabels, kindOf, type NumberedRow } from './header.ts'
import { Mentions, quote } from './notices.ts'
import { filledCells, type RawRow, textOf } from './sheet.ts'
import { totalWord } from './totals.ts'

const maxNoteRows = 50
const statisticWord = /^(?:average|avg|mean|median|min|minimum|max|maximum|count):?$/i
const noteStart =
  /^(?:[*#©†`]|\(?\d+ (?:rows?|records?)\b|(?:sources?|notes?) ?:|(?:report|generated|exported|printed|created|copyright|end of) )/i

/** Is given the rows under the header once: decides which are data, and surveys their columns. */
export class Body {
  readonly surveys: ColumnSurvey[] = []
  /** The numbers of the rows that are not data. */
  readonly skipped = new Set<number>()
  rowCount = 0

  readonly #header: Header
  readonly #book: FactBook
  readonly #figures: readonly number[]
  readonly #width: number
  /** Where a row may be called a total: any column but the later ones of numbers. */
  readonly #labelColumns: readonly number[]
  readonly #isDelimited: boolean
  readonly #mentions = {
    totals: new Mentions(),
    keptTotals: new Mentions(),
    headers: new Mentions(),
    notes: new Mentions(),
    short: new Mentions(),
  }
  /** Rows that are notes or a total if the table ends here, and data if more data follows. */
  #pending: NumberedRow[] = []
  /** A first row named like a total, which only the rows below it can confirm. */
  #openingTotal?: NumberedRow
  #previous: RawRow = []
  #groupRowCount = 0
  #gapCount = 0
  #afterTotal = false
  #otherTable?: string
  readonly #onData: (cells: RawRow) => void

  /** `onData` is given each row that is data, in order. An opening total is not among them, even if it is kept. */
  constructor(header: Header, book: FactBook, isDelimited: boolean, onData: (cells: RawRow) => void) {
    this.#header = header
    this.#book = book
    this.#figures = figureColumns(header.kinds)
    this.#width = Math.max(header.names.filter(Boolean).length, header.kinds.filter((kind) => kind !== 'blank').length)
    this.#labelColumns = [...header.kinds.keys()].filter(
      (index) => header.kinds[index] !== 'number' || index <= this.#figures[0]!,
    )
    this.#isDelimited = isDelimited
    this.#onData = onData
  }

  read(rows: Iterable<NumberedRow>): void {
    for (const row of rows) {
      if (row.number > this.#header.end) this.#read(row)
      if (this.#otherTable) break
    }
    this.#closeTable()
    if (!this.#openingTotal) return
    if (this.#addsUp(this.#openingTotal.cells)) return this.#skipTotal(this.#openingTotal)
    this.skipped.delete(this.#openingTotal.number)
    this.#keepHeld(this.#openingTotal)
  }

  notices(): string[] {
    const { totals, keptTotals, headers, notes, short } = this.#mentions
    return [
      ...totals.notices('Left out as totals, which would be counted twice', 'row'),
      ...keptTotals.notices('Named like a total but kept as data, so check that sums do not count it twice', 'row'),
      ...headers.notices('Left out as a repeat of the header', 'row'),
      ...notes.notices('Left out as notes below the table', 'row'),
      ...short.notices('Cells are missing at the end, and were stored as blanks', 'row'),
      ...(this.#otherTable ? [this.#otherTable] : []),
    ]
  }

  #read(row: NumberedRow): void {
    const { cells } = row
    if (this.#repeatsHeader(cells)) {
      this.#closeTable()
      this.#skip(row, this.#mentions.headers)
    } else if (this.#startsAnotherTable(row)) {
      this.#otherTable =
        `Left out as another table: row ${row.number} (${quote(filledCells(cells)[0]!)}) and all below it. ` +
        'Move it to a sheet of its own to import it.'
    } else if (this.#totalLabel(cells) !== undefined) {
      if (!this.#pending.some((held) => held.afterGap)) this.#keepPending()
      if (!this.rowCount && !this.#openingTotal) {
        this.#openingTotal = row
        this.skipped.add(row.number)
      } else if (this.#addsUp(cells)) this.#skipTotal(row)
      else this.#hold(row)
    } else if (this.#afterTotal && statisticWord.test(textOf(filledCells(cells)[0]!))) {
      this.#skipTotal(row)
    } else if (this.#isSparse(cells)) {
      this.#hold(row)
    } else {
      this.#keepPending()
      if (this.#lacksLabel(cells) && this.#sumsEveryFigure(cells)) this.#hold(row)
      else this.#keep(row)
    }
  }

  #repeatsHeader(cells: RawRow): boolean {
    return (
      this.#width > 1 &&
      this.#header.rows.some((names) => names.every((name, index) => textOf(name) === textOf(cells[index] ?? '')))
    )
  }

  #startsAnotherTable({ cells, afterGap }: NumberedRow): boolean {
    const titled = this.#afterTotal || this.#pending.some((row) => row.afterGap)
    if (!(afterGap || titled) || !this.rowCount || this.#isDoubleSpaced() || !isAllLabels(cells)) return false
    const labels = this.#figures.filter((index) => kindOf(cells[index]) === 'label').map((index) => cells[index])
    return filledCells(cells).length > 1 && new Set(labels).size >= (titled ? 1 : 2)
  }

  #isDoubleSpaced(): boolean {
    return this.#gapCount > 1 && this.#gapCount * 2 > this.rowCount
  }

  /** Few cells, and no figure where figures belong. */
  #isSparse(cells: RawRow): boolean {
    let filledCount = 0
    for (const cell of cells) if (cell !== '' && ++filledCount * 2 > this.#width) return false
    return this.#figures.every((index) => kindOf(cells[index]) !== this.#header.kinds[index])
  }

  /** The cell that calls a row a total. */
  #totalLabel(cells: RawRow): string | undefined {
    if (!this.#figures.length) return undefined
    const facts = this.#book.of(cells)
    const position = this.#labelColumns.find((index) => facts[index]?.namesTotal)
    if (position === undefined) return undefined
    const label = textOf(cells[position]!)
    // "Total Wine" is a supplier if the row is filled in like any other.
    const isOrdinary = this.#otherText(cells, label).length > 0 && !this.#hasNewBlanks(cells)
    return isOrdinary && !totalWord.test(label) ? undefined : label
  }

  #otherText(cells: RawRow, label: string): RawRow {
    return cells.filter((cell) => cell !== label && ['label', 'date'].includes(kindOf(cell)))
  }

  /** In a row such as Peru, Total, 100, the word is one value of a column, and questions may ask for it. */
  #isCategory(cells: RawRow, label: string): boolean {
    return !this.#hasNewBlanks(cells) && this.#otherText(cells.slice(0, cells.indexOf(label)), label).length > 0
  }

  #hasNewBlanks(cells: RawRow): boolean {
    return this.#previous.some((cell, index) => cell !== '' && !cells[index])
  }

  #lacksLabel(cells: RawRow): boolean {
    const first = this.#header.kinds.findIndex((kind) => kind !== 'blank')
    return !cells[first] && this.rowCount > 1 && this.surveys[first]?.filledCount === this.rowCount
  }

  #sumsEveryFigure(cells: RawRow): boolean {
    return cells.every((cell, index) => cell === '' || this.surveys[index]?.numbers.isSum(cell))
  }

  #addsUp(cells: RawRow): boolean {
    const label = this.#totalLabel(cells)!
    if (this.#isCategory(cells, label)) return false
    const isPlain = totalWord.test(label) || this.#hasNewBlanks(cells)
    if (!isPlain && this.#groupRowCount < 2 && !this.#afterTotal) return false
    return cells.some((cell, index) => cell !== '' && this.surveys[index]?.numbers.isSum(cell))
  }

  /** At the foot of a table, a total may be rounded, stale or an average. Total the oil company is none of these. */
  #isClosingTotal({ cells }: NumberedRow): boolean {
    if (this.#lacksLabel(cells) && this.#sumsEveryFigure(cells)) return true
    const label = this.#totalLabel(cells)
    if (label === undefined || !this.rowCount || this.#isCategory(cells, label)) return false
    const isLarger = cells.some((cell, index) => this.surveys[index]?.numbers.exceedsAll(cell))
    const isSparser = this.#hasNewBlanks(cells)
    return totalWord.test(label) ? isLarger || isSparser : isLarger && isSparser
  }

  #isNote({ cells, afterGap }: NumberedRow): boolean {
    if (!this.#isSparse(cells)) return false
    const isSetOff = this.#afterTotal || (afterGap && this.rowCount > 0 && !this.#isDoubleSpaced())
    return isSetOff || noteStart.test(textOf(filledCells(cells)[0]!))
  }

  #closeTable(): void {
    const pending = this.#pending.splice(0)
    const breaksColumn = ({ cells }: NumberedRow) =>
      this.#isSparse(cells) && this.#figures.some((index) => kindOf(cells[index]) === 'label')
    let inNotes = pending.some(breaksColumn) && !pending.some((row) => this.#isNote(row))
    for (const row of pending) {
      inNotes ||= this.#isNote(row)
      if (this.#isClosingTotal(row)) this.#skipTotal(row)
      else if (inNotes || breaksColumn(row)) this.#skip(row, this.#mentions.notes)
      else this.#keepHeld(row)
    }
  }

  #hold(row: NumberedRow): void {
    if (this.#pending.push(row) > maxNoteRows) this.#keepHeld(this.#pending.shift()!)
  }

  #keepPending(): void {
    if (this.#pending.length) for (const row of this.#pending.splice(0)) this.#keepHeld(row)
  }

  #keepHeld(row: NumberedRow): void {
    const label = this.#totalLabel(row.cells)
    if (label !== undefined && (totalWord.test(label) || this.#hasNewBlanks(row.cells))) {
      this.#mentions.keptTotals.add(row.number, label)
    }
    this.#keep(row)
  }

  #keep({ cells, number, afterGap }: NumberedRow): void {
    while (this.surveys.length < cells.length) this.surveys.push(new ColumnSurvey())
    const facts = this.#book.of(cells)
    for (let index = 0; index < cells.length; index++) this.surveys[index]!.add(facts[index]!, number)
    if (this.#isDelimited && cells.length < this.#header.names.length) this.#mentions.short.add(number)
    if (afterGap) this.#gapCount++
    this.rowCount++
    this.#groupRowCount++
    this.#afterTotal = false
    this.#previous = cells
    if (number !== this.#openingTotal?.number) this.#onData(cells)
  }

  #skipTotal(row: NumberedRow): void {
    this.#skip(row, this.#mentions.totals)
    for (const { numbers } of this.surveys) numbers.startGroup()
    this.#groupRowCount = 0
    this.#afterTotal = true
  }

  #skip({ number, cells }: NumberedRow, mentions: Mentions): void {
    this.skipped.add(number)
    mentions.add(number, filledCells(cells)[0])
  }
}
