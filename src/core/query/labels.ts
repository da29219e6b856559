import type { Aggregate, ColumnRef, DatePartName, Field, Measure } from './query.ts'
import { aggregateType } from './resolve.ts'
import { isDate, type ColumnType, type Schema } from './schema.ts'

export const datePartLabels: Record<DatePartName, string> = {
  year: 'year',
  quarter: 'quarter',
  month: 'month',
  week: 'week',
  day: 'day',
  weekday: 'weekday',
  monthOfYear: 'calendar month',
  quarterOfYear: 'calendar quarter',
  hour: 'hour',
}

export const operatorSigns = { '+': '+', '-': '−', '*': '×', '/': '÷' }
const comparisonLabels = { share: '% share of', running: 'running', change: 'change in', growth: '% change in' }

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** A number that is still to be typed is NaN. */
function numberLabel(value: number): string {
  return Number.isNaN(value) ? '…' : String(value)
}

function columnLabel({ name, via }: ColumnRef): string {
  const table = via?.at(-1)?.table
  return table === undefined || name.toLowerCase().startsWith(table.toLowerCase()) ? name : `${table} ${name}`
}

/** What a field is called in a sentence or, capitalised, in a heading. */
export function fieldLabel(field: Field, nameColumn = columnLabel): string {
  switch (field.kind) {
    case 'column':
      return nameColumn(field)
    case 'datePart':
      return `${datePartLabels[field.part]} of ${nameColumn(field.column)}`
    case 'arithmetic': {
      const right = typeof field.right === 'number' ? numberLabel(field.right) : nameColumn(field.right)
      return `${nameColumn(field.left)} ${operatorSigns[field.operator]} ${right}`
    }
  }
}

/** What a measure is called. A portion's filters are left out. */
export function measureLabel(measure: Measure, schema: Schema, table: string, nameColumn = columnLabel): string {
  function aggregateLabel(aggregate: Aggregate): string {
    if (!aggregate.field) return 'number of rows'
    const label = fieldLabel(aggregate.field, nameColumn)
    const name = aggregate.field.kind === 'arithmetic' ? `(${label})` : label
    const dated = isDate({ type: aggregateType(schema, table, aggregate) })
    return {
      count: `number of rows with ${name}`,
      distinctCount: `number of different ${name} values`,
      sum: /^total\b/i.test(name) ? `sum of ${name}` : `total ${name}`,
      average: `average ${name}`,
      median: `median ${name}`,
      min: `${dated ? 'earliest' : 'lowest'} ${name}`,
      max: `${dated ? 'latest' : 'highest'} ${name}`,
    }[aggregate.function]
  }

  switch (measure.kind) {
    case 'aggregate':
      return aggregateLabel(measure)
    case 'calculation': {
      const right = typeof measure.right === 'number' ? numberLabel(measure.right) : aggregateLabel(measure.right)
      return `${aggregateLabel(measure.left)} ${operatorSigns[measure.operator]} ${right}`
    }
    case 'portion':
      return `% of ${aggregateLabel(measure.of).replace(/^number of /, '')}`
    case 'acrossGroups':
      return `${comparisonLabels[measure.comparison]} ${aggregateLabel(measure.of)}`
  }
}

const codeEnding = /(^|[^a-z])(id|key|code|no|nr|num|number|ref|sku|zip|zipcode|postcode|phone|year|yr)\.?$|^year\b|#$/i

/** A whole number that names something, such as an id or a year, and so is written without separators. */
export function isCode(field: Field, type: ColumnType): boolean {
  if (type !== 'integer' || field.kind === 'arithmetic') return false
  return field.kind === 'datePart' || codeEnding.test(field.name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
}
