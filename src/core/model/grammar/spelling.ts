import { isColumn, type LinkedColumn, type Linking } from '../../linking/linking.ts'
import { spanText } from '../../linking/words.ts'
import { comparators, conditionsOf, isField, isNegated, leadingColumn } from '../../query/query.ts'
import type { Aggregate, ColumnRef, Condition, Field, Filter, Measure, Query } from '../../query/query.ts'
import type { Refinement } from '../../query/refinement.ts'
import { fieldType, same } from '../../query/resolve.ts'
import type { Value } from '../../query/schema.ts'
import { fold, searchKey } from '../../query/text.ts'
import { when, type Item, type Step } from './choices.ts'
import { factor, numerals, routesTo, scopeOf, termsFor, type Scope, type TypedField } from './fields.ts'
import { literalsFor, literalValue, longestValueWords, numberFor, periodsFor, periodTest } from './filters.ts'
import { follow, unitColumn } from './grammar.ts'
import { withoutNamesakeKeys } from './namesakes.ts'

/** Stands in a list of picks for something that the question does not offer. */
const missing = [-1]

function equal(a: Value, b: Value): boolean {
  return typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) < 1e-9 : fold(String(a)) === fold(String(b))
}

/** The inverse of the grammar: the picks that spell each part of a query. */
class Speller {
  readonly #scope: Scope
  readonly #used = new Set<Item>()

  constructor(scope: Scope) {
    this.#scope = scope
  }

  /** Where a question gives a value twice, each is picked once, in order. */
  #fresh(candidates: readonly Item[]): Item[] | undefined {
    const item =
      candidates.find((candidate) => typeof candidate === 'object' && !this.#used.has(candidate)) ?? candidates[0]
    if (item === undefined) return undefined
    this.#used.add(item)
    return [item]
  }

