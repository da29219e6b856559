import type { DraftGroups } from '../editing.ts'
import { isField, type Comparator, type Direction, type Field, type Limit } from '../query.ts'
import { isGrouped, same } from '../resolve.ts'
import type { MeasureDraft } from './measures.ts'

export type Item = Field | MeasureDraft

export interface HavingDraft {
  readonly measure: MeasureDraft
  readonly comparator: Comparator
  readonly value: number
}

export interface SortDraft {
  readonly by: Item
  readonly direction: Direction
}

/** A query while it is being edited. A number that is still to be typed is NaN. */
export interface QueryDraft {
  readonly table: string
  readonly fields: readonly Field[]
  readonly measures: readonly MeasureDraft[]
  readonly distinct: boolean
  readonly where: DraftGroups
  readonly having: readonly HavingDraft[]
  readonly sort: readonly SortDraft[]
  readonly limit?: Limit
}

/** Changes some parts, and drops any order or limit that then has nothing to go by. */
export function withParts(before: QueryDraft, parts: Partial<QueryDraft>): QueryDraft {
  const { fields, measures, distinct, sort: wanted, limit } = { ...before, ...parts }
  const draft = { ...before, ...parts, distinct: distinct && fields.length > 0 && !measures.length }
  const isInResult = (item: Item) =>
    isField(item) ? !isGrouped(draft) || fields.some((field) => same(field, item)) : measures.length > 0
  const sort = wanted.filter(({ by }) => isInResult(by))
  // The top five of a ranking that is gone would be any five.
  const isRankingLost = wanted.length > 0 && !sort.length
  const isGroupLost = limit?.per && !(sort.length && isInResult(limit.per))
  return { ...draft, sort, limit: isRankingLost || isGroupLost ? undefined : limit }
}

/** The order and the limit follow a field that is changed, unless its twin is still shown. */
export function withField(draft: QueryDraft, index: number, next: Field): QueryDraft {
  const fields = draft.fields.with(index, next)
  const follow = follower(draft.fields[index]!, next, fields)
  const sort = draft.sort.map((item) => ({ ...item, by: follow(item.by) }))
  const limit = draft.limit?.per ? { ...draft.limit, per: follow(draft.limit.per) } : draft.limit
  return withParts(draft, { fields, sort, limit })
}

/** The order and the group filters follow a measure that is changed. A group filter cannot compare groups. */
export function withMeasure(draft: QueryDraft, index: number, next: MeasureDraft): QueryDraft {
  const measures = draft.measures.with(index, next)
  const follow = follower(draft.measures[index]!, next, measures)
  const sort = draft.sort.map((item) => ({ ...item, by: follow(item.by) }))
  const having =
    next.kind === 'acrossGroups'
      ? draft.having
      : draft.having.map((test) => ({ ...test, measure: follow(test.measure) }))
  return withParts(draft, { measures, sort, having })
}

function follower<Next extends Item>(old: Item, next: Next, shown: readonly Item[]) {
  const isGone = !shown.some((item) => same(item, old))
  return <Other extends Item>(item: Other) => (isGone && same(item, old) ? next : item)
}
