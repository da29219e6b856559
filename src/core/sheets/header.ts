import { isMissingFigure } from './blanks.ts'
import { parseDate } from './dates.ts'
import { singleLine } from './names.ts'
import { Mentions } from './notices.ts'
import { parseNumber } from './numbers.ts'
import { filledCells, type RawCell, type RawRow, textOf } from './sheet.ts'

export interface NumberedRow {
  /** From 1, as a spreadsheet shows it. */
  readonly number: number
  readonly cells: RawRow
  readonly afterGap: boolean
}

export type Kind = 'blank' | 'number' | 'date' | 'label'

export interface Header {
  /** By position. A column with no header has the empty string, or lies past the end. */
  readonly names: readonly string[]
  readonly rows: readonly RawRow[]
  /** The number of the last row above the data. */
  readonly end: number
  /** What most of each column's first cells are. */
  readonly kinds: readonly Kind[]
  readonly notices: readonly string[]
}

const maxPreambleRows = 50
const maxHeaderRows = 3

export function kindOf(cell: RawCell = ''): Kind {
  if (cell === '' || isMissingFigure(cell)) return 'blank'
  // Codes such as 0805 are data too, although they are stored as text.
  if (parseNumber(cell, '.') ?? parseNumber(cell, ',') ?? /^\d+$/.test(textOf(cell))) return 'number'
  return parseDate(textOf(cell)) ? 'date' : 'label'
}

export function figureColumns(kinds: readonly Kind[]): number[] {
  return kinds.flatMap((kind, index) => (kind === 'number' || kind === 'date' ? [index] : []))
}

export function isAllLabels(cells: RawRow): boolean {
  return filledCells(cells).every((cell) => kindOf(cell) === 'label' || kindOf(cell) === 'blank')
}

const filledCount = ({ cells }: NumberedRow) => filledCells(cells).length
const extent = (cells: RawRow) => cells.findLastIndex((cell) => cell !== '') + 1
const indent = (cells: RawRow) => cells.findIndex((cell) => cell !== '')
const widest = (rows: readonly NumberedRow[]) => Math.max(0, ...rows.map(({ cells }) => extent(cells)))

function columnKinds(rows: readonly NumberedRow[]): Kind[] {
  return Array.from({ length: widest(rows) }, (_, index) => {
    const kinds = rows.map(({ cells }) => kindOf(cells[index])).filter((kind) => kind !== 'blank')
    const counts = Map.groupBy(kinds, (kind) => kind)
    const figure = (['number', 'date'] as const).find((kind) => (counts.get(kind)?.length ?? 0) * 2 >= kinds.length)
    return kinds.length ? (figure ?? 'label') : 'blank'
  })
}

/** How many cells a full row fills. Rows count by their cells, so that many short notes do not outweigh the data. */
function usualWidth(rows: readonly NumberedRow[]): number {
  const counts = rows.map(filledCount).sort((a, b) => a - b)
  let cellsLeft = counts.reduce((sum, count) => sum + count, 0) * 0.6
  return counts.find((count) => (cellsLeft -= count) <= 0)!
}

/** Whether a full row of words is the header, and the rows above it only notes or group names. */
function outranks(row: NumberedRow, above: readonly NumberedRow[], below: readonly NumberedRow[]): boolean {
  const isDetail = ({ cells }: NumberedRow) => extent(cells) - indent(row.cells) <= 2 && filledCount(row) > 2
  const isKeyed = ({ cells }: NumberedRow) => /^#|:$/.test(textOf(cells[indent(cells)]!))
  if (above.every((earlier) => isDetail(earlier) || isKeyed(earlier))) return true
  const kinds = columnKinds(below)
  const figures = figureColumns(kinds)
  if (!figures.length || figures.some((index) => kindOf(row.cells[index]) !== 'label')) return false
  const isData = ({ cells }: NumberedRow) => figures.every((index) => kindOf(cells[index]) === kinds[index])
  if (row.afterGap && !below[0]!.afterGap) return above.length < below.length && !above.slice(1).some(isData)
  const isFullest = above.every((earlier) => filledCount(earlier) < filledCount(row) && !isData(earlier))
  return isFullest && figures.length > 1 && !hasRepeats(row.cells)
}

