import { checkQuery } from './check.ts'
import { including, type Choice } from './drafting/choice.ts'
import { FieldEditor } from './drafting/fields.ts'
import { operatorLabel, operatorsFor, type Operator } from './drafting/operators.ts'
import { readNumber, writeNumber } from './drafting/typed-number.ts'
import {
  conditionsOf,
  countOfRows,
  statistics,
  wholeRows,
  type ColumnRef,
  type Condition,
  type DatePartName,
  type Field,
  type Filter,
  type Query,
  type Statistic,
} from './query.ts'
import { same } from './resolve.ts'
import type { Schema, Value } from './schema.ts'

export type { Choice }

/** A condition while it is being typed. Its operator decides which of `texts`, `other` and `statistic` count. */
export interface Draft {
  readonly field: Field
  readonly operator: Operator
  readonly texts: readonly string[]
  readonly other?: ColumnRef
  readonly statistic?: Statistic
  /** Stays in the list, and is left out of the query. */
  readonly isOff?: boolean
  /** What the draft means until it is changed. A box cannot hold every value: empty text, or a third as a percent. */
  readonly origin?: Condition
}

/** Every group must hold, and a group holds when any of its drafts does. */
export type DraftGroups = readonly (readonly Draft[])[]

const statisticLabels = { average: 'average', median: 'median', min: 'minimum', max: 'maximum' }
const partExamples: Partial<Record<DatePartName, string>> = {
  year: '2024',
  quarter: '2024-Q2',
  month: '2024-04',
  weekday: 'Monday',
  monthOfYear: 'April',
  quarterOfYear: 'Q2',
  hour: '0 to 23',
}

/** Turns the filters of one query into drafts, says what each draft may become, and turns drafts into a query. */
export class FilterEditor {
  readonly fields: FieldEditor
  readonly #query: Query

  constructor(query: Query, schema: Schema) {
    this.#query = query
    this.fields = new FieldEditor(query.table, schema)
  }

