import { isCode } from './labels.ts'
import { columnRef, isField, type Aggregate, type Field, type Measure } from './query.ts'
import { aggregateType, columnsOf, fieldType, findTable, resolveColumn } from './resolve.ts'
import type { Column, ColumnType, Schema } from './schema.ts'
import { resultItems, type ColumnOrigin, type Source } from './statement.ts'

/** What a column of a result holds, and how its source writes that. */
export interface ColumnStyle extends Pick<Column, 'format' | 'decimalComma' | 'folded'> {
  /**
   * A `code` is a number that names something, such as an id or a year. A `percentage` runs from 0 to 100.
   * What SQL written by hand works out is `unknown`.
   */
  readonly kind: ColumnType | 'code' | 'percentage' | 'unknown'
  /** Worked out, and so rounded for display. */
  readonly calculated: boolean
}

const hasUnit = (kind: ColumnStyle['kind']) => kind === 'money' || kind === 'percent'

function fieldStyle(field: Field, table: string, schema: Schema): ColumnStyle {
  const type = fieldType(schema, table, field)
  const kind = isCode(field, type) ? 'code' : type
  const alike = columnsOf(field)
    .map((ref) => resolveColumn(schema, table, ref)!)
    .filter((column) => column.type === type)
  const { format, folded } = alike[0] ?? {}
  if (field.kind === 'column') return { kind, calculated: false, format, folded }
  // Dollars less euros have no one sign, and a format without the day would make days look the same.
  const keepsFormat =
    field.kind === 'arithmetic'
      ? hasUnit(kind) && alike.every((column) => column.format === format)
      : kind === 'date' && /d/i.test(format ?? '')
  return { kind, calculated: true, format: keepsFormat ? format : undefined }
}

function aggregateStyle(aggregate: Aggregate, table: string, schema: Schema): ColumnStyle {
  const { function: name, field } = aggregate
  if (!field || name === 'count' || name === 'distinctCount') return { kind: 'integer', calculated: true }
  const { kind, format } = fieldStyle(field, table, schema)
  const isExtreme = name === 'min' || name === 'max'
  return { kind: isExtreme ? kind : aggregateType(schema, table, aggregate), calculated: true, format }
}

function measureStyle(measure: Measure, table: string, schema: Schema): ColumnStyle {
  switch (measure.kind) {
    case 'aggregate':
      return aggregateStyle(measure, table, schema)
    case 'calculation': {
      const left = aggregateStyle(measure.left, table, schema)
      const right = typeof measure.right === 'number' ? undefined : aggregateStyle(measure.right, table, schema)
      const keepsUnit = '+-'.includes(measure.operator)
        ? hasUnit(left.kind) && (!right || (right.kind === left.kind && right.format === left.format))
        : left.kind === 'money' && right?.kind !== 'money'
      return keepsUnit ? left : { kind: 'decimal', calculated: true }
    }
    case 'portion':
      return { kind: 'percentage', calculated: true }
    case 'acrossGroups':
      return measure.comparison === 'share' || measure.comparison === 'growth'
        ? { kind: 'percentage', calculated: true }
        : aggregateStyle(measure.of, table, schema)
  }
}

/** A style for each column of a result. If one of its tables writes decimal commas, all its numbers do. */
export function columnStyles(source: Source, schema: Schema, origins: readonly ColumnOrigin[] = []): ColumnStyle[] {
  const tables = 'query' in source ? [source.query.table] : [...new Set(origins.map(({ table }) => table ?? ''))]
  const decimalComma = tables.some((name) => findTable(schema, name)?.columns.some((column) => column.decimalComma))
  function originStyle({ table, column }: ColumnOrigin): ColumnStyle {
    const ref = columnRef(column ?? '')
    return table && resolveColumn(schema, table, ref)
      ? fieldStyle(ref, table, schema)
      : { kind: 'unknown', calculated: true }
  }
  const styles =
    'query' in source
      ? resultItems(source.query, schema).map((item) =>
          isField(item) ? fieldStyle(item, source.query.table, schema) : measureStyle(item, source.query.table, schema),
        )
      : origins.map(originStyle)
  return styles.map((style) => ({ ...style, decimalComma }))
}
