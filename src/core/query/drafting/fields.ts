import { datePartLabels, fieldLabel, operatorSigns } from '../labels.ts'
import {
  arithmeticOperators,
  columnRef,
  dateParts,
  leadingColumn,
  type Arithmetic,
  type ArithmeticOperator,
  type ColumnRef,
  type Field,
} from '../query.ts'
import { fieldType, findTable, same } from '../resolve.ts'
import { isDate, isNumeric, type ColumnType, type Link, type Schema } from '../schema.ts'
import { including, type Choice } from './choice.ts'

export type Family = 'text' | 'number' | 'date'

const mostLookups = 2

function reachableColumns(schema: Schema, tableName: string, via: readonly Link[]): ColumnRef[] {
  const table = findTable(schema, tableName)
  if (!table) return []
  const onward = table.links.filter((link) => via.length < mostLookups && !via.some((past) => same(past, link)))
  const own = table.columns.filter(({ name }) => name !== via.at(-1)?.target)
  return [
    ...own.map(({ name }) => columnRef(name, via)),
    ...onward.flatMap((link) => reachableColumns(schema, link.table, [...via, link])),
  ]
}

/** The fields that the rows of one table have, and what each may be changed into. */
export class FieldEditor {
  readonly schema: Schema
  readonly table: string
  /** The table's own, then those that it looks up. */
  readonly columns: readonly ColumnRef[]
  readonly #namesakes: Map<string, ColumnRef[]>

  constructor(table: string, schema: Schema) {
    this.schema = schema
    this.table = table
    this.columns = reachableColumns(schema, table, [])
    this.#namesakes = Map.groupBy(this.columns, (column) => fieldLabel(column))
  }

  typeOf(field: Field): ColumnType {
    return fieldType(this.schema, this.table, field)
  }

  family(field: Field): Family {
    const type = this.typeOf(field)
    return isNumeric({ type }) ? 'number' : isDate({ type }) ? 'date' : 'text'
  }

  /** A looked-up column also names its keys where another column would have the same label. */
  readonly nameColumn = (column: ColumnRef): string => {
    const label = fieldLabel(column)
    const isAmbiguous = column.via && this.#namesakes.get(label)?.some((other) => !same(other, column))
    return isAmbiguous ? `${label} (through ${column.via!.map(({ key }) => key).join(', ')})` : label
  }

  label(field: Field): string {
    return fieldLabel(field, this.nameColumn)
  }

  columnChoices(current: ColumnRef | undefined, columns = this.columns): Choice<ColumnRef>[] {
    return including(columns, current).map((item) => ({ label: this.nameColumn(item), item }))
  }

  /** The columns that hold the same kind of value. */
  alike(field: Field): ColumnRef[] {
    const family = this.family(field)
    return this.columns.filter((column) => this.family(column) === family)
  }

  /** A date column as it is and each of its parts. Any other column has none. */
  partChoices(column: ColumnRef): Choice<Field>[] {
    if (this.family(column) !== 'date') return []
    const parts = dateParts.filter((part) => part !== 'hour' || this.typeOf(column) === 'datetime')
    return [
      { label: 'date', item: column },
      ...parts.map((part) => ({ label: datePartLabels[part], item: { kind: 'datePart', part, column } as const })),
    ]
  }

  /** Keeps the date part or the formula if it suits the new column. */
  withColumn(field: Field, column: ColumnRef): Field {
    if (field.kind === 'column' || this.family(column) !== this.family(leadingColumn(field))) return column
    if (field.kind === 'arithmetic') return { ...field, left: column }
    const moved = { ...field, column }
    return this.partChoices(column).some(({ item }) => same(item, moved)) ? moved : column
  }

  /** A formula that starts with this column, if there can be one. */
  formulaOf(left: ColumnRef): Arithmetic | undefined {
    const family = this.family(left)
    if (family === 'text') return undefined
    if (family === 'number') return { kind: 'arithmetic', operator: '*', left, right: NaN }
    const right = this.alike(left).find((column) => !same(column, left))
    return right && { kind: 'arithmetic', operator: '-', left, right }
  }

  signChoices({ left }: Arithmetic): Choice<ArithmeticOperator>[] {
    const operators = this.family(left) === 'date' ? (['-'] as const) : arithmeticOperators
    return operators.map((item) => ({ label: operatorSigns[item], item }))
  }

  operandChoices({ left, right }: Arithmetic): Choice<ColumnRef | 'number'>[] {
    const columns = this.columnChoices(typeof right === 'number' ? undefined : right, this.alike(left))
    return this.family(left) === 'date' ? columns : [{ label: 'the number', item: 'number' }, ...columns]
  }
}
