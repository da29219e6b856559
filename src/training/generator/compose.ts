import type { Query } from '../../core/query/query.ts'
import { same } from '../../core/query/resolve.ts'
import type { Blueprint } from '../corpus/blueprint.ts'
import type { Needs } from '../corpus/draw.ts'
import { parseLabel } from '../corpus/label-parser.ts'
import type { Random } from '../../core/random.ts'
import type { Draft } from './draft.ts'
import { expand } from './expand.ts'
import type { Rules } from './patterns.ts'
import { topicOf, type Topic } from './topic.ts'

const mostFilters = 3
const mostWords = 30

/** A question whose columns have no names yet, with its label. */
export interface Composition {
  readonly draft: Draft
  readonly words: string
  readonly label: string
  /** In the blueprint's keys. */
  readonly query: Query
  readonly needs: Needs
}

export function drawTopic(blueprint: Blueprint, random: Random): Topic {
  return topicOf(blueprint, random.chance(0.55) ? blueprint.tables[0]! : random.pick(blueprint.tables))
}

/** Reads a label that leaves its table unsaid. */
export function readLabel({ blueprint, table }: Topic, label: string): { query: Query; needs: Needs } {
  const { draft, needs } = parseLabel(blueprint, `from ${table.key} ${label}`)
  return { query: draft!, needs }
}

function assemble(draft: Draft, items: string): string {
  const clause = (keyword: string, separator: string) => {
    const parts = [...new Set(draft.clauses(keyword))]
    return parts.length ? ` ${keyword} ${parts.join(separator)}` : ''
  }
  return items + clause('where', ' and ') + clause('having', ' and ') + clause('sort', ', ') + clause('limit', ' ')
}

/** Whether the words could as well be about another table. */
function isAdrift({ draft, query }: Composition): boolean {
  const { blueprint, table } = draft.topic
  if (blueprint.tables.length === 1 || draft.current || draft.has('noun')) return false
  const counts = query.measures.some((measure) => measure.kind === 'aggregate' && !measure.field)
  return counts ? table !== blueprint.tables[0] : draft.all('claim').every(({ subject }) => subject.via.length)
}

/** Undefined when the draw came to nothing that an analyst would type. */
export function compose(rules: Rules, draft: Draft, rule: string): Composition | undefined {
  const phrase = expand(rules, draft, rule)
  if (!phrase || draft.pendingTwist) return undefined
  if (draft.clauses('where').length > mostFilters || phrase.words.split(' ').length > mostWords) return undefined
  const label = assemble(draft, phrase.label)
  const composition = { draft, words: phrase.words, label, ...readLabel(draft.topic, label) }
  const { fields, measures } = composition.query
  const items = [...fields, ...measures]
  const repeatsItself = items.some((item, at) => items.slice(0, at).some((other) => same(other, item)))
  return repeatsItself || isAdrift(composition) ? undefined : composition
}