/** The header's fullest row or, without a header, the first row of data. */
function findMainRow(rows: readonly NumberedRow[]): number {
  const width = usualWidth(rows)
  const opening = rows.slice(0, maxPreambleRows)
  const first = Math.max(
    0,
    opening.findIndex((row) => filledCount(row) * 2 > width),
  )
  const later = opening.findIndex(
    (row, index) =>
      index > first &&
      filledCount(row) >= Math.max(width, 2) &&
      isAllLabels(row.cells) &&
      outranks(row, rows.slice(first, index), rows.slice(index + 1)),
  )
  if (later >= 0) return later
  const previous = rows[first - 1]?.cells
  const followsSparseHeader =
    previous && !rows[first]!.afterGap && filledCells(previous).length > 1 && isAllLabels(previous)
  return followsSparseHeader && !isHeaderRow(rows[first]!.cells, rows.slice(first + 1)) ? first - 1 : first
}

function hasRepeats(cells: RawRow): boolean {
  const names = filledCells(cells).map(textOf)
  return new Set(names).size < names.length
}

function isYear(cell: RawCell = ''): boolean {
  return /^(19|20)\d\d$/.test(textOf(cell))
}

function isHeaderRow(cells: RawRow, body: readonly NumberedRow[]): boolean {
  const kinds = columnKinds(body)
  const figures = figureColumns(kinds)
  if (!figures.length) {
    if (filledCells(cells).every((cell) => kindOf(cell) !== 'label' && !isYear(cell))) return false
    const others = body.filter((row) => row.cells.some((cell, index) => cell !== cells[index]))
    const recurring = cells.filter((cell, index) => cell !== '' && others.some((row) => row.cells[index] === cell))
    return recurring.length < Math.max(2, filledCells(cells).length / 2)
  }
  if (figures.some((index) => ![kinds[index], 'blank'].includes(kindOf(cells[index])))) return true
  const named = figures.filter((index) => kindOf(cells[index]) !== 'blank')
  // Years, or 1, 2, 3 and so on, head the columns of a cross-table.
  const holdsYears = (index: number) => body.filter((row) => isYear(row.cells[index])).length * 2 >= body.length
  const years = named.filter((index) => isYear(cells[index]) && !holdsYears(index))
  const counting = named.length > 3 && named.every((index, order) => textOf(cells[index]!) === `${order + 1}`)
  return years.length === named.length || (counting && kinds[0] === 'label')
}

/** In a row of group names, each name spans several columns or is the only name that its column has. */
function isGroupRow(cells: RawRow, below: RawRow): boolean {
  const filled = filledCells(cells)
  if (filled.some((cell) => kindOf(cell) === 'number' && !isYear(cell))) return false
  const isTitle = filled.length === 1 && (indent(cells) <= indent(below) || !hasRepeats(below))
  if (isTitle) return false
  if (hasRepeats(below) || indent(below) > indent(cells)) return extent(cells) - indent(below) > 1
  const spans = (cell: RawCell, index: number) =>
    !below[index] || [below[index], cells[index - 1], cells[index + 1] || cell].includes(cell)
  return cells.every((cell, index) => cell === '' || spans(cell, index))
}

/** Whether a row under the header has words where the data has figures. */
function continuesHeader(cells: RawRow, above: RawRow, kinds: readonly Kind[]): boolean {
  const figures = figureColumns(kinds)
  const labels = figures.filter((index) => kindOf(cells[index]) === 'label').map((index) => cells[index])
  if (!labels.length || !isAllLabels(cells)) return false
  if (figures.some((index) => !above[index] && cells[index])) return true
  const hasText = kinds.some((kind, index) => kind === 'label' && kindOf(cells[index]) === 'label')
  return !hasText || (new Set(labels).size > 1 && labels.length === figures.length)
}

