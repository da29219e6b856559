import {
  conditionsOf,
  isField,
  type Aggregate,
  type ColumnRef,
  type DatePartName,
  type Field,
  type Filter,
  type Measure,
  type Query,
} from './query.ts'
import { isDate, type Column, type ColumnType, type Link, type Schema, type Table } from './schema.ts'

export function findTable(schema: Schema, tableName: string): Table | undefined {
  return schema.find(({ name }) => name === tableName)
}

/** The table at the end of a chain of links, if the schema has every one of them. */
export function followLinks(schema: Schema, tableName: string, via: readonly Link[] = []): Table | undefined {
  return via.reduce(
    (table, link) => (table?.links.some((own) => same(own, link)) ? findTable(schema, link.table) : undefined),
    findTable(schema, tableName),
  )
}

export function resolveColumn(schema: Schema, tableName: string, ref: ColumnRef): Column | undefined {
  return followLinks(schema, tableName, ref.via)?.columns.find(({ name }) => name === ref.name)
}

const datePartTypes: Record<DatePartName, ColumnType> = {
  year: 'integer',
  quarter: 'text',
  month: 'text',
  week: 'date',
  day: 'date',
  weekday: 'text',
  monthOfYear: 'text',
  quarterOfYear: 'text',
  hour: 'integer',
}

/** Throws when the field names a column that the schema lacks. */
export function fieldType(schema: Schema, tableName: string, field: Field): ColumnType {
  switch (field.kind) {
    case 'column': {
      const column = resolveColumn(schema, tableName, field)
      if (!column) throw new Error(`${tableName} has no column named ${field.name}.`)
      return column.type
    }
    case 'datePart':
      return datePartTypes[field.part]
    case 'arithmetic': {
      const left = fieldType(schema, tableName, field.left)
      const constant = Number.isInteger(field.right) ? 'integer' : 'decimal'
      const right = typeof field.right === 'number' ? constant : fieldType(schema, tableName, field.right)
      if (isDate({ type: left })) return left === 'date' && right === 'date' ? 'integer' : 'decimal'
      if (field.operator === '/') return left === 'money' && right !== 'money' ? 'money' : 'decimal'
      if (left === 'money' || right === 'money') return 'money'
      return left === right ? left : 'decimal'
    }
  }
}

export function aggregateType(schema: Schema, tableName: string, aggregate: Aggregate): ColumnType {
  if (!aggregate.field || aggregate.function === 'count' || aggregate.function === 'distinctCount') return 'integer'
  const type = fieldType(schema, tableName, aggregate.field)
  return type === 'integer' && (aggregate.function === 'average' || aggregate.function === 'median') ? 'decimal' : type
}

export function columnsOf(field: Field): ColumnRef[] {
  if (field.kind === 'column') return [field]
  if (field.kind === 'datePart') return [field.column]
  return typeof field.right === 'number' ? [field.left] : [field.left, field.right]
}

export function aggregatesOf(measure: Measure): Aggregate[] {
  if (measure.kind === 'aggregate') return [measure]
  if (measure.kind !== 'calculation') return [measure.of]
  return typeof measure.right === 'number' ? [measure.left] : [measure.left, measure.right]
}

function filterColumns(filters: readonly Filter[]): ColumnRef[] {
  return conditionsOf(filters).flatMap((condition) => [
    ...columnsOf(condition.field),
    ...(condition.kind === 'columns' ? [condition.other] : []),
  ])
}

function itemColumns(item: Field | Measure): ColumnRef[] {
  if (isField(item)) return columnsOf(item)
  const measured = aggregatesOf(item).flatMap(({ field }) => (field ? columnsOf(field) : []))
  return item.kind === 'portion' ? [...measured, ...filterColumns(item.matching)] : measured
}

/** Every mention of a column in a query. */
export function queryColumns({ fields, measures, where, having, sort, limit }: Query): ColumnRef[] {
  const tested = [...having.map(({ measure }) => measure), ...sort.map(({ by }) => by)]
  const items = [...fields, ...measures, ...tested, ...(limit?.per ? [limit.per] : [])]
  return [...items.flatMap(itemColumns), ...filterColumns(where)]
}

/** Whether each result row stands for a group of rows. */
export function isGrouped(query: { readonly distinct: boolean; readonly measures: readonly unknown[] }): boolean {
  return query.distinct || query.measures.length > 0
}

/** The group key that running totals and changes follow, and the other keys, for which they start again. */
export function sequenceKeys(
  schema: Schema,
  { table, fields }: Pick<Query, 'table' | 'fields'>,
): { along: Field; within: Field[] } {
  const dated = fields.findLastIndex(
    (field) => field.kind === 'datePart' || isDate({ type: fieldType(schema, table, field) }),
  )
  return { along: fields.at(dated)!, within: fields.toSpliced(dated, 1) }
}

/** Equality of plain data, such as two parts of a query. An undefined property equals an absent one. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
  return (
    Object.keys(a).every((key) => same(Reflect.get(a, key), Reflect.get(b, key))) &&
    Object.keys(b).every((key) => key in a || Reflect.get(b, key) === undefined)
  )
}
