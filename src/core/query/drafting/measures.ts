import { checkQuery } from '../check.ts'
import type { DraftGroups, FilterEditor } from '../editing.ts'
import { isCode, measureLabel } from '../labels.ts'
import {
  countOfRows,
  wholeRows,
  type Aggregate,
  type AggregateFunction,
  type ArithmeticOperator,
  type ColumnRef,
  type ComparisonName,
  type Field,
  type Measure,
  type Portion,
} from '../query.ts'
import { aggregateType } from '../resolve.ts'
import { describeFilters } from '../to-english.ts'
import { choicesOf } from './choice.ts'

/** A measure whose filters, if it has any, are being typed. */
export type MeasureDraft = Exclude<Measure, Portion> | (Omit<Portion, 'matching'> & { readonly matching: DraftGroups })

export type Summary = AggregateFunction | 'rows'
/** What is done with a measure's first aggregate. */
export type Form = 'plain' | 'portion' | ComparisonName | ArithmeticOperator

export const summaryChoices = choicesOf<Summary>({
  rows: 'number of rows',
  sum: 'total',
  average: 'average',
  median: 'median',
  min: 'lowest',
  max: 'highest',
  distinctCount: 'number of different',
  count: 'number of rows with',
})

export const formChoices = choicesOf<Form>({
  plain: 'as it is',
  share: 'as % of all groups',
  portion: 'as % from rows where',
  running: 'as a running total',
  change: 'as change from previous',
  growth: 'as % change from previous',
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'divided by',
})

export function summaryOf(aggregate: Aggregate): Summary {
  return aggregate.field ? aggregate.function : 'rows'
}

export function formOf(measure: MeasureDraft): Form {
  if (measure.kind === 'calculation') return measure.operator
  return measure.kind === 'acrossGroups' ? measure.comparison : measure.kind === 'portion' ? 'portion' : 'plain'
}

export function firstAggregate(measure: MeasureDraft): Aggregate {
  return measure.kind === 'aggregate' ? measure : measure.kind === 'calculation' ? measure.left : measure.of
}

export function withFirstAggregate(measure: MeasureDraft, aggregate: Aggregate): MeasureDraft {
  if (measure.kind === 'aggregate') return aggregate
  return measure.kind === 'calculation' ? { ...measure, left: aggregate } : { ...measure, of: aggregate }
}

/** The measures of one table, and what each may be changed into. */
export class MeasureEditor {
  readonly filters: FilterEditor
  readonly #columns = new Map<AggregateFunction, readonly ColumnRef[]>()

  constructor(filters: FilterEditor) {
    this.filters = filters
  }

  draftOf(measure: Measure): MeasureDraft {
    return measure.kind === 'portion' ? { ...measure, matching: this.filters.drafts(measure.matching) } : measure
  }

  /** The measure, or what is missing from one of its filters. */
  measureOf(draft: MeasureDraft): Measure | string {
    if (draft.kind !== 'portion') return draft
    const matching = this.filters.filtersOf(draft.matching)
    return typeof matching === 'string' ? matching : { ...draft, matching }
  }

  label(draft: MeasureDraft): string {
    const { schema, table, nameColumn } = this.filters.fields
    if (draft.kind !== 'portion') return measureLabel(draft, schema, table, nameColumn)
    const where = this.filters.countQuery(draft.matching)?.where
    const label = measureLabel({ ...draft, matching: [] }, schema, table, nameColumn)
    return `${label} where ${where?.length ? describeFilters(where, schema, table) : '…'}`
  }

  /** Whether its value is a fraction that is written as a percent. */
  isPercent(draft: MeasureDraft): boolean {
    const { schema, table } = this.filters.fields
    return draft.kind === 'aggregate' && aggregateType(schema, table, draft) === 'percent'
  }

  columnsFor(name: AggregateFunction): readonly ColumnRef[] {
    const columns = this.#columns.get(name) ?? this.filters.fields.columns.filter((field) => this.#suits(name, field))
    this.#columns.set(name, columns)
    return columns
  }

  /** Keeps the field if it can be summarised in this way, or else takes a column that can, and that is no id. */
  withSummary({ field }: Aggregate, summary: Summary): Aggregate {
    if (summary === 'rows') return countOfRows
    const { fields } = this.filters
    const columns = this.columnsFor(summary)
    const fallback = columns.find((column) => !isCode(column, fields.typeOf(column))) ?? columns[0] ?? fields.columns[0]
    return { kind: 'aggregate', function: summary, field: field && this.#suits(summary, field) ? field : fallback }
  }

  withForm(measure: MeasureDraft, form: Form): MeasureDraft {
    const of = firstAggregate(measure)
    switch (form) {
      case 'plain':
        return of
      case 'portion':
        return { kind: 'portion', of, matching: [[this.filters.newDraft()]] }
      case '+':
      case '-':
      case '*':
      case '/': {
        const right = measure.kind === 'calculation' ? measure.right : NaN
        return { kind: 'calculation', operator: form, left: of, right }
      }
      default:
        return { kind: 'acrossGroups', comparison: form, of }
    }
  }

  #suits(name: AggregateFunction, field: Field): boolean {
    const { schema, table } = this.filters.fields
    return !checkQuery({ ...wholeRows(table), measures: [{ kind: 'aggregate', function: name, field }] }, schema)
  }
}
