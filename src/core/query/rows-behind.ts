import { fieldLabel } from './labels.ts'
import type { Field, Measure, Query } from './query.ts'
import { findTable, queryColumns, same, sequenceKeys } from './resolve.ts'
import type { Cell, Schema } from './schema.ts'
import { ExpressionWriter } from './sql-expressions.ts'
import { freeName, quoteName } from './sql-text.ts'
import type { Figure, Source } from './statement.ts'

/** The measure in a column of a result. Only such a column has rows behind it. */
export function measureAt(source: Source, column: number): Measure | undefined {
  return 'query' in source ? source.query.measures[column - source.query.fields.length] : undefined
}

function groupTests(writer: ExpressionWriter, { query, row }: Figure, fields: readonly Field[]): string[] {
  return fields.map((field) => {
    const cell = cellOf(query, row, field)
    return `${writer.key(field)} ${cell === null ? 'IS NULL' : `= ${writer.value(field, cell)}`}`
  })
}

function cellOf(query: Query, row: readonly Cell[], field: Field): Cell {
  return row[query.fields.indexOf(field)]!
}

/** A running total is made of its group and all earlier ones, and a change of its group and the one before. */
function sequenceTests(writer: ExpressionWriter, figure: Figure, schema: Schema, running: boolean, filters: string[]) {
  const { along, within } = sequenceKeys(schema, figure.query)
  const others = groupTests(writer, figure, within)
  const cell = cellOf(figure.query, figure.row, along)
  const key = writer.key(along)
  // The blank group comes last.
  if (cell === null) return running ? others : [...others, `${key} IS NULL`]
  const value = writer.value(along, cell)
  if (running) return [...others, `${key} <= ${value}`]
  const earlier = [...filters, ...others, `${key} < ${value}`].join(' AND ')
  const previous = `(SELECT MAX(${key}) ${writer.from().join(' ')} WHERE ${earlier})`
  return [...others, `${key} BETWEEN ifnull(${previous}, ${value}) AND ${value}`]
}

/**
 * SQL for the rows that make up a figure, with the columns that its query looks up. Rows that an aggregate skips as
 * blank are left out. Of a percentage, they are the rows of the part and not of the whole.
 */
export function rowsBehindSql(figure: Figure, schema: Schema): string {
  const { query } = figure
  const measure = measureAt({ query }, figure.column)!
  const columns = queryColumns(query)
  const writer = new ExpressionWriter(schema, query.table, columns)
  const filters = query.where.map((filter) => writer.filter(filter))
  const comparison = measure.kind === 'acrossGroups' && measure.comparison !== 'share' && measure.comparison
  const counted =
    measure.kind === 'aggregate' ? measure.field : measure.kind === 'calculation' ? undefined : measure.of.field
  const tests = [
    ...filters,
    ...(comparison
      ? sequenceTests(writer, figure, schema, comparison === 'running', filters)
      : groupTests(writer, figure, query.fields)),
    ...(measure.kind === 'portion' ? measure.matching.map((filter) => writer.filter(filter)) : []),
    ...(counted ? [`${writer.field(counted)} IS NOT NULL`] : []),
  ]
  const names = findTable(schema, query.table)!.columns.map(({ name }) => name)
  const lookedUp = columns
    .filter((ref, position) => ref.via && columns.findIndex((other) => same(other, ref)) === position)
    .map((ref) => {
      names.push(freeName(fieldLabel(ref), names))
      return `${writer.field(ref)} AS ${quoteName(names.at(-1)!)}`
    })
  const select = `SELECT ${[writer.wholeRow(), ...lookedUp].join(', ')}`
  return [select, ...writer.from(), ...(tests.length ? [`WHERE ${tests.join(' AND ')}`] : [])].join('\n')
}
