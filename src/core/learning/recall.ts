import type { Asking, Linking } from '../linking/linking.ts'
import { itemsOf } from '../model/grammar/choices.ts'
import { follow } from '../model/grammar/grammar.ts'
import { spell } from '../model/grammar/spelling.ts'
import type { Query } from '../query/query.ts'
import type { Label } from '../workspace/labels.ts'

/**
 * An accepted query for today. "Last month" must move with the calendar, so its picks are made again on today's
 * dates. Undefined where that cannot be done, since the stored dates would be silently stale.
 */
export function recall(label: Label, asking: Asking, link: (asking: Asking) => Linking): Query | undefined {
  if (label.today === asking.today) return label.query
  const [then, now] = [link({ ...asking, today: label.today }), link(asking)]
  const periods = ({ mentions }: Linking) =>
    JSON.stringify(mentions.flatMap((mention) => (mention.kind === 'period' ? mention.period : [])))
  if (periods(then) === periods(now)) return label.query

  const steps = spell(then, label.query)
  if (!steps) return spell(now, label.query) && label.query
  const [before, after] = [itemsOf(then), itemsOf(now)]
  const picks = steps.map(({ picked }) => after[before.indexOf(picked)]!)
  return before.length === after.length ? follow(now, picks)?.query : undefined
}