function joinNames(rows: readonly RawRow[]): string[] {
  const width = Math.max(...rows.map(extent))
  let previous: string[] = []
  return Array.from({ length: width }, (_, index) => {
    const own = rows.map((cells) => singleLine(textOf(cells[index] ?? '')))
    const first = own.findIndex(Boolean)
    if (first < 0) return ''
    previous = own.map((part, level) => (level < first ? (previous[level] ?? '') : part))
    return [...new Set(previous.filter(Boolean))].join(' ')
  })
}

function preambleNotices(rows: readonly NumberedRow[]): string[] {
  const preamble = new Mentions()
  for (const { number, cells } of rows) preamble.add(number, filledCells(cells)[0])
  return preamble.notices('Left out as a title or notes above the table', 'row')
}

/** The header in the row that the analyst chose, or none if that is 0. */
export function chosenHeader(rows: readonly NumberedRow[], rowNumber: number): Header {
  const headerRows = rows.filter(({ number }) => number === rowNumber).map(({ cells }) => cells)
  if (rowNumber && !headerRows.length) throw new Error(`Row ${rowNumber} is empty. Choose another header row.`)
  return {
    names: rowNumber ? joinNames(headerRows) : [],
    rows: headerRows,
    end: rowNumber,
    kinds: columnKinds(rows.filter(({ number }) => number > rowNumber)),
    notices: preambleNotices(rows.filter(({ number }) => number < rowNumber)),
  }
}

/** Finds the header among a sheet's first rows that are not empty. */
export function findHeader(rows: readonly NumberedRow[]): Header {
  let top = findMainRow(rows)
  let bottom = top
  const cellsAt = (index: number) => rows[index]!.cells
  const notices: string[] = []
  const units = new Mentions()
  let dataStart = top

  if (isHeaderRow(cellsAt(top), rows.slice(top + 1))) {
    const canGrow = () => bottom - top + 1 < maxHeaderRows
    while (canGrow() && bottom + 2 < rows.length && !rows[bottom + 1]!.afterGap) {
      if (!continuesHeader(cellsAt(bottom + 1), cellsAt(bottom), columnKinds(rows.slice(bottom + 2)))) break
      bottom++
    }
    dataStart = bottom + 1
    if (bottom > top && extent(cellsAt(top)) > widest(rows.slice(top + 1))) top++
    else if (bottom === top + 1 && namesEveryColumn(cellsAt(top), cellsAt(bottom))) {
      units.add(rows[bottom]!.number, filledCells(cellsAt(bottom)).map(textOf).join(', '))
      bottom = top
    }
    const below = rows[dataStart]
    if (below && isDashesOnly(below.cells) && dataStart + 1 < rows.length) {
      units.add(below.number, filledCells(below.cells).map(textOf).join(', '))
      dataStart++
    }
    while (canGrow() && top > 0 && !rows[top]!.afterGap && isGroupRow(cellsAt(top - 1), cellsAt(top))) top--
    if (bottom > top) notices.push(`Rows ${rows[top]!.number} to ${rows[bottom]!.number} were joined into one header.`)
  } else {
    bottom = top - 1
    notices.push(`Row ${rows[top]!.number} holds data and no header was found, so the columns are numbered.`)
  }

  const headerRows = rows.slice(top, bottom + 1).map(({ cells }) => cells)
  return {
    names: headerRows.length ? joinNames(headerRows) : [],
    rows: headerRows,
    end: rows[dataStart - 1]?.number ?? 0,
    kinds: columnKinds(rows.slice(dataStart)),
    notices: [
      ...preambleNotices(rows.slice(0, top)),
      ...units.notices('Left out as units or a second header', 'row'),
      ...notices,
    ],
  }
}

/** A line under the header, or a units row whose columns have no unit. In a one-column table it is a blank value. */
function isDashesOnly(cells: RawRow): boolean {
  return cells.length > 1 && filledCells(cells).every((cell) => /^[-–—=]+$/.test(textOf(cell)))
}

function namesEveryColumn(cells: RawRow, below: RawRow): boolean {
  return !hasRepeats(cells) && below.every((cell, index) => cell === '' || Boolean(cells[index]))
}
