import { periodCondition } from '../../core/linking/period-condition.ts'
import { findPeriods, type Period } from '../../core/linking/periods.ts'
import { hundredths } from '../../core/model/grammar/fields.ts'
import { columnRef, conditionsOf, isField, leadingColumn } from '../../core/query/query.ts'
import type { Aggregate, ColumnRef, Comparator, Condition, Field, Filter, Having } from '../../core/query/query.ts'
import type { Measure, Query } from '../../core/query/query.ts'
import { resolveColumn } from '../../core/query/resolve.ts'
import type { Value } from '../../core/query/schema.ts'
import type { DrawnColumn, DrawnTable, DrawnWorkbook } from './draw.ts'

function isPhrase(value: Value): value is string {
  return typeof value === 'string' && value.startsWith('{') && value.endsWith('}')
}

/** Writers differ on whether these words and plurals belong to a date phrase. */
function core(phrase: string): string {
  return phrase.toLowerCase().replace(/^(?:(?:the|in|on|so far|\w+day,?) )+| (?:so far|to date)$|(?<=[a-z])s$/g, '')
}

class Binder {
  readonly workbook: DrawnWorkbook
  readonly question: string
  readonly tableKey: string

  constructor(workbook: DrawnWorkbook, question: string, tableKey: string) {
    this.workbook = workbook
    this.question = question
    this.tableKey = tableKey
  }

  table(key = this.tableKey): DrawnTable {
    const table = this.workbook.tables.find(({ blueprint }) => blueprint.key === key)
    if (!table) throw new Error(`the table ${key} was not drawn`)
    return table
  }

  drawn({ name, via }: ColumnRef): DrawnColumn {
    const column = this.table(via?.at(-1)?.table).columns.find(({ blueprint }) => blueprint.key === name)
    if (!column) throw new Error(`the column ${name} was not drawn`)
    return column
  }

  column(ref: ColumnRef): ColumnRef {
    const via = ref.via?.map(({ key }, index, links) => {
      const { name } = this.drawn(columnRef(key, links.slice(0, index)))
      return this.table(links[index - 1]?.table).links.find((link) => link.key === name)!
    })
    return columnRef(this.drawn(ref).name, via)
  }

  field(field: Field): Field {
    if (field.kind === 'column') return this.column(field)
    if (field.kind === 'datePart') return { ...field, column: this.column(field.column) }
    const { left, right } = field
    return { ...field, left: this.column(left), right: typeof right === 'number' ? right : this.column(right) }
  }

  aggregate(aggregate: Aggregate): Aggregate {
    return aggregate.field ? { ...aggregate, field: this.field(aggregate.field) } : aggregate
  }

  measure<Kind extends Measure>(measure: Kind): Kind
  measure(measure: Measure): Measure {
    switch (measure.kind) {
      case 'aggregate':
        return this.aggregate(measure)
      case 'calculation': {
        const right = typeof measure.right === 'number' ? measure.right : this.aggregate(measure.right)
        return { ...measure, left: this.aggregate(measure.left), right }
      }
      case 'portion':
        return { ...measure, of: this.aggregate(measure.of), matching: this.filters(measure.matching) }
      case 'acrossGroups':
        return { ...measure, of: this.aggregate(measure.of) }
    }
  }

  /** Whether a number that is compared with this is a percentage stored as a fraction. */
  inFractions(expression: Field | Measure): boolean {
    switch (expression.kind) {
      case 'column':
        return Boolean(this.drawn(expression).fractions)
      case 'aggregate':
        return !/count/i.test(expression.function) && this.inFractions(expression.field!)
      case 'arithmetic':
      case 'calculation':
        return '+-'.includes(expression.operator) && this.inFractions(expression.left)
      default:
        return false
    }
  }

  value(field: Field, value: Value): Value {
    if (typeof value === 'number') return this.inFractions(field) ? hundredths(value) : value
    const { flag } = this.drawn(leadingColumn(field))
    return flag ? flag[value === 'yes' ? 'yes' : 'no'] : value
  }

