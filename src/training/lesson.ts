import type { Lesson } from '../core/learning/objective.ts'
import type { Lexicon } from '../core/linking/lexicon.ts'
import { link, type Asking } from '../core/linking/linking.ts'
import { spell } from '../core/model/grammar/spelling.ts'
import { mostSteps } from '../core/model/inputs.ts'
import { toSequence } from '../core/model/sequence.ts'
import type { Example } from './example.ts'
import type { Random } from './random.ts'

export function toAsking({ question, catalogue, today, terms, wikisqlStyle, query, refinement }: Example): Asking {
  return { question, catalogue, today, terms, wikisqlStyle, current: refinement && query }
}

/** Undefined where linking misses one of the label's values or columns, or the grammar cannot spell it. */
export function toLesson(example: Example, lexicon: Lexicon, random: Random): Lesson | undefined {
  const linking = link(toAsking(example), lexicon)
  const steps = spell(linking, example.refinement ?? example.query)
  if (!steps || steps.length > mostSteps) return undefined
  const widestGap = random.chance(0.4) ? Math.floor(300 / (linking.columns.length + 1)) : 0
  return { sequence: toSequence(linking, lexicon, () => random.integer(0, widestGap)), steps, weight: 1 }
}