  #source(ref: ColumnRef): LinkedColumn | undefined {
    return this.#scope.columns.find((column) => isColumn(column, this.#scope.table, ref))
  }

  column(ref: ColumnRef): Item[] {
    const source = this.#source(ref)
    const route = source && [...routesTo(this.#scope, source)].find(([, path]) => same(path, ref.via ?? []))
    return source && route ? [source, ...(route[0] ? [route[0]] : [])] : missing
  }

  #factor(value: number): Item[] {
    return this.#fresh(this.#scope.numbers.filter((mention) => equal(factor(mention), value))) ?? missing
  }

  number(value: number, measure?: Measure): Item[] {
    const column = measure && unitColumn(this.#scope, measure)
    const candidates = numerals(this.#scope)
    return this.#fresh(candidates.filter((item) => equal(numberFor(column, item), value))) ?? missing
  }

  field(field: Field): Item[] {
    const head = this.column(leadingColumn(field))
    if (field.kind !== 'arithmetic') return field.kind === 'column' ? head : [...head, field.part]
    return [
      ...head,
      field.operator,
      ...(typeof field.right === 'number' ? this.#factor(field.right) : this.column(field.right)),
    ]
  }

  #aggregate({ function: name, field }: Aggregate): Item[] {
    const term = termsFor(this.#scope, 'function').find(({ meaning }) => meaning.function === name)
    return field ? [...this.field(field), term ?? name] : ['rows']
  }

  expression(part: Field | Measure): Item[] {
    if (isField(part)) return [...this.field(part), 'plain']
    const term = termsFor(this.#scope, 'measure').find(({ meaning }) => same(meaning.measure, part))
    if (term) return [term]
    switch (part.kind) {
      case 'aggregate':
        return [...this.#aggregate(part), ...when(this.#scope.full, 'done')]
      case 'acrossGroups':
        return [...this.#aggregate(part.of), part.comparison]
      case 'portion':
        return [...this.#aggregate(part.of), 'portion', ...this.filters(part.matching).slice(1), 'done']
      case 'calculation': {
        const { left, operator, right } = part
        return [
          ...this.#aggregate(left),
          operator,
          ...(typeof right === 'number' ? this.#factor(right) : this.#aggregate(right)),
        ]
      }
    }
  }

  #phrase(text: string): Item[] {
    const { question, words } = this.#scope.linking
    const spans = words.flatMap((_, first) =>
      words.slice(first, first + longestValueWords).map((_, i) => ({ first, last: first + i })),
    )
    const span =
      spans.find((each) => fold(spanText(question, words, each)) === fold(text)) ??
      spans.find((each) => words[each.first]!.key && searchKey(spanText(question, words, each)) === searchKey(text))
    return span ? [span.first, span.last] : missing
  }

  #value(typed: TypedField, value: Value, equality: boolean): Item[] {
    const literals = literalsFor(this.#scope, typed).filter((item) => equal(literalValue(typed, item), value))
    const answer = literals.find((item) => item === 'yes' || item === 'no')
    if (answer && equality) return [answer]
    const picks = this.#fresh(literals.filter((item) => item !== answer))
    return picks ?? (typed.type === 'text' ? this.#phrase(String(value)) : missing)
  }

  /** The picks after the column, where date phrases spell a condition. */
  #byPeriods(typed: TypedField, condition: Condition): Item[] | undefined {
    const negated = isNegated(condition)
    const equality = negated ? '!=' : '='
    const single = (wanted: Condition) =>
      comparators.flatMap((comparator) =>
        periodsFor(this.#scope, typed, comparator)
          .filter((period) => same(periodTest(typed, comparator, period), wanted))
          .map((period) => [comparator, period] as const),
      )[0]
    const whole = single(condition)
    if (whole) return [...whole]
    if (condition.kind === 'list') {
      const { field, values } = condition
      const each = values.map((value) => single({ kind: 'compare', field, comparator: equality, value })?.[1])
      if (each.every((period) => period !== undefined))
        return [
          equality,
          ...joined(
            'also',
            each.map((period) => [period]),
          ),
        ]
    }
    const periods = periodsFor(this.#scope, typed, equality)
    for (const from of periods) {
      const to = periods.find((candidate) => same(periodTest(typed, equality, from, candidate), condition))
      if (to) return [...when(negated, 'not'), 'between', from, to]
    }
    return undefined
  }

  #condition(condition: Condition): Item[] {
    const { linking, table } = this.#scope
    const column = leadingColumn(condition.field)
    const source = this.#source(column)
    if (!source) return missing
    const dated = this.#byPeriods({ field: column, type: source.column.type, source }, condition)
    if (dated) return [...this.column(column), ...dated]

    const typed = { field: condition.field, type: fieldType(linking.catalogue.schema, table, condition.field), source }
    const head = this.field(condition.field)
    const not = when('negated' in condition && condition.negated, 'not')
    switch (condition.kind) {
      case 'compare':
        return [
          ...head,
          condition.comparator,
          ...this.#value(typed, condition.value, condition.comparator.endsWith('=')),
        ]
      case 'between':
        return [
          ...head,
          ...not,
          'between',
          ...[condition.low, condition.high].flatMap((end) => this.#value(typed, end, false)),
        ]
      case 'list':
        return [
          ...head,
          not.length ? '!=' : '=',
          ...joined(
            'also',
            condition.values.map((value) => this.#value(typed, value, true)),
          ),
        ]
      case 'pattern':
        return [...head, ...not, condition.position, ...this.#phrase(condition.text)]
      case 'blank':
        return [...head, ...not, 'blank']
      case 'columns':
        return [...head, condition.comparator, ...this.column(condition.other)]
      case 'statistic':
        return [...head, condition.comparator, condition.statistic]
    }
  }

  /** Each after a `where`, in the order of their values in the question. */
  filters(filters: readonly Filter[]): Item[] {
    const has = (list: readonly Filter[], filter: Filter) => list.some((other) => same(other, filter))
    const terms = termsFor(this.#scope, 'filters').filter(
      ({ meaning }) => meaning.filters.length > 0 && meaning.filters.every((part) => has(filters, part)),
    )
    const spelled: Item[][] = filters
      .filter((filter) => !terms.some(({ meaning }) => has(meaning.filters, filter)))
      .map((filter) =>
        joined(
          'or',
          conditionsOf([filter]).map((condition) => this.#condition(condition)),
        ),
      )
    const all = [...terms.map((term) => [term]), ...spelled]
    const places = new Map(all.map((picks) => [picks, placeOf(picks)]))
    if ([...places.values()].every((place) => place !== undefined)) all.sort((a, b) => places.get(a)! - places.get(b)!)
    return all.flatMap((picks) => ['where', ...picks])
  }
}

function placeOf(picks: readonly Item[]): number | undefined {
  return picks.flatMap((item) =>
    typeof item === 'number' ? item : typeof item === 'object' && 'first' in item ? item.first : [],
  )[0]
}

function joined(separator: Item, parts: readonly Item[][]): Item[] {
  return parts.flatMap((picks, at) => (at ? [separator, ...picks] : picks))
}

function picksFor(linking: Linking, { removed, adds, changes: query, reorder }: Refinement): Item[] {
  const table = linking.tables.find((linked) => linked.table.name === query.table)
  if (!table) return missing
  const speller = new Speller(scopeOf(linking, table))
  const { limit } = query
  return [
    table,
    ...removed.flatMap((column): Item[] => ['remove', ...speller.column(column)]),
    ...when(adds, 'add'),
    ...[...query.fields, ...query.measures].flatMap((part) => speller.expression(part)),
    ...when(query.distinct, 'distinct'),
    ...speller.filters(query.where),
    ...query.having.flatMap(({ measure, comparator, value }): Item[] => {
      return ['having', ...speller.expression(measure), comparator, ...speller.number(value, measure)]
    }),
    ...query.sort.flatMap(({ by, direction }): Item[] => ['sort', ...speller.expression(by), direction]),
    ...(reorder ? (['reorder', reorder] as const) : []),
    ...(limit ? ['limit' as const, ...speller.number(limit.count)] : []),
    ...(limit?.per ? ['per' as const, ...speller.expression(limit.per)] : ['end' as const]),
  ]
}

/**
 * The decoder steps that spell a query, a follow-up's edit, or (for undefined) a refusal. Undefined where no steps do,
 * as when the question lacks one of the values.
 */
export function spell(linking: Linking, target: Query | Refinement | undefined): readonly Step[] | undefined {
  const edit =
    target &&
    ('changes' in target
      ? target
      : { removed: [], adds: false, changes: withoutNamesakeKeys(target, linking.catalogue.schema) })
  const progress = follow(linking, edit ? picksFor(linking, edit) : ['decline'])
  return progress?.next ? undefined : progress?.steps
}
