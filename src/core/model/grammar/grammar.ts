import type { Linking } from '../../linking/linking.ts'
import { memoise } from '../../memoise.ts'
import { comparators, directions, isField, wholeRows } from '../../query/query.ts'
import type { ColumnRef, Direction, Field, Filter, Having, Limit, Measure, Query, Sort } from '../../query/query.ts'
import { refine, type Refinement } from '../../query/refinement.ts'
import { resolveColumn, same } from '../../query/resolve.ts'
import type { Schema } from '../../query/schema.ts'
import { choose, isOneOf, when, type Choice, type Item, type Rule, type Slot, type Step } from './choices.ts'
import { expression, heads } from './expressions.ts'
import { field, numerals, reference, scopeOf, type Scope } from './fields.ts'
import { filters, numberFor } from './filters.ts'
import { withNamesakesApart } from './namesakes.ts'

/** The clauses that can follow the list of what to show, in their order. */
const clauses = ['distinct', 'where', 'having', 'sort', 'reorder', 'limit', 'end'] as const
type Clause = (typeof clauses)[number]

function unique<Part>(parts: readonly Part[]): Part[] {
  return parts.filter((part, at) => parts.findIndex((other) => same(other, part)) === at)
}

/** Shows whatever a query ranks or tests its groups by, so that the analyst sees why each row is there. */
function withEvidence(query: Query): Query {
  const used = [...query.having.map(({ measure }) => measure), ...query.sort.map(({ by }) => by)]
  const measures = unique([...query.measures, ...used.filter((part): part is Measure => !isField(part))])
  const showsFields = query.fields.length > 0 && !(query.distinct && !measures.length)
  const fields = unique([
    ...query.fields,
    ...when(showsFields, ...used.filter(isField), ...[query.limit?.per ?? []].flat()),
  ])
  return { ...query, fields, measures, distinct: query.distinct && !measures.length, where: unique(query.where) }
}

/** The query that is shown for a new question, which is all `changes`, or for an edit of the current query. */
export function queryOf(edit: Refinement, current: Query | undefined, schema: Schema): Query {
  const query = withEvidence(current ? refine(current, edit) : edit.changes)
  // Groups that a follow-up leaves alone stay as the analyst has them.
  return current && !edit.changes.fields.length ? query : withNamesakesApart(query, schema)
}

/** The column whose unit a measure is in. */
export function unitColumn({ linking, table }: Scope, measure: Measure) {
  const inUnit = measure.kind === 'aggregate' && measure.function !== 'count' && measure.function !== 'distinctCount'
  return inUnit && measure.field?.kind === 'column'
    ? resolveColumn(linking.catalogue.schema, table, measure.field)
    : undefined
}

function* plainField(scope: Scope, slot: Slot): Rule<Field> {
  const [typed] = yield* field(scope, yield* choose(slot, scope.columns), 'function', () => ['plain'])
  return typed.field
}

function* having(scope: Scope): Rule<Having> {
  const measure = (yield* expression(scope, yield* choose('havingItem', heads(scope)), true)) as Having['measure']
  const comparator = yield* choose('havingTest', comparators)
  const value = yield* choose('havingValue', numerals(scope))
  return { measure, comparator, value: numberFor(unitColumn(scope, measure), value) }
}

function* limit(scope: Scope, sorted: boolean): Rule<Limit> {
  const counts = scope.numbers.filter(({ value, percent }) => Number.isSafeInteger(value) && value > 0 && !percent)
  const count = numberFor(undefined, yield* choose('limitCount', [...counts, 'one']))
  if ((yield* choose('clause', ['end', ...when(sorted, 'per')])) === 'end') return { count }
  return { count, per: yield* plainField(scope, 'perColumn') }
}

