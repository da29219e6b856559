import { isDay, monthNames, weekdayNames } from './calendar.ts'
import { capitalise, datePartLabels, fieldLabel, measureLabel } from './labels.ts'
import {
  isField,
  type Aggregate,
  type ArithmeticOperator,
  type ColumnRef,
  type Condition,
  type DatePartName,
  type Field,
  type Filter,
  type Measure,
  type Query,
} from './query.ts'
import {
  aggregatesOf,
  aggregateType,
  columnsOf,
  fieldType,
  findTable,
  followLinks,
  isGrouped,
  resolveColumn,
  same,
} from './resolve.ts'
import { isDate, isNumeric, type ColumnType, type Schema, type Value } from './schema.ts'

type Problem = string | undefined

function firstProblem<Item>(items: readonly Item[], check: (item: Item) => Problem): Problem {
  for (const item of items) {
    const problem = check(item)
    if (problem) return problem
  }
  return undefined
}

function contents(type: ColumnType): 'numbers' | 'dates' | 'text' {
  return isNumeric({ type }) ? 'numbers' : isDate({ type }) ? 'dates' : 'text'
}

const periodSpellings: Partial<Record<DatePartName, { pattern: RegExp; example: string }>> = {
  quarter: { pattern: /^\d{4}-Q[1-4]$/, example: '2024-Q2' },
  month: { pattern: /^\d{4}-(0[1-9]|1[0-2])$/, example: '2024-04' },
  weekday: { pattern: new RegExp(`^(${weekdayNames.join('|')})$`), example: 'Monday' },
  monthOfYear: { pattern: new RegExp(`^(${monthNames.join('|')})$`), example: 'April' },
  quarterOfYear: { pattern: /^Q[1-4]$/, example: 'Q2' },
}

function checkNumber(value: number): Problem {
  return Number.isFinite(value) ? undefined : `${value} is not a number that can be used. Enter one such as 1500.`
}

function checkArithmetic(label: string, operator: ArithmeticOperator, left: ColumnType, right: ColumnType): Problem {
  const valid = contents(left) === contents(right) && (isDate({ type: left }) ? operator === '-' : left !== 'text')
  return valid ? undefined : `${capitalise(label)} cannot be worked out. Use two numbers, or one date minus another.`
}

class Checker {
  readonly schema: Schema
  readonly query: Query

  constructor(query: Query, schema: Schema) {
    this.schema = schema
    this.query = query
  }

  typeOf(field: Field): ColumnType {
    return fieldType(this.schema, this.query.table, field)
  }

  column(ref: ColumnRef): Problem {
    if (ref.via?.length !== 0 && resolveColumn(this.schema, this.query.table, ref)) return undefined
    const table = followLinks(this.schema, this.query.table, ref.via)
    return table
      ? `${table.name} has no column named ${ref.name}. Choose one of its columns.`
      : `The rows of ${this.query.table} cannot look up ${fieldLabel(ref)}. Choose a column of a linked sheet.`
  }

  field(field: Field): Problem {
    const missing = firstProblem(columnsOf(field), (ref) => this.column(ref))
    if (missing || field.kind === 'column') return missing
    if (field.kind === 'arithmetic') {
      const { operator, left, right } = field
      const rightType = typeof right === 'number' ? 'decimal' : this.typeOf(right)
      const problem = checkArithmetic(fieldLabel(field), operator, this.typeOf(left), rightType)
      return problem ?? (typeof right === 'number' ? checkNumber(right) : undefined)
    }
    const type = this.typeOf(field.column)
    if (field.part === 'hour' ? type === 'datetime' : isDate({ type })) return undefined
    const needed = field.part === 'hour' ? 'times of day' : 'dates'
    return `${field.column.name} has no ${datePartLabels[field.part]}. Choose a column that holds ${needed}.`
  }

  /** Whether the function applies to what the field holds. */
  figure(name: Aggregate['function'], field: Field): Problem {
    const held = contents(this.typeOf(field))
    if (held === 'numbers' || name === 'count' || name === 'distinctCount') return undefined
    if (held === 'dates' && (name === 'min' || name === 'max')) return undefined
    const figure = name === 'min' ? 'lowest value' : name === 'max' ? 'highest value' : name
    return `${capitalise(fieldLabel(field))} holds ${held}, so it has no ${figure}. Choose a column of numbers.`
  }

  aggregate({ function: name, field }: Aggregate): Problem {
    if (!field) return name === 'count' ? undefined : 'Only rows can be counted without a column. Choose a column.'
    const problem = this.field(field) ?? this.figure(name, field)
    if (problem || name === 'min' || name === 'max' || name === 'distinctCount') return problem
    const columns = columnsOf(field)
    if (columns.some(({ via }) => !via)) return undefined
    const owner = columns[0]!.via!.at(-1)!.table
    return `${capitalise(fieldLabel(field))} would be counted again for each row of ${this.query.table}. Ask about ${owner} instead.`
  }

