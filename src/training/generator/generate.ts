import { fileURLToPath } from 'node:url'
import type { Blueprint } from '../corpus/blueprint.ts'
import type { Example, Split } from '../example.ts'
import type { Random } from '../../core/random.ts'
import { drawTopic } from './compose.ts'
import { answerable, followUp, lackingColumn, offTopic, type Attempt } from './examples.ts'
import { loadRules, type Rules } from './patterns.ts'

const phrasingsFolder = fileURLToPath(new URL('../../../corpus/phrasings', import.meta.url))
const triesPerKind = 25
const mostKinds = 20

/** In percent of all examples. */
const mix: readonly (readonly [weight: number, attempt: Attempt])[] = [
  [79, answerable()],
  [6, followUp],
  [3, lackingColumn],
  [1, offTopic],
  [2, answerable('missing')],
  [2.5, answerable('filters')],
  [1.6, answerable('measure')],
  [2.4, answerable('column')],
  [0.6, answerable('value')],
  [1.2, answerable('function')],
  [0.7, answerable('limit')],
]

const loaded: Partial<Record<Split, Rules>> = {}

/** A question and its answer on a freshly drawn workbook. Validation uses sentence frames that training never sees. */
export function generateExample(blueprint: Blueprint, random: Random, split: Split): Example {
  const rules = (loaded[split] ??= loadRules(phrasingsFolder, split))
  for (let kinds = 0; kinds < mostKinds; kinds++) {
    const attempt = random.weighted(mix)
    for (let tries = 0; tries < triesPerKind; tries++) {
      const example = attempt(rules, drawTopic(blueprint, random), random)
      if (example) return example
    }
  }
  throw new Error(`No question suits the workbook ${blueprint.name}`)
}