  drafts(filters = this.#query.where): DraftGroups {
    return filters.map((filter) => conditionsOf([filter]).map((origin) => ({ ...this.#draftOf(origin), origin })))
  }

  /** An empty test of `field`, or else of the table's first column. */
  newDraft(field: Field = this.fields.columns[0]!): Draft {
    const isDay = field.kind === 'column' && this.fields.family(field) === 'date'
    const operator: Operator = isDay ? { kind: 'between', negated: false } : { kind: 'compare', comparator: '=' }
    return { field, operator, texts: [] }
  }

  /** Keeps the operator and what was typed, each if it suits the new field. */
  withField(draft: Draft, field: Field): Draft {
    const fresh = this.newDraft(field)
    const isUntouched = !draft.texts.length && same(draft.operator, this.newDraft(draft.field).operator)
    const suits = !isUntouched && this.#operators(field).some((operator) => same(operator, draft.operator))
    const isAlike = this.placeholder(draft) === this.placeholder(fresh)
    const operator = suits ? draft.operator : fresh.operator
    return { ...(isAlike ? draft : fresh), field, operator, isOff: draft.isOff }
  }

  operatorChoices({ field, operator }: Draft): Choice<Operator>[] {
    const family = field.kind === 'datePart' ? 'date' : this.fields.family(field)
    return including(this.#operators(field), operator).map((item) => ({ label: operatorLabel(item, family), item }))
  }

  columnChoices({ field, other }: Draft): Choice<ColumnRef>[] {
    const others = this.fields.alike(field).filter((column) => !same(column, field))
    return this.fields.columnChoices(other, others)
  }

  statisticChoices({ field, statistic }: Draft): Choice<Statistic>[] {
    const possible = this.fields.family(field) === 'date' ? (['min', 'max'] as const) : statistics
    return including<Statistic>(possible, statistic).map((item) => ({ label: statisticLabels[item], item }))
  }

  /** The text of each box that a draft shows. A list ends in an empty box, for one more value. */
  boxes({ operator, texts }: Draft): string[] {
    if (operator.kind === 'list') return texts.at(-1) === '' ? [...texts] : [...texts, '']
    const count = { compare: 1, pattern: 1, between: 2, blank: 0, columns: 0, statistic: 0 }[operator.kind]
    return Array.from({ length: count }, (_, index) => texts[index] ?? '')
  }

  /** Shows how a value is written, so two fields that share it can take each other's values. */
  placeholder({ field }: Draft): string {
    const example = field.kind === 'datePart' && partExamples[field.part]
    if (example) return example
    return this.#isPercent(field) ? '12%' : { text: 'value', number: 'number', date: 'date' }[this.fields.family(field)]
  }

  textOf(field: Field, value: Value): string {
    return typeof value === 'number' ? writeNumber(value, this.#isPercent(field)) : value
  }

  /** Text that is no value of the field stays text, for `checkQuery` to name. */
  read(field: Field, text: string): Value {
    if (this.fields.family(field) === 'text' && field.kind === 'column') return text
    const value = this.fields.family(field) === 'number' ? readNumber(text, this.#isPercent(field)) : NaN
    return Number.isNaN(value) ? text.trim() : value
  }

  /** The filters that are switched on, or what is missing from one. */
  filtersOf(groups: DraftGroups): Filter[] | string {
    const filters: Filter[] = []
    for (const group of groups) {
      const conditions: Condition[] = []
      for (const draft of group.filter(({ isOff }) => !isOff)) {
        const condition = this.#conditionOf(draft)
        if (!condition) return `Finish the filter on ${this.fields.label(draft.field)}, or remove it.`
        conditions.push(condition)
      }
      if (conditions.length) filters.push(conditions.length === 1 ? conditions[0]! : { kind: 'any', conditions })
    }
    return filters
  }

  /** The query with these filters, or what to do before it can run. */
  apply(groups: DraftGroups, query = this.#query): { query: Query } | { problem: string } {
    const where = this.filtersOf(groups)
    if (typeof where === 'string') return { problem: where }
    const problem = checkQuery({ ...query, where }, this.fields.schema)
    return problem ? { problem } : { query: { ...query, where } }
  }

  /** Counts the rows that pass these filters, unless one is unfinished. */
  countQuery(groups: DraftGroups): Query | undefined {
    const edit = this.apply(groups, { ...wholeRows(this.#query.table), measures: [countOfRows] })
    return 'query' in edit ? edit.query : undefined
  }

  #isPercent(field: Field): boolean {
    return this.fields.typeOf(field) === 'percent'
  }

  #operators(field: Field): Operator[] {
    return operatorsFor(field, this.fields.family(field))
  }

  #draftOf(condition: Condition): Draft {
    const { field, kind } = condition
    const show = (value: Value) => this.textOf(field, value)
    switch (kind) {
      case 'compare':
        return { field, operator: { kind, comparator: condition.comparator }, texts: [show(condition.value)] }
      case 'between':
        return {
          field,
          operator: { kind, negated: condition.negated },
          texts: [condition.low, condition.high].map(show),
        }
      case 'list':
        return { field, operator: { kind, negated: condition.negated }, texts: condition.values.map(show) }
      case 'pattern':
        return {
          field,
          operator: { kind, negated: condition.negated, position: condition.position },
          texts: [condition.text],
        }
      case 'blank':
        return { field, operator: { kind, negated: condition.negated }, texts: [] }
      case 'columns':
        return { field, operator: { kind, comparator: condition.comparator }, texts: [], other: condition.other }
      case 'statistic':
        return {
          field,
          operator: { kind, comparator: condition.comparator },
          texts: [],
          statistic: condition.statistic,
        }
    }
  }

  /** Undefined while a part is missing. */
  #conditionOf(draft: Draft): Condition | undefined {
    const { field, operator, other, statistic, texts, origin } = draft
    if (origin && same(this.#draftOf(origin), { field, operator, texts, other, statistic })) return origin
    const values = this.boxes(draft)
      .filter((text) => text.trim())
      .map((text) => this.read(field, text))
    const [first, second] = values
    switch (operator.kind) {
      case 'compare':
        return first === undefined ? undefined : { ...operator, field, value: first }
      case 'between':
        return second === undefined ? undefined : { ...operator, field, low: first!, high: second }
      case 'list':
        return first === undefined ? undefined : { ...operator, field, values }
      case 'pattern':
        return first === undefined ? undefined : { ...operator, field, text: String(first) }
      case 'blank':
        return { ...operator, field }
      case 'columns':
        return other && { ...operator, field, other }
      case 'statistic':
        return statistic && { ...operator, field, statistic }
    }
  }
}
