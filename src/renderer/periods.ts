import { shallowRef } from 'vue'
import { withRange, type DateRange } from '../core/query/drafting/date-ranges.ts'
import type { Draft } from '../core/query/editing.ts'
import { conditionsOf, type Condition, type Query } from '../core/query/query.ts'
import { allFilters } from '../core/query/term.ts'

/** The periods that have been picked by name for the question on screen, the latest last. */
export const pickedPeriods = shallowRef<readonly DateRange[]>([])

/** Gives a filter the dates of a period, in the form that a question about that period would. */
export function pickPeriod(draft: Draft, range: DateRange): Draft {
  pickedPeriods.value = [...pickedPeriods.value, range]
  const ranged = withRange(draft, range)
  if (range.from !== range.to) return ranged
  const isLeftOut = 'negated' in ranged.operator && ranged.operator.negated
  return { ...ranged, operator: { kind: 'compare', comparator: isLeftOut ? '!=' : '=' }, texts: [range.from] }
}

function spans(condition: Condition, { from, to }: DateRange): boolean {
  if (condition.kind === 'between') return condition.low === from && condition.high === to
  return condition.kind === 'compare' && condition.value === from && from === to
}

/**
 * The question, followed by the names of the picked periods that its query still has. The query holds only their
 * dates, and it is by such words that a pin's dates move with the calendar, or stay.
 */
export function withPeriods(question: string, query: Query, picked: readonly DateRange[]): string {
  const names = conditionsOf(allFilters(query)).flatMap(
    (condition) => picked.findLast((range) => spans(condition, range))?.label ?? [],
  )
  return [question, ...new Set(names)].join('; ')
}
