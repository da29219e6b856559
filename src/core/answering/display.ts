import { isCode } from '../query/labels.ts'
import { columnRef, isField, type Field, type Measure, type Query } from '../query/query.ts'
import { aggregateType, fieldType, findTable } from '../query/resolve.ts'
import { isNumeric, type Cell, type ColumnType, type Schema } from '../query/schema.ts'

/** How the cells of one result column read. Numbers are aligned right. */
export interface ColumnDisplay {
  readonly numeric: boolean
  format(cell: Cell): string
}

/** A `code` is a number that names something, such as an id or a year. A `percentage` runs from 0 to 100. */
type Style = ColumnType | 'code' | 'percentage'

const mostDecimals = 8

function fieldStyle(field: Field, table: string, schema: Schema): Style {
  const type = fieldType(schema, table, field)
  return isCode(field, type) ? 'code' : type
}

function measureStyle(measure: Measure, table: string, schema: Schema): Style {
  switch (measure.kind) {
    case 'aggregate':
      return measure.field && (measure.function === 'min' || measure.function === 'max')
        ? fieldStyle(measure.field, table, schema)
        : aggregateType(schema, table, measure)
    case 'calculation':
      return 'decimal'
    case 'portion':
      return 'percentage'
    case 'acrossGroups':
      return measure.comparison === 'share' || measure.comparison === 'growth'
        ? 'percentage'
        : aggregateType(schema, table, measure.of)
  }
}

/** One count for the whole column, so that its decimal points line up. Calculated figures are rounded. */
function countDecimals(values: readonly number[], calculated: boolean): number {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0)
  const forThreeDigits = 2 - Math.floor(Math.log10(largest))
  const limit = Math.min(mostDecimals, calculated ? Math.max(2, forThreeDigits) : Infinity)
  const isExact = (value: number, count: number) => Number(value.toFixed(count)) === Number(value.toPrecision(15))
  let count = 0
  for (const value of values) while (count < limit && !isExact(value, count)) count++
  return count
}

function displayOf(style: Style, calculated: boolean, cells: readonly Cell[]): ColumnDisplay {
  const asText = (cell: Cell) => String(cell ?? '')
  if (style === 'code') return { numeric: true, format: asText }
  if (style !== 'percentage' && !isNumeric({ type: style })) return { numeric: false, format: asText }

  const scale = style === 'percent' ? 100 : 1
  const suffix = style === 'percent' || style === 'percentage' ? '%' : ''
  const values = cells.filter((cell) => typeof cell === 'number').map((value) => value * scale)
  const decimals = Math.max(style === 'money' ? 2 : 0, countDecimals(values, calculated))
  const digits = new Intl.NumberFormat('en-US', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: 'negative',
  })
  return {
    numeric: true,
    format: (cell) => (typeof cell === 'number' ? digits.format(cell * scale) + suffix : asText(cell)),
  }
}

/** A display for each column of the rows that `query` gave. */
export function displayColumns(query: Query, schema: Schema, rows: readonly (readonly Cell[])[]): ColumnDisplay[] {
  const { table, fields, measures } = query
  const asked = [...fields, ...measures]
  const items = asked.length ? asked : findTable(schema, table)!.columns.map(({ name }) => columnRef(name))
  return items.map((item, index) =>
    displayOf(
      isField(item) ? fieldStyle(item, table, schema) : measureStyle(item, table, schema),
      item.kind !== 'column',
      rows.map((row) => row[index] ?? null),
    ),
  )
}

/** "1 row", "2,500 rows". */
export function countRows(count: number): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? 'row' : 'rows'}`
}
