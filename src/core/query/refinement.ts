import { conditionsOf, isField, isNegated, leadingColumn, listedValues } from './query.ts'
import type { ColumnRef, Condition, Direction, Field, Filter, Measure, Query } from './query.ts'
import { aggregatesOf, same } from './resolve.ts'
import type { Value } from './schema.ts'

/** What a follow-up such as "only 2023" or "by region instead" does to the current query. */
export interface Refinement {
  /** Columns to stop filtering on or, where there is no such filter, to stop showing. */
  readonly removed: readonly ColumnRef[]
  /** Whether the fields, measures and listed values of `changes` join the current ones or replace them. */
  readonly adds: boolean
  /** The parts that change; an empty part stays as it is. A filter replaces the filters on its column. */
  readonly changes: Query
  /** Sorts by what the current query sorts by or, failing that, by what it measures or shows. */
  readonly reorder?: Direction
}

function isOn(column: ColumnRef, filter: Filter): boolean {
  return conditionsOf([filter]).some(({ field }) => same(leadingColumn(field), column))
}

function keptValues(filter: Filter): readonly Value[] | undefined {
  return filter.kind === 'any' || isNegated(filter) ? undefined : listedValues(filter)
}

/** Whether `next` narrows `filter`, on the same column, where otherwise it would take its place. */
function narrows(filter: Filter, next: Condition): boolean {
  if (filter.kind === 'any') return false
  if (!same(filter.field, next.field) || isNegated(next)) return !(keptValues(filter)?.length === 1 && isNegated(next))
  const ends = [filter, next].map((condition) => (condition.kind === 'compare' ? condition.comparator[0] : ''))
  return ends.includes('<') && ends.includes('>')
}

function withFilter(where: readonly Filter[], next: Filter, adds: boolean): Filter[] {
  const [condition] = conditionsOf([next]) as [Condition]
  const rivals = where.filter((filter) => isOn(leadingColumn(condition.field), filter) && !narrows(filter, condition))
  const others = where.filter((filter) => !rivals.includes(filter))
  const [rival] = rivals
  if (!adds || !rival) return [...others, next]
  const [before, after] = [keptValues(rival), keptValues(next)]
  if (!before || !after) return [...others, { kind: 'any', conditions: conditionsOf([rival, next]) }]
  return [
    ...others,
    { kind: 'list', field: condition.field, negated: false, values: [...new Set([...before, ...after])] },
  ]
}

function withoutColumn(query: Query, column: ColumnRef): Query {
  const where = query.where.filter((filter) => !isOn(column, filter))
  if (where.length < query.where.length) return { ...query, where }
  const differs = (field?: Field) => !field || !same(leadingColumn(field), column)
  const measures = query.measures.filter((measure) => aggregatesOf(measure).every(({ field }) => differs(field)))
  return { ...query, fields: query.fields.filter(differs), measures }
}

/** The query that a follow-up leads to. Whatever the follow-up does not touch stays. */
export function refine(current: Query, { removed, adds, changes, reorder }: Refinement): Query {
  const kept = removed.reduce(withoutColumn, current)
  const merged = <Part>(old: readonly Part[], next: readonly Part[]) =>
    adds || !next.length ? [...old, ...next.filter((part) => !old.some((other) => same(other, part)))] : next
  const fields = merged(kept.fields, changes.fields)
  const measures = merged(kept.measures, changes.measures)

  /** What stands where `part` stood, so that a ranking follows its replaced key or measure. */
  const successor = (part: Field | Measure) => {
    const [before, after] = isField(part) ? [current.fields, fields] : [current.measures, measures]
    const at = before.findIndex((other) => same(other, part))
    if (after.some((other) => same(other, part))) return part
    return at < 0 ? (measures.length && isField(part) ? undefined : part) : removed.length ? undefined : after[at]
  }
  let sort = changes.sort.length
    ? changes.sort
    : kept.sort.flatMap(({ by, direction }) =>
        [successor(by)].flatMap((next) => (next ? [{ by: next, direction }] : [])),
      )
  const leading = sort[0]?.by ?? measures[0] ?? fields.at(-1)
  if (reorder && leading) sort = [{ by: leading, direction: reorder }, ...sort.slice(1)]

  const per = changes.limit?.per ?? (kept.limit?.per && (successor(kept.limit.per) as Field | undefined))
  const count = changes.limit?.count ?? (sort.length || !current.sort.length ? kept.limit?.count : undefined)
  return {
    table: current.table,
    fields,
    measures,
    distinct: (changes.distinct || kept.distinct) && !measures.length && fields.length > 0,
    where: changes.where.reduce((where, next) => withFilter(where, next, adds), kept.where),
    having: changes.having.length ? changes.having : fields.length ? kept.having : [],
    sort,
    ...(count && { limit: per ? { count, per } : { count } }),
  }
}
