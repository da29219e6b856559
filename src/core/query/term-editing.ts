import { checkQuery } from './check.ts'
import { FilterEditor, type Choice, type DraftGroups } from './editing.ts'
import { measureLabel } from './labels.ts'
import {
  aggregateFunctions,
  columnRef,
  wholeRows,
  type Aggregate,
  type AggregateFunction,
  type ArithmeticOperator,
  type Measure,
} from './query.ts'
import { findTable, same } from './resolve.ts'
import type { Schema } from './schema.ts'
import { exampleOf, type Meaning, type Term } from './term.ts'
import { describeFilters } from './to-english.ts'

/** A term while it is being typed. Its kind decides which of the later properties count. */
export interface TermDraft {
  readonly phrase: string
  readonly kind: Meaning['kind']
  readonly column?: string
  readonly value: string
  readonly filters: DraftGroups
  readonly measure?: Measure
  /** With `right`, makes a calculation of `measure`. */
  readonly operator: ArithmeticOperator | null
  readonly right?: Aggregate | number
  readonly function: AggregateFunction
  readonly count: string
}

export const functionLabels: Record<AggregateFunction, string> = {
  count: 'the count',
  distinctCount: 'the number of different values',
  sum: 'the total',
  average: 'the average',
  min: 'the lowest',
  max: 'the highest',
  median: 'the median',
}

export const kindChoices: readonly Choice<Meaning['kind']>[] = [
  { item: 'column', label: 'a column' },
  { item: 'value', label: 'a value' },
  { item: 'filters', label: 'filters' },
  { item: 'measure', label: 'a figure' },
  { item: 'function', label: 'a way to summarise' },
  { item: 'limit', label: 'a number of rows' },
]
export const functionChoices = aggregateFunctions.map((item) => ({ item, label: functionLabels[item] }))
export const operatorChoices: readonly Choice<TermDraft['operator']>[] = [
  { item: null, label: 'by itself' },
  { item: '+', label: 'plus' },
  { item: '-', label: 'minus' },
  { item: '*', label: 'times' },
  { item: '/', label: 'divided by' },
]

/** What a term stands for, in words. Its columns must exist. */
export function describeMeaning({ table, meaning }: Omit<Term, 'phrase'>, schema: Schema): string {
  switch (meaning.kind) {
    case 'column':
      return `the column ${meaning.column}`
    case 'value':
      return `the value “${meaning.value}” of ${meaning.column}`
    case 'filters':
      return `rows where ${describeFilters(meaning.filters, schema, table)}`
    case 'measure': {
      const { measure } = meaning
      const label = measureLabel(measure, schema, table)
      if (measure.kind !== 'portion') return label
      return `${label} (rows where ${describeFilters(measure.matching, schema, table)})`
    }
    case 'function':
      return functionLabels[meaning.function]
    case 'limit':
      return `keeping ${meaning.count} ${meaning.count === 1 ? 'row' : 'rows'}`
  }
}

/** The first thing that keeps a term from being used, in the analyst's words. */
export function checkTerm(term: Term, schema: Schema): string | undefined {
  if (!/\p{L}/u.test(term.phrase)) return 'Type the word or phrase that you use, such as “big deals”.'
  if (term.meaning.kind === 'filters' && !term.meaning.filters.length)
    return 'Add a filter that says which rows it means.'
  return checkQuery(exampleOf(term), schema)
}

/** Turns a term of one table into a draft, says what the draft may become, and turns it back into a term. */
export class TermEditor {
  readonly filterEditor: FilterEditor
  readonly #table: string
  readonly #schema: Schema
  readonly #meaning: Meaning | undefined

  constructor(table: string, schema: Schema, meaning?: Meaning) {
    this.#table = table
    this.#schema = schema
    this.#meaning = meaning
    const where = meaning?.kind === 'filters' ? meaning.filters : []
    this.filterEditor = new FilterEditor({ ...wholeRows(table), where }, schema)
  }

  draft(phrase: string, kind: Meaning['kind'] = 'column'): TermDraft {
    const meaning = this.#meaning
    const filters = meaning?.kind === 'filters' ? this.filterEditor.drafts() : [[this.filterEditor.newDraft()]]
    const empty = { phrase, kind, value: '', filters, operator: null, function: 'sum', count: '' } as const
    switch (meaning?.kind) {
      case 'filters':
        return { ...empty, kind: 'filters' }
      case 'limit':
        return { ...empty, kind: 'limit', count: String(meaning.count) }
      case 'measure': {
        if (meaning.measure.kind !== 'calculation') return { ...empty, ...meaning }
        const { left, operator, right } = meaning.measure
        return { ...empty, kind: 'measure', measure: left, operator, right }
      }
      default:
        return { ...empty, ...meaning }
    }
  }

  /** Only text columns have values to name. */
  columnChoices(kind: Meaning['kind']): Choice<string>[] {
    return this.#columns()
      .filter(({ type }) => kind !== 'value' || type === 'text')
      .map(({ name }) => ({ label: name, item: name }))
  }

  /** The table's plain figures, and `current` if it is not one of them. */
  figureChoices<Current extends Measure | number>(current?: Current): Choice<Aggregate | Current>[] {
    const [table, schema] = [this.#table, this.#schema]
    const aggregates = this.#columns()
      .flatMap(({ name }) =>
        aggregateFunctions.map((each): Aggregate => ({ kind: 'aggregate', function: each, field: columnRef(name) })),
      )
      .filter((aggregate) => !checkQuery({ ...wholeRows(table), measures: [aggregate] }, schema))
    const plain: Aggregate[] = [{ kind: 'aggregate', function: 'count' }, ...aggregates]
    const items = current === undefined || plain.some((item) => same(item, current)) ? plain : [current, ...plain]
    return items.map((item) => ({
      item,
      label: typeof item === 'number' ? String(item) : measureLabel(item as Measure, schema, table),
    }))
  }

  /** The term, or what to do before it can be saved. */
  apply(draft: TermDraft): { term: Term } | { problem: string } {
    const meaning = this.#meaningOf(draft)
    if (typeof meaning === 'string') return { problem: meaning }
    const term = { phrase: draft.phrase.normalize('NFC').trim(), table: this.#table, meaning }
    const problem = checkTerm(term, this.#schema)
    return problem ? { problem } : { term }
  }

  #columns() {
    return findTable(this.#schema, this.#table)?.columns.filter(({ hidden }) => !hidden) ?? []
  }

  /** A meaning, or what is missing. */
  #meaningOf(draft: TermDraft): Meaning | string {
    const { kind, column, value, measure, operator, right } = draft
    switch (kind) {
      case 'column':
        return column === undefined ? 'Choose a column.' : { kind, column }
      case 'value':
        return column === undefined || !value.trim() ? 'Choose a column and type its value.' : { kind, column, value }
      case 'filters': {
        const edit = this.filterEditor.apply(draft.filters)
        return 'query' in edit ? { kind, filters: edit.query.where } : edit.problem
      }
      case 'measure':
        if (!measure) return 'Choose a figure.'
        if (!operator || measure.kind !== 'aggregate') return { kind, measure }
        if (right === undefined) return 'Choose the second figure.'
        return { kind, measure: { kind: 'calculation', operator, left: measure, right } }
      case 'function':
        return { kind, function: draft.function }
      case 'limit':
        return { kind, count: Number(draft.count) }
    }
  }
}
