import { checkQuery } from './check.ts'
import { fieldLabel } from './labels.ts'
import {
  columnRef,
  comparators,
  conditionsOf,
  patternPositions,
  statistics,
  type ColumnRef,
  type Condition,
  type Field,
  type Filter,
  type Query,
  type Statistic,
} from './query.ts'
import { fieldType, findTable, same } from './resolve.ts'
import { isDate, isNumeric, type Link, type Schema, type Value } from './schema.ts'

type OperatorOf<Each> = Each extends Condition
  ? Pick<Each, keyof Each & ('kind' | 'comparator' | 'negated' | 'position')>
  : never

/** A condition less its field and what the field is tested against. */
export type Operator = OperatorOf<Condition>

/** A condition while it is being typed. Its operator decides which of the last three properties count. */
export interface Draft {
  readonly field: Field
  readonly operator: Operator
  readonly texts: readonly string[]
  readonly other?: ColumnRef
  readonly statistic?: Statistic
}

/** Every group must hold, and a group holds when any of its drafts does. */
export type DraftGroups = readonly (readonly Draft[])[]

export interface Choice<Item> {
  readonly label: string
  readonly item: Item
}

const comparatorLabels = {
  text: { '=': 'is', '!=': 'is not', '<': 'sorts before', '<=': 'sorts up to', '>': 'sorts after', '>=': 'sorts from' },
  number: { '=': 'is', '!=': 'is not', '<': 'is below', '<=': 'is at most', '>': 'is above', '>=': 'is at least' },
  date: {
    '=': 'is',
    '!=': 'is not',
    '<': 'is before',
    '<=': 'is on or before',
    '>': 'is after',
    '>=': 'is on or after',
  },
}
const patternLabels = {
  contains: ['contains', 'does not contain'],
  starts: ['starts with', 'does not start with'],
  ends: ['ends with', 'does not end with'],
} as const
const statisticLabels = { average: 'average', median: 'median', min: 'minimum', max: 'maximum' }
const typedNumber = /^[+-]?(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i

const bothWays = <const Base>(base: Base) => [false, true].map((negated) => ({ ...base, negated }))
/** Drops the noise that scaling by 100 leaves: 0.07 × 100 is 7.000000000000001. */
const withoutNoise = (value: number) => Number(value.toPrecision(15))

function including<Item>(items: readonly Item[], current: Item): readonly Item[] {
  return items.some((item) => same(item, current)) ? items : [...items, current]
}

function operatorLabel(operator: Operator, family: keyof typeof comparatorLabels): string {
  switch (operator.kind) {
    case 'compare':
      return comparatorLabels[family][operator.comparator]
    case 'columns':
      return `${comparatorLabels[family][operator.comparator]} the column`
    case 'statistic':
      return `${comparatorLabels[family][operator.comparator]} the overall`
    case 'pattern':
      return patternLabels[operator.position][operator.negated ? 1 : 0]
    default:
      return `${operator.negated ? 'is not' : 'is'} ${{ between: 'between', list: 'one of', blank: 'blank' }[operator.kind]}`
  }
}

/** Turns the filters of one query into drafts, says what each draft may become, and turns drafts into a query. */
export class FilterEditor {
  readonly #query: Query
  readonly #schema: Schema
  readonly #columns: readonly ColumnRef[]

  constructor(query: Query, schema: Schema) {
    this.#query = query
    this.#schema = schema
    this.#columns = this.#reachableColumns(query.table, [])
  }

  drafts(): DraftGroups {
    return this.#query.where.map((filter) => conditionsOf([filter]).map((condition) => this.#draftOf(condition)))
  }

  /** An empty test of `field`, or else of the table's first column. */
  newDraft(field: Field = this.#columns[0]!): Draft {
    return { field, operator: { kind: 'compare', comparator: '=' }, texts: [] }
  }

  /** Keeps what was typed, and the operator if it suits the new field. */
  withField(draft: Draft, field: Field): Draft {
    const suits = this.#operators(field).some((operator) => same(operator, draft.operator))
    return { field, operator: suits ? draft.operator : this.newDraft(field).operator, texts: draft.texts }
  }

  fieldChoices(): Choice<Field>[] {
    const filtered = conditionsOf(this.#query.where).map(({ field }) => field)
    const fields = filtered.reduce<readonly Field[]>(including, this.#columns)
    return fields.map((item) => ({ label: fieldLabel(item), item }))
  }

  operatorChoices({ field, operator }: Draft): Choice<Operator>[] {
    const family = this.#family(field)
    return including(this.#operators(field), operator).map((item) => ({ label: operatorLabel(item, family), item }))
  }

  columnChoices({ field, other }: Draft): Choice<ColumnRef>[] {
    const alike = this.#columns.filter((ref) => !same(ref, field) && this.#family(ref) === this.#family(field))
    return (other ? including(alike, other) : alike).map((item) => ({ label: fieldLabel(item), item }))
  }

  statisticChoices({ field }: Draft): Choice<Statistic>[] {
    const possible = this.#family(field) === 'date' ? (['min', 'max'] as const) : statistics
    return possible.map((item) => ({ label: statisticLabels[item], item }))
  }

  /** The text of each box that a draft shows. A list ends in an empty box, for one more value. */
  boxes({ operator, texts }: Draft): string[] {
    if (operator.kind === 'list') return texts.at(-1) === '' ? [...texts] : [...texts, '']
    const count = { compare: 1, pattern: 1, between: 2, blank: 0, columns: 0, statistic: 0 }[operator.kind]
    return Array.from({ length: count }, (_, index) => texts[index] ?? '')
  }

  placeholder({ field }: Draft): string {
    return this.#isPercent(field) ? '12%' : { text: 'value', number: 'number', date: 'YYYY-MM-DD' }[this.#family(field)]
  }

  /** The table and column whose cells can be offered as a draft's value. */
  suggestionSource({ field }: Draft): { table: string; column: string } | undefined {
    if (field.kind !== 'column' || this.#family(field) !== 'text') return undefined
    return { table: field.via?.at(-1)?.table ?? this.#query.table, column: field.name }
  }

  /** The query with these filters, or what to do before it can run. */
  apply(groups: DraftGroups): { query: Query } | { problem: string } {
    const where: Filter[] = []
    for (const group of groups) {
      const conditions: Condition[] = []
      for (const draft of group) {
        const condition = this.#conditionOf(draft)
        if (!condition) return { problem: `Finish the filter on ${fieldLabel(draft.field)}, or remove it.` }
        conditions.push(condition)
      }
      where.push(conditions.length === 1 ? conditions[0]! : { kind: 'any', conditions })
    }
    const query = { ...this.#query, where }
    const problem = checkQuery(query, this.#schema)
    return problem ? { problem } : { query }
  }

  #reachableColumns(tableName: string, via: readonly Link[]): ColumnRef[] {
    const table = findTable(this.#schema, tableName)
    if (!table) return []
    const onward = table.links.filter((link) => !via.some((followed) => same(followed, link)))
    const own = table.columns.filter(({ name }) => name !== via.at(-1)?.target)
    return [
      ...own.map(({ name }) => columnRef(name, via)),
      ...(via.length < 2 ? onward.flatMap((link) => this.#reachableColumns(link.table, [...via, link])) : []),
    ]
  }

  #family(field: Field): keyof typeof comparatorLabels {
    const type = fieldType(this.#schema, this.#query.table, field)
    return isNumeric({ type }) ? 'number' : isDate({ type }) ? 'date' : 'text'
  }

  #isPercent(field: Field): boolean {
    return fieldType(this.#schema, this.#query.table, field) === 'percent'
  }

  #operators(field: Field): Operator[] {
    const isText = field.kind === 'column' && this.#family(field) === 'text'
    const comparing = <const Kind>(kind: Kind) =>
      (isText ? (['=', '!='] as const) : comparators).map((comparator) => ({ kind, comparator }))
    const patterns = patternPositions.flatMap((position) => bothWays({ kind: 'pattern', position }))
    return [
      ...comparing('compare'),
      ...(isText ? patterns : bothWays({ kind: 'between' })),
      ...bothWays({ kind: 'list' }),
      ...bothWays({ kind: 'blank' }),
      ...comparing('columns'),
      ...(this.#family(field) === 'text' ? [] : comparing('statistic')),
    ]
  }

  #draftOf(condition: Condition): Draft {
    const { field, kind } = condition
    const show = (value: Value) => (this.#isPercent(field) ? `${withoutNoise(Number(value) * 100)}%` : String(value))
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

  /** Text that is no value of the field stays text, for `checkQuery` to name. */
  #parse(field: Field, text: string): Value {
    if (this.#family(field) !== 'number') return this.#family(field) === 'date' ? text.trim() : text
    const digits = this.#isPercent(field) ? text.replace(/%\s*$/, '').trim() : text.trim()
    if (!typedNumber.test(digits)) return text
    const value = Number(digits.replaceAll(',', ''))
    return this.#isPercent(field) ? withoutNoise(value / 100) : value
  }

  /** Undefined while a part is missing. */
  #conditionOf(draft: Draft): Condition | undefined {
    const { field, operator, other, statistic } = draft
    const values = this.boxes(draft)
      .filter((text) => text.trim())
      .map((text) => this.#parse(field, text))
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