/** The whole grammar. It spells a query, or nothing when the question is declined. */
function* question(linking: Linking): Rule<Query | undefined> {
  const { current, wikisqlStyle } = linking
  const tables = linking.tables.filter(({ table }) => !current || table.name === current.table)
  const from = yield* choose('table', [...tables, ...when(!wikisqlStyle, 'decline')])
  if (from === 'decline') return undefined
  const scope = scopeOf(linking, from)

  const shown: (Field | Measure)[] = []
  const removed: ColumnRef[] = []
  let adds = false
  const after = (clause: Clause) => clauses.slice(clauses.indexOf(clause) + 1).filter(isOpen)
  function isOpen(clause: Clause): boolean {
    if (!scope.full) return shown.length > 0 && (clause === 'where' || clause === 'end')
    // Figures without groups are one row, which has no order.
    const isOneRow = shown.length > 0 && !shown.some(isField) && !current
    if (isOneRow && (clause === 'sort' || clause === 'limit')) return false
    if (clause === 'distinct') return shown.every(isField) && (shown.length > 0 || !!current)
    return clause === 'having' ? shown.some(isField) || !!current : clause !== 'reorder' || !!current
  }

  let next: Clause
  for (;;) {
    const picked = yield* choose('item', [
      ...when(scope.full || !shown.length, ...heads(scope)),
      ...when(current && !adds && !shown.length, 'remove', 'add'),
      ...clauses.filter(isOpen),
    ])
    if (isOneOf(clauses, picked)) {
      next = picked
      break
    }
    if (picked === 'add') adds = true
    else if (picked === 'remove') removed.push(yield* reference(scope, yield* choose('removedColumn', scope.columns)))
    else shown.push(yield* expression(scope, picked))
  }

  const distinct = next === 'distinct'
  if (distinct) next = yield* choose('clause', after('distinct'))
  let where: Filter[] = []
  if (next === 'where') [where, next] = yield* filters(scope, after('where'))
  const tests: Having[] = []
  while (next === 'having') {
    tests.push(yield* having(scope))
    next = yield* choose('clause', ['having', ...after('having')])
  }
  const sort: Sort[] = []
  while (next === 'sort') {
    // Whole rows have no measures to sort by.
    const by =
      shown.length || current
        ? yield* expression(scope, yield* choose('sortItem', heads(scope)))
        : yield* plainField(scope, 'sortItem')
    sort.push({ by, direction: yield* choose('direction', directions) })
    next = yield* choose('clause', ['sort', ...after('reorder')])
  }
  let reorder: Direction | undefined
  if (next === 'reorder') {
    reorder = yield* choose('direction', directions)
    next = yield* choose('clause', after('reorder'))
  }
  const changes: Query = {
    ...wholeRows(scope.table),
    fields: shown.filter(isField),
    measures: shown.filter((part): part is Measure => !isField(part)),
    distinct,
    where,
    having: tests,
    sort,
    ...(next === 'limit' && { limit: yield* limit(scope, sort.length > 0 || !!current) }),
  }
  return queryOf({ removed, adds, changes, reorder }, current, linking.catalogue.schema)
}

/** Where some picks lead: to the next choice, or to the end and its query. */
export type Progress = { readonly steps: readonly Step[] } & (
  | { readonly next: Choice; readonly query?: undefined }
  | { readonly next?: undefined; readonly query: Query | undefined }
)

/** The walk that stopped at each progress. Only the first pick from there can resume it. */
const paused = new WeakMap<Progress, Rule<Query | undefined>>()

function arrive(rule: Rule<Query | undefined>, state: IteratorResult<Choice, Query | undefined>, steps: Step[]) {
  const progress: Progress = state.done ? { steps, query: state.value } : { steps, next: state.value }
  paused.set(progress, rule)
  return progress
}

/** Follows picks through the grammar. Undefined when it forbids one of them. */
export function follow(linking: Linking, picks: readonly Item[]): Progress | undefined {
  const rule = question(linking)
  const steps: Step[] = []
  let state = rule.next()
  for (const picked of picks) {
    if (state.done || !state.value.options.includes(picked)) return undefined
    steps.push({ slot: state.value.slot, options: state.value.options, picked })
    state = rule.next(picked)
  }
  return arrive(rule, state, steps)
}

const continuations = memoise((_: Progress) => new Map<Item, Progress>())

/** Takes one of the options of the next choice. */
export function advance(linking: Linking, from: Progress, picked: Item): Progress {
  const known = continuations(from)
  if (!known.has(picked)) {
    const { slot, options } = from.next!
    const rule = paused.get(from)!
    const progress = known.size
      ? follow(linking, [...from.steps.map((step) => step.picked), picked])!
      : arrive(rule, rule.next(picked), [...from.steps, { slot, options, picked }])
    known.set(picked, progress)
  }
  return known.get(picked)!
}
