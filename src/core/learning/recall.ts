import type { Asking } from '../linking/linking.ts'
import { findPeriods } from '../linking/periods.ts'
import type { Query } from '../query/query.ts'
import { same } from '../query/resolve.ts'
import type { Label } from '../workspace/labels.ts'
import { moveDates } from './moving-dates.ts'

/**
 * An accepted query for today. "Last month" must move with the calendar. Undefined where it has moved and the query
 * cannot follow, since the stored dates would be silently stale.
 */
export function recall(label: Label, asking: Asking): Query | undefined {
  if (label.today === asking.today) return label.query
  const { query, unfollowed } = moveDates(label, asking.today, asking.catalogue.schema)
  if (!unfollowed) return query
  const periodsOn = (day: string) => findPeriods(asking.question, day)
  return same(periodsOn(label.today), periodsOn(asking.today)) ? label.query : undefined
}
