import { cycleOf, isDay, monthNames } from './calendar.ts'
import { capitalise, fieldLabel, isCode, measureLabel } from './labels.ts'
import {
  isField,
  type ColumnRef,
  type Comparator,
  type Condition,
  type Field,
  type Filter,
  type Measure,
  type Query,
  type Sort,
} from './query.ts'
import { aggregateType, fieldType, followLinks, same, sequenceKeys } from './resolve.ts'
import { isDate, type ColumnType, type Schema, type Value } from './schema.ts'

const amountWords = { '=': '', '!=': 'not ', '<': 'less than ', '<=': 'at most ', '>': 'more than ', '>=': 'at least ' }
const dayWords = {
  '=': 'on ',
  '!=': 'not on ',
  '<': 'before ',
  '<=': 'on or before ',
  '>': 'after ',
  '>=': 'on or after ',
}
const orderWords = {
  '=': '',
  '!=': 'not ',
  '<': 'before ',
  '<=': 'no later than ',
  '>': 'after ',
  '>=': 'no earlier than ',
}
const patternWords = {
  contains: ['contains', 'does not contain'],
  starts: ['starts with', 'does not start with'],
  ends: ['ends with', 'does not end with'],
}

const numberFormat = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 15, useGrouping: 'min2' })

function joinWords(words: readonly string[], last: 'and' | 'or' = 'and'): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}` : words.join('')
}

/** Four digits have no separator, so that a year reads as one. */
function describeNumber(value: number, type: ColumnType): string {
  return type === 'percent' ? `${numberFormat.format(value * 100)}%` : numberFormat.format(value)
}

function describeMonth(isoText: string): string {
  return `${monthNames[Number(isoText.slice(5, 7)) - 1]?.slice(0, 3)} ${isoText.slice(0, 4)}`
}

class Narrator {
  readonly schema: Schema
  readonly table: string

  constructor(schema: Schema, table: string) {
    this.schema = schema
    this.table = table
  }

  /** A looked-up column names its sheet, and also its key where that is not the only way there. */
  readonly column = (ref: ColumnRef): string => {
    const link = ref.via?.at(-1)
    if (!link) return ref.name
    const siblings = followLinks(this.schema, this.table, ref.via!.slice(0, -1))?.links ?? []
    const isAmbiguous = link.table === this.table || siblings.filter(({ table }) => table === link.table).length > 1
    return `${ref.name} (from ${link.table}${isAmbiguous ? `, through ${link.key}` : ''})`
  }

  field(field: Field): string {
    const isSpan = field.kind === 'arithmetic' && isDate({ type: this.typeOf(field.left) })
    return fieldLabel(field, this.column) + (isSpan ? ' in days' : '')
  }

  typeOf(field: Field): ColumnType {
    return fieldType(this.schema, this.table, field)
  }

  value(field: Field, value: Value): string {
    const type = this.typeOf(field)
    if (typeof value === 'number') return isCode(field, type) ? String(value) : describeNumber(value, type)
    if (isDate({ type }) && isDay(value)) return `${Number(value.slice(8))} ${describeMonth(value)}`
    if (field.kind !== 'datePart') return `“${value}”`
    return field.part === 'month' ? describeMonth(value) : value
  }

  relation(field: Field, comparator: Comparator): string {
    const type = this.typeOf(field)
    if (field.kind === 'column' && isDate({ type })) return dayWords[comparator]
    return (field.kind === 'datePart' || type === 'text' ? orderWords : amountWords)[comparator]
  }

  test(condition: Condition): string {
    const { field } = condition
    const value = (value: Value) => this.value(field, value)
    const is = 'negated' in condition && condition.negated ? 'is not' : 'is'
    switch (condition.kind) {
      case 'compare':
        return `is ${this.relation(field, condition.comparator)}${value(condition.value)}`
      case 'between':
        return `${is} from ${value(condition.low)} to ${value(condition.high)}`
      case 'list':
        return `${is} ${joinWords(condition.values.map(value), 'or')}`
      case 'pattern':
        return `${patternWords[condition.position][Number(condition.negated)]} “${condition.text}”`
      case 'blank':
        return `${is} blank`
      case 'columns':
        return `is ${this.relation(field, condition.comparator)}${this.column(condition.other)}`
      case 'statistic': {
        const figure = this.label({ kind: 'aggregate', function: condition.statistic, field })
        return `is ${this.relation(field, condition.comparator)}the ${figure} in all of ${this.table}`
      }
    }
  }

  filter(filter: Filter): string {
    if (filter.kind !== 'any') return `${this.field(filter.field)} ${this.test(filter)}`
    return filter.conditions.map((condition) => this.filter(condition)).join(' or ')
  }

  filters(filters: readonly Filter[]): string {
    const bracket = (filter: Filter) => filter.kind === 'any' && filters.length > 1
    return filters.map((filter) => (bracket(filter) ? `(${this.filter(filter)})` : this.filter(filter))).join(' and ')
  }

  label(measure: Measure): string {
    return measureLabel(measure, this.schema, this.table, this.column)
  }

  measure(measure: Measure, query: Query): string {
    const label = this.label(measure)
    if (measure.kind === 'portion') return `${label} (those where ${this.filters(measure.matching)})`
    if (measure.kind !== 'acrossGroups' || measure.comparison === 'share') return label
    const { along, within } = sequenceKeys(this.schema, query)
    const restart = within.length ? ` within each ${joinWords(within.map((field) => this.field(field)))}` : ''
    const step = this.field(along)
    return `${label} (${measure.comparison === 'running' ? `in order of ${step}` : `from the previous ${step} in the data`}${restart})`
  }

  measureType(measure: Measure): ColumnType {
    return measure.kind === 'aggregate' ? aggregateType(this.schema, this.table, measure) : 'decimal'
  }

  sort({ by, direction }: Sort, query: Query): string {
    const type = isField(by) ? this.typeOf(by) : this.measureType(by)
    const isTime = isDate({ type }) || by.kind === 'datePart'
    const ascends = direction === 'ascending'
    const name = isField(by) ? this.field(by) : this.measure(by, query)
    if (isField(by) && cycleOf(by)) return `${name} in ${ascends ? '' : 'reverse '}calendar order`
    if (type === 'text' && !isTime) return `${name} from ${ascends ? 'A to Z' : 'Z to A'}`
    const end = isTime ? (ascends ? 'earliest' : 'latest') : ascends ? 'lowest' : 'highest'
    if (same([by], query.measures)) return `${end} first`
    return isField(by) ? `${end} ${name} first` : `by ${name} with the ${end} first`
  }

  subject(query: Query): string {
    const fields = joinWords(query.fields.map((field) => this.field(field)))
    const measures = joinWords(query.measures.map((measure) => this.measure(measure, query)))
    if (measures) return capitalise(fields ? `${measures} for each ${fields}` : measures)
    if (query.distinct) return `Each different ${query.fields.length > 1 ? 'combination of ' : ''}${fields}`
    return fields ? `The ${fields} of each row` : 'Rows'
  }
}

/** Filters that must all hold, in words. Their columns must exist. */
export function describeFilters(filters: readonly Filter[], schema: Schema, table: string): string {
  return new Narrator(schema, table).filters(filters)
}

/** One sentence that restates a query, so that an analyst can spot a misreading. */
export function toEnglish(query: Query, schema: Schema): string {
  const narrator = new Narrator(schema, query.table)
  const { where, having, sort, limit } = query
  const groupTests = having.map(({ measure, comparator, value }) => {
    const bound = describeNumber(value, narrator.measureType(measure)) + (measure.kind === 'portion' ? '%' : '')
    return `${narrator.measure(measure, query)} is ${amountWords[comparator]}${bound}`
  })
  const parts = [`${narrator.subject(query)} in ${query.table}`]
  if (where.length) parts.push(`where ${narrator.filters(where)}`)
  if (having.length) parts.push(`keeping those whose ${groupTests.join(' and ')}`)
  if (sort.length) parts.push(sort.map((item) => narrator.sort(item, query)).join(', then '))
  if (limit) {
    const per = limit.per ? ` for each ${narrator.field(limit.per)}` : ''
    parts.push(`${sort[0]?.direction === 'descending' ? 'top' : 'keeping the first'} ${limit.count}${per}`)
  }
  return parts.join(', ')
}
