import { holdsFractions, splitName } from '../../linking/column-index.ts'
import type { Mention } from '../../linking/linking.ts'
import { periodCondition } from '../../linking/period-condition.ts'
import { convert, unitOfName } from '../../linking/units.ts'
import { spanText } from '../../linking/words.ts'
import { comparators, leadingColumn, listedValues, patternPositions, statistics } from '../../query/query.ts'
import type { Comparator, Condition, Filter } from '../../query/query.ts'
import { same } from '../../query/resolve.ts'
import { isDate, isNumeric, type Column, type Value } from '../../query/schema.ts'
import { choose, isKind, isOneOf, when, type Keyword, type Rule } from './choices.ts'
import {
  field,
  hundredths,
  numerals,
  reference,
  termsFor,
  type NumberMention,
  type Scope,
  type TypedField,
} from './fields.ts'

export const longestValueWords = 20

export type PeriodMention = Extract<Mention, { kind: 'period' }>
export type Literal = Extract<Mention, { kind: 'cell' | 'number' }> | 'yes' | 'no' | 'zero' | 'one'

/** "12%" is 0.12 in a column of fractions, and so is a bare 12 where the column shows percentages. "2 hours" is 120 in minutes. */
export function numberFor(column: Column | undefined, item: NumberMention | 'zero' | 'one'): number {
  if (typeof item === 'string') return item === 'one' ? 1 : 0
  const meansPercent = item.percent || (column?.type === 'percent' && Math.abs(item.value) >= 1)
  if (column && holdsFractions(column) && meansPercent) return hundredths(item.value)
  return convert(item.value, item.unit, column && item.unit && unitOfName(splitName(column.name)))
}

export function literalValue({ field, source: { column } }: TypedField, item: Literal): Value {
  if (item === 'yes' || item === 'no') return column.flag![item]
  if (typeof item === 'object' && item.kind === 'cell') return item.value
  return numberFor(
    field.kind === 'column' || (field.kind === 'arithmetic' && field.operator === '-') ? column : undefined,
    item,
  )
}

/** The ready-made values that a field can be compared with. */
export function literalsFor(scope: Scope, { field, type, source }: TypedField): Literal[] {
  const flag = scope.full && field.kind === 'column' && source.column.flag
  const cells = scope.linking.mentions
    .filter((mention) => mention.kind === 'cell')
    .filter(({ column }) => column === source)
  return [
    ...when(flag, 'yes', 'no'),
    ...(isNumeric({ type }) ? numerals(scope) : []),
    ...when(type === 'text' && !flag, ...cells),
  ]
}

export function periodTest(typed: TypedField, comparator: Comparator, from: PeriodMention, to?: PeriodMention) {
  return periodCondition(leadingColumn(typed.field), typed.source.column, comparator, from.period, to?.period)
}

/** A year that is also a number is left to the number, against a column of years. */
export function periodsFor(scope: Scope, typed: TypedField, comparator: Comparator): PeriodMention[] {
  if (typed.field.kind !== 'column') return []
  const isNumber = ({ first, last }: Mention) =>
    scope.numbers.some((other) => other.first === first && other.last === last)
  return scope.linking.mentions
    .filter((mention) => mention.kind === 'period')
    .filter((mention) => periodTest(typed, comparator, mention) && (isDate(typed) || !isNumber(mention)))
}

function valuesFor(scope: Scope, typed: TypedField, comparator: Comparator) {
  const words = typed.type === 'text' && typed.field.kind === 'column' ? [...scope.linking.words.keys()] : []
  return [...literalsFor(scope, typed), ...periodsFor(scope, typed, comparator), ...words]
}

function operandsFor(scope: Scope, typed: TypedField, comparator: Comparator) {
  const { type, source } = typed
  if (type === 'text' && (typed.field.kind !== 'column' || !isOneOf(['=', '!='], comparator))) return []
  const values = valuesFor(scope, typed, comparator)
  if (!scope.full) return isOneOf(['=', '<', '>'], comparator) ? values : []
  const alike = (other: Column) => isNumeric(other) === isNumeric(typed) && isDate(other) === isDate(typed)
  return [
    ...values,
    ...scope.columns.filter((other) => other !== source && alike(other.column)),
    ...statistics.filter((name) => isNumeric(typed) || (isDate(typed) && (name === 'min' || name === 'max'))),
  ]
}

/** The tests that `not` can come before. */
function negatableTests(scope: Scope, typed: TypedField) {
  const ranged = (isNumeric(typed) && scope.numbers.length) || periodsFor(scope, typed, '=').length
  const isText = typed.type === 'text' && typed.field.kind === 'column'
  return [...when(ranged, 'between'), ...when(isText, ...patternPositions), 'blank' as const]
}

