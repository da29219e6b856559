import type { Cell, Column } from '../query/schema.ts'
import { freeName, nameKey } from '../query/sql-text.ts'
import { Body } from './body.ts'
import { type CellFacts, FactBook } from './cell-facts.ts'
import { type ChosenColumn, chosenColumn } from './chosen-types.ts'
import { ColumnSurvey } from './column-survey.ts'
import { findHabits, typeColumn, type TypedColumn } from './column-types.ts'
import type { DateOrder } from './dates.ts'
import { chosenHeader, findHeader, type Header, type NumberedRow } from './header.ts'
import { Mentions } from './notices.ts'
import type { Settings } from './settings.ts'
import { maxColumns, type RawRow, type Sheet } from './sheet.ts'

const openingRowCount = 100
/** The types are reviewed after this many rows, after `reviewSpacing` times as many, and so on, and at the end. */
const firstReviewRowCount = 1000
const reviewSpacing = 4

export interface TableColumn extends Pick<Column, 'name' | 'type' | 'format' | 'decimalComma'> {
  readonly dateOrder?: DateOrder
}

export interface TypedTable {
  readonly columns: readonly TableColumn[]
  readonly rowCount: number
  /** A guess about the header, a date order or a decimal mark needs the analyst's eye. */
  readonly isAmbiguous: boolean
  /** The cells that a chosen type blanks or changes. */
  readonly losses: readonly string[]
  readonly notices: readonly string[]
  /** The sheet's first rows that are not empty, as written. */
  readonly opening: readonly NumberedRow[]
}

export interface PlacedColumn extends TypedColumn {
  /** Which cell of a row is the column's. */
  readonly position: number
}

export interface RowReceiver {
  /** Every row follows, from the first. Those that came before are void. */
  start(columns: readonly PlacedColumn[]): void
  add(row: readonly CellFacts[]): void
}

function* filledRows(sheet: Sheet): Generator<NumberedRow> {
  let number = 0
  let afterGap = false
  for (const cells of sheet.rows()) {
    number++
    const extent = cells.findLastIndex((cell) => cell !== '') + 1
    if (extent > maxColumns) {
      throw new Error(`Row ${number} has ${extent} columns, and the limit is ${maxColumns}. Remove some columns.`)
    }
    if (extent) yield { number, cells, afterGap }
    afterGap = !extent
  }
}

/** The columns that have a header or a value, each with a name of its own. */
function nameColumns(header: Header, surveys: readonly ColumnSurvey[]) {
  const reserved = [...header.names]
  const used = new Set<string>()
  const unnamed = new Mentions()
  const repeated = new Mentions()
  const positions = Array.from({ length: Math.max(header.names.length, surveys.length) }, (_, position) => position)
  const columns = positions
    .filter((position) => header.names[position] || surveys[position]?.filledCount)
    .map((position) => {
      const written = header.names[position]
      const isFree = written && !used.has(nameKey(written))
      const name = isFree ? written : freeName(written || `Column ${position + 1}`, reserved)
      reserved.push(name)
      used.add(nameKey(name))
      if (!isFree && header.rows.length) (written ? repeated : unnamed).add(position + 1, name)
      return { name, position, survey: surveys[position] ?? new ColumnSurvey() }
    })
  const notices = [
    ...unnamed.notices('Named for want of a header', 'column'),
    ...repeated.notices('Renamed because the header is repeated', 'column'),
  ]
  return { columns, notices }
}

function tableColumn(
  { name, type, dateOrder, decimalComma, format, position }: PlacedColumn,
  sheet: Sheet,
): TableColumn {
  const inWorkbook = sheet.formats?.[position]
  const code = inWorkbook?.types.includes(type) ? inWorkbook.code : format
  return {
    name,
    type,
    ...(dateOrder && { dateOrder }),
    ...(code && { format: code }),
    ...(decimalComma && { decimalComma }),
  }
}

/** The columns as the rows so far show them. */
function typeColumns(header: Header, { surveys }: Body, sheet: Sheet, settings: Settings) {
  const habits = findHabits(surveys, sheet.separator, settings)
  const named = nameColumns(header, surveys)
  const columns = named.columns.map(({ name, position, survey }): PlacedColumn => {
    const chosen = settings.columns?.find((column) => column.name === name)
    const type = chosen?.type ?? (chosen?.dateOrder && (survey.dates.timed ? 'datetime' : 'date'))
    return { position, ...(type ? chosenColumn(chosen!, type, survey, habits) : typeColumn(name, survey, habits)) }
  })
  return { columns, notices: named.notices }
}

export function typedCell(row: readonly CellFacts[], { position, convert }: PlacedColumn): Cell {
  const facts = row[position]
  return facts?.cell ? convert(facts) : null
}

export function isEmpty(sheet: Sheet): boolean {
  return !filledRows(sheet).some(() => true)
}

/**
 * Finds the table of a sheet that is not empty and types its columns, in flat memory. Every row has a say in the
 * types, but one reading is enough for most sheets: rows go to the receiver under the types that the first ones show,
 * and are read again only if later ones disprove those.
 */
export function extractTable(sheet: Sheet, settings: Settings, receiver: RowReceiver): TypedTable {
  const { headerRow } = settings
  const opening = filledRows(sheet)
    .take(openingRowCount + (headerRow ?? 0))
    .toArray()
  const header = headerRow === undefined ? findHeader(opening) : chosenHeader(opening, headerRow)
  let rules: string | undefined
  let givenCount = 0
  let nextReview = firstReviewRowCount
  const book = new FactBook(Math.max(header.names.length, header.kinds.length))
  const body: Body = new Body(header, book, sheet.separator !== undefined, (cells) => {
    if (rules !== undefined) give(cells)
    if (body.rowCount < nextReview) return
    nextReview *= reviewSpacing
    review()
  })

  function give(cells: RawRow): void {
    receiver.add(book.of(cells))
    givenCount++
  }
  function dataRows(): Iterable<NumberedRow> {
    return filledRows(sheet)
      .filter(({ number }) => number > header.end && !body.skipped.has(number))
      .take(body.rowCount)
  }
  function review() {
    const typed = typeColumns(header, body, sheet, settings)
    const newRules = JSON.stringify(typed.columns.map(({ position, name, type, rule }) => [position, name, type, rule]))
    if (newRules === rules && givenCount === body.rowCount) return typed
    rules = newRules
    givenCount = 0
    receiver.start(typed.columns)
    for (const { cells } of dataRows()) give(cells)
    return typed
  }

  body.read(filledRows(sheet))
  const { columns, notices } = review()
  const audited = columns.filter((column): column is ChosenColumn & PlacedColumn => 'audit' in column)
  for (const { number, cells } of audited.length ? dataRows() : []) {
    for (const { position, audit } of audited) if (cells[position]) audit(book.of(cells)[position]!, number)
  }

  return {
    columns: columns.map((column) => tableColumn(column, sheet)),
    rowCount: body.rowCount,
    isAmbiguous: (headerRow === undefined && !header.rows.length) || columns.some((column) => column.isAmbiguous),
    losses: audited.flatMap((column) => column.losses()),
    notices: [
      ...sheet.notices,
      ...header.notices,
      ...notices,
      ...body.notices(),
      ...(body.rowCount ? [] : ['The table has a header but no rows.']),
      ...columns.flatMap((column) => column.notices),
    ],
    opening,
  }
}