  measure(measure: Measure): Problem {
    const problem = firstProblem(aggregatesOf(measure), (aggregate) => this.aggregate(aggregate))
    if (problem || measure.kind === 'aggregate') return problem
    const { schema, query } = this
    if (measure.kind === 'calculation') {
      const { operator, left, right } = measure
      const label = measureLabel(measure, schema, query.table)
      const rightType = typeof right === 'number' ? 'decimal' : aggregateType(schema, query.table, right)
      const mismatch = checkArithmetic(label, operator, aggregateType(schema, query.table, left), rightType)
      return mismatch ?? (typeof right === 'number' ? checkNumber(right) : undefined)
    }
    const isPercentage = measure.kind === 'portion' || measure.comparison === 'share'
    if (isPercentage && measure.of.function !== 'count' && measure.of.function !== 'sum') {
      return 'A percentage of the whole needs a count or a total. Choose one of those.'
    }
    if (measure.kind === 'portion') {
      return measure.matching.length ? this.filters(measure.matching) : 'Add a filter that says which rows to match.'
    }
    if (!query.fields.length) return 'Shares, running totals and changes compare groups. Add a column to group by.'
    return this.numeric(measure.of)
  }

  numeric(measure: Measure): Problem {
    const { schema, query } = this
    if (measure.kind !== 'aggregate' || isNumeric({ type: aggregateType(schema, query.table, measure) }))
      return undefined
    return `${capitalise(measureLabel(measure, schema, query.table))} is a date. Choose a figure that is a number.`
  }

  value(field: Field, value: Value): Problem {
    const wrong = (needed: string) => `The filter on ${fieldLabel(field)} needs ${needed}, not “${value}”.`
    const spelling = field.kind === 'datePart' && periodSpellings[field.part]
    if (spelling) return spelling.pattern.test(String(value)) ? undefined : wrong(`a value such as ${spelling.example}`)
    switch (contents(this.typeOf(field))) {
      case 'numbers':
        return Number.isFinite(value) ? undefined : wrong('a number')
      case 'dates':
        return isDay(value) ? undefined : wrong('a date such as 2024-03-31')
      case 'text':
        return typeof value === 'string' && !value.includes('\0') ? undefined : wrong('text')
    }
  }

  condition(condition: Condition): Problem {
    const { field } = condition
    const problem = this.field(field)
    if (problem) return problem
    const label = capitalise(fieldLabel(field))
    const held = contents(this.typeOf(field))
    switch (condition.kind) {
      case 'blank':
        return undefined
      case 'compare':
        return this.value(field, condition.value)
      case 'between':
        return this.value(field, condition.low) ?? this.value(field, condition.high)
      case 'list':
        if (!condition.values.length) return `The filter on ${fieldLabel(field)} lists no values. Add one.`
        return firstProblem(condition.values, (value) => this.value(field, value))
      case 'pattern':
        if (field.kind !== 'column' || held !== 'text') return `${label} is not a text column. Compare it with a value.`
        return condition.text
          ? this.value(field, condition.text)
          : `Enter the text to look for in ${fieldLabel(field)}.`
      case 'statistic':
        return this.figure(condition.statistic, field)
      case 'columns': {
        const missing = this.column(condition.other)
        if (missing) return missing
        if (held === contents(this.typeOf(condition.other)) && (held !== 'text' || field.kind === 'column'))
          return undefined
        return `${label} and ${fieldLabel(condition.other)} hold different kinds of value. Compare two of a kind.`
      }
    }
  }

  filters(filters: readonly Filter[]): Problem {
    return firstProblem(filters, (filter) => {
      if (filter.kind !== 'any') return this.condition(filter)
      if (filter.conditions.length < 2) return 'An “or” filter needs two or more choices. Add one.'
      return firstProblem(filter.conditions, (condition) => this.condition(condition))
    })
  }

  having(): Problem {
    const { fields, measures, having } = this.query
    if (having.length && !(fields.length && measures.length)) {
      return 'A filter on totals needs a figure for each group. Add a column to group by and a figure.'
    }
    return firstProblem(
      having,
      ({ measure, value }) => this.measure(measure) ?? this.numeric(measure) ?? checkNumber(value),
    )
  }

  /** A field that orders or divides the result rows must have one value in each of them. */
  resultField(field: Field): Problem {
    if (!isGrouped(this.query)) return this.field(field)
    if (this.query.fields.some((key) => same(key, field))) return undefined
    return `${capitalise(fieldLabel(field))} is not in the result. Add it, or rank by something that is shown.`
  }

  sort(): Problem {
    return firstProblem(this.query.sort, ({ by }) => {
      if (isField(by)) return this.resultField(by)
      return this.query.measures.length ? this.measure(by) : 'Sorting by a total needs one in the result. Add it.'
    })
  }

  limit(): Problem {
    const { limit, sort } = this.query
    if (!limit) return undefined
    if (!Number.isSafeInteger(limit.count) || limit.count < 1)
      return 'The number of rows to keep must be 1, 2, 3 or more.'
    if (!limit.per) return undefined
    return sort.length ? this.resultField(limit.per) : 'The top rows of each group need an order. Say what to rank by.'
  }
}

/** The first thing that keeps a query from being answered, in the analyst's words. */
export function checkQuery(query: Query, schema: Schema): Problem {
  if (!findTable(schema, query.table)) return `There is no sheet named ${query.table}. Import it, or choose another.`
  if (query.distinct && (!query.fields.length || query.measures.length)) {
    return 'Listing each value once needs a column to list, and no totals.'
  }
  const checker = new Checker(query, schema)
  return (
    firstProblem(query.fields, (field) => checker.field(field)) ??
    firstProblem(query.measures, (measure) => checker.measure(measure)) ??
    checker.filters(query.where) ??
    checker.having() ??
    checker.sort() ??
    checker.limit()
  )
}