function* phrase({ linking: { question, words } }: Scope, first: number): Rule<string> {
  const last = yield* choose('lastWord', [...words.keys()].slice(first, first + longestValueWords))
  return spanText(question, words, { first, last })
}

function* comparison(
  scope: Scope,
  typed: TypedField,
  comparator: Comparator,
  item: ReturnType<typeof operandsFor>[number],
): Rule<Condition> {
  const { field } = typed
  if (isOneOf(statistics, item)) return { kind: 'statistic', field, comparator, statistic: item }
  if (isKind(item, 'column')) return { kind: 'columns', field, comparator, other: yield* reference(scope, item) }
  if (isKind(item, 'period')) return periodTest(typed, comparator, item)!
  const value = typeof item === 'number' ? yield* phrase(scope, item) : literalValue(typed, item)
  return { kind: 'compare', field, comparator, value }
}

function* range(scope: Scope, typed: TypedField, negated: boolean): Rule<Condition> {
  const comparator = negated ? '!=' : '='
  const periods = periodsFor(scope, typed, comparator)
  const numbers = isNumeric(typed) ? numerals(scope) : []
  const from = yield* choose('value', [...numbers, ...periods])
  if (isKind(from, 'period')) {
    const ends = periods.filter((to) => periodTest(typed, comparator, from, to))
    return periodTest(typed, comparator, from, yield* choose('highValue', ends))!
  }
  const ends = [from, yield* choose('highValue', numbers)].map((end) => Number(literalValue(typed, end)))
  return { kind: 'between', field: typed.field, negated, low: Math.min(...ends), high: Math.max(...ends) }
}

/** One condition, and which of `followers` comes after it. */
function* condition<const Follower extends Keyword>(
  scope: Scope,
  source: Scope['columns'][number],
  followers: readonly Follower[],
): Rule<[Condition, Follower]> {
  const [typed, first] = yield* field(scope, source, 'test', (candidate) => [
    ...comparators.filter((comparator) => operandsFor(scope, candidate, comparator).length),
    ...when(scope.full, ...negatableTests(scope, candidate), 'not' as const),
  ])
  const negated = first === 'not'
  const test = negated ? yield* choose('test', negatableTests(scope, typed)) : first
  let built: Condition
  if (test === 'blank') built = { kind: 'blank', field: typed.field, negated }
  else if (test === 'between') built = yield* range(scope, typed, negated)
  else if (isOneOf(patternPositions, test)) {
    const text = yield* phrase(scope, yield* choose('value', [...scope.linking.words.keys()]))
    built = { kind: 'pattern', field: typed.field, negated, position: test, text }
  } else {
    built = yield* comparison(scope, typed, test, yield* choose('value', operandsFor(scope, typed, test)))
    for (let values; scope.full && (values = listedValues(built));) {
      const next = yield* choose('afterCondition', [...followers, 'also' as const])
      if (next !== 'also') return [built, next]
      const listField = built.field
      const fits = (other?: Condition) => other && listedValues(other) && same(other.field, listField)
      const more = valuesFor(scope, typed, test).filter(
        (item) => !isKind(item, 'period') || fits(periodTest(typed, test, item)),
      )
      const added = listedValues(yield* comparison(scope, typed, test, yield* choose('value', more)))!
      const all = [...new Set([...values, ...added])]
      if (all.length > 1) built = { kind: 'list', field: listField, negated: test === '!=', values: all }
    }
  }
  return [built, yield* choose('afterCondition', followers)]
}

/** Filters joined by `where` (and) and `or`, up to one of `followers`. */
export function* filters<const Follower extends Keyword>(
  scope: Scope,
  followers: readonly Follower[],
): Rule<[Filter[], Follower]> {
  const all: Filter[] = []
  let choices: Condition[] = []
  for (;;) {
    const head = yield* choose('filterColumn', [
      ...scope.columns,
      ...when(!choices.length, ...termsFor(scope, 'filters')),
    ])
    const onward = [...followers, 'where' as const]
    let next: Follower | 'where' | 'or'
    if (isKind(head, 'column')) {
      const [built, follower] = yield* condition(scope, head, [...onward, ...when(scope.full, 'or')])
      choices.push(built)
      if ((next = follower) === 'or') continue
      all.push(choices.length > 1 ? { kind: 'any', conditions: choices } : built)
      choices = []
    } else {
      all.push(...head.meaning.filters)
      next = yield* choose('afterCondition', onward)
    }
    if (next !== 'where') return [all, next]
  }
}