  periods(value: Value): Period[] {
    const phrase = isPhrase(value) ? value.slice(1, -1) : String(value)
    const found = findPeriods(this.question, this.workbook.today)
    const text = ({ start, end }: Period) => this.question.slice(start, end)
    const exact = found.filter((period) => text(period) === phrase)
    const periods = exact.length ? exact : found.filter((period) => core(text(period)) === core(phrase))
    if (periods.length) return periods
    const phrases = [...new Set(found.map((period) => `{${text(period)}}`))].join(', ')
    throw new Error(`{${phrase}} is not among the question's date phrases (${phrases || 'it has none'})`)
  }

  dated(field: Field, comparator: Comparator, phrase: Value, until?: Value): Condition {
    const column = this.column(leadingColumn(field))
    const info = resolveColumn(this.workbook.catalogue.schema, this.table().name, column)!
    const ends = until === undefined ? [undefined] : this.periods(until)
    const condition = this.periods(phrase)
      .flatMap((period) => ends.map((end) => periodCondition(column, info, comparator, period, end)))
      .find(Boolean)
    if (condition && field.kind !== 'arithmetic') return condition
    throw new Error(`${leadingColumn(field).name} cannot be tested with ${comparator} ${phrase}`)
  }

  /** A list of date phrases becomes one of several conditions or, negated, all of several. */
  condition(condition: Condition): Filter[] {
    const draft = condition.field
    const field = this.field(draft)
    switch (condition.kind) {
      case 'compare':
        if (isPhrase(condition.value)) return [this.dated(draft, condition.comparator, condition.value)]
        return [{ ...condition, field, value: this.value(draft, condition.value) }]
      case 'between': {
        const { negated, low, high } = condition
        if (isPhrase(low) || isPhrase(high)) return [this.dated(draft, negated ? '!=' : '=', low, high)]
        return [{ ...condition, field, low: this.value(draft, low), high: this.value(draft, high) }]
      }
      case 'list': {
        const { negated, values } = condition
        if (!values.some(isPhrase)) return [{ ...condition, field, values: values.map((one) => this.value(draft, one)) }]
        const conditions = values.map((phrase) => this.dated(draft, negated ? '!=' : '=', phrase))
        return negated ? conditions : [{ kind: 'any', conditions }]
      }
      case 'columns':
        return [{ ...condition, field, other: this.column(condition.other) }]
      default:
        return [{ ...condition, field }]
    }
  }

  filters(filters: readonly Filter[]): Filter[] {
    return filters.flatMap((filter) => {
      if (filter.kind !== 'any') return this.condition(filter)
      const choices = filter.conditions.map((condition) => this.condition(condition))
      if (choices.some(({ length }) => length > 1)) throw new Error('"or" cannot hold "not in" with date phrases')
      return { kind: 'any', conditions: conditionsOf(choices.flat()) }
    })
  }

  having({ measure, comparator, value }: Having): Having {
    return { measure: this.measure(measure), comparator, value: this.inFractions(measure) ? hundredths(value) : value }
  }
}

/** The query that a label's draft means in one workbook. Throws when the workbook or the question lacks a part of it. */
export function bindLabel(draft: Query, question: string, workbook: DrawnWorkbook): Query {
  const binder = new Binder(workbook, question, draft.table)
  return {
    ...draft,
    table: binder.table().name,
    fields: draft.fields.map((field) => binder.field(field)),
    measures: draft.measures.map((measure) => binder.measure(measure)),
    where: binder.filters(draft.where),
    having: draft.having.map((having) => binder.having(having)),
    sort: draft.sort.map(({ by, direction }) => ({ by: isField(by) ? binder.field(by) : binder.measure(by), direction })),
    ...(draft.limit?.per && { limit: { ...draft.limit, per: binder.field(draft.limit.per) } }),
  }
}
