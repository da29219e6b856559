import type { Cell, Column } from '../query/schema.ts'
import { freeName, nameKey } from '../query/sql-text.ts'
import { Body } from './body.ts'
import { type ChosenColumn, chosenColumn } from './chosen-types.ts'
import { ColumnSurvey } from './column-survey.ts'
import { findHabits, typeColumn, type TypedColumn } from './column-types.ts'
import type { DateOrder } from './dates.ts'
import { chosenHeader, findHeader, type Header, type NumberedRow } from './header.ts'
import { Mentions } from './notices.ts'
import type { Settings } from './settings.ts'
import { maxColumns, type Sheet, type SheetFormat } from './sheet.ts'

const openingRowCount = 100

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
  /** Reads the sheet again, a row at a time. */
  rows(): Iterable<Cell[]>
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

function describeColumn(column: TypedColumn, inWorkbook?: SheetFormat): TableColumn {
  const { name, type, dateOrder, decimalComma } = column
  const format = inWorkbook?.types.includes(type) ? inWorkbook.code : column.format
  return {
    name,
    type,
    ...(dateOrder && { dateOrder }),
    ...(format && { format }),
    ...(decimalComma && { decimalComma }),
  }
}

/** Finds a sheet's table and types its columns, in flat memory. An empty sheet has none. */
export function extractTable(sheet: Sheet, settings: Settings): TypedTable | undefined {
  const { headerRow } = settings
  const opening = filledRows(sheet)
    .take(openingRowCount + (headerRow ?? 0))
    .toArray()
  if (!opening.length) return undefined
  const header = headerRow === undefined ? findHeader(opening) : chosenHeader(opening, headerRow)
  const body = new Body(header, filledRows(sheet), sheet.separator !== undefined)
  const habits = findHabits(body.surveys, sheet.separator, settings)
  const named = nameColumns(header, body.surveys)
  const columns = named.columns.map(({ name, position, survey }) => {
    const chosen = settings.columns?.find((column) => column.name === name)
    const type = chosen?.type ?? (chosen?.dateOrder && (survey.dates.timed ? 'datetime' : 'date'))
    return { position, ...(type ? chosenColumn(chosen!, type, survey, habits) : typeColumn(name, survey, habits)) }
  })

  function* dataRows(): Generator<NumberedRow> {
    for (const row of filledRows(sheet)) {
      if (row.number >= body.end) return
      if (row.number > header.end && !body.skipped.has(row.number)) yield row
    }
  }
  const audited = columns.filter((column): column is ChosenColumn & { position: number } => 'audit' in column)
  for (const { number, cells } of audited.length ? dataRows() : []) {
    for (const { position, audit } of audited) if (cells[position]) audit(cells[position], number)
  }

  return {
    columns: columns.map((column) => describeColumn(column, sheet.formats?.[column.position])),
    rowCount: body.rowCount,
    isAmbiguous: (headerRow === undefined && !header.rows.length) || columns.some((column) => column.isAmbiguous),
    losses: audited.flatMap((column) => column.losses()),
    notices: [
      ...sheet.notices,
      ...header.notices,
      ...named.notices,
      ...body.notices(),
      ...(body.rowCount ? [] : ['The table has a header but no rows.']),
      ...columns.flatMap(({ notices }) => notices),
    ],
    opening,
    *rows() {
      for (const { cells } of dataRows()) {
        yield columns.map(({ position, convert }) => (cells[position] ? convert(cells[position]) : null))
      }
    },
  }
}
