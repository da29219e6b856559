import type { Asking, Linking } from '../linking/linking.ts'
import type { Query } from '../query/query.ts'
import type { Label } from '../workspace/labels.ts'
import { moveDates } from './moving-dates.ts'

/**
 * An accepted query for today. "Last month" must move with the calendar. Undefined where it has moved and the query
 * cannot follow, since the stored dates would be silently stale.
 */
export function recall(label: Label, asking: Asking, link: (asking: Asking) => Linking): Query | undefined {
  if (label.today === asking.today) return label.query
  const { query, unfollowed } = moveDates(label, asking.today, asking.catalogue.schema)
  if (!unfollowed) return query
  const periods = (today: string) =>
    JSON.stringify(link({ ...asking, today }).mentions.flatMap((each) => (each.kind === 'period' ? each.period : [])))
  return periods(label.today) === periods(asking.today) ? label.query : undefined
}
