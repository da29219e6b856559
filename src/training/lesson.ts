import { possibleMeanings } from '../core/answering/guessing.ts'
import type { Lesson } from '../core/learning/objective.ts'
import type { Lexicon } from '../core/linking/lexicon.ts'
import { link, type Asking, type Linking } from '../core/linking/linking.ts'
import { mentions } from '../core/linking/words.ts'
import { queryOf } from '../core/model/grammar/grammar.ts'
import { spell } from '../core/model/grammar/spelling.ts'
import { mostSteps } from '../core/model/inputs.ts'
import { toSequence } from '../core/model/sequence.ts'
import type { Query } from '../core/query/query.ts'
import { findTable } from '../core/query/resolve.ts'
import { isNumeric } from '../core/query/schema.ts'
import { usesMeaning, type Term } from '../core/query/term.ts'
import type { Example } from './example.ts'
import type { Random } from '../core/random.ts'

export function toAsking({ question, catalogue, today, terms, wikisqlStyle, query, refinement }: Example): Asking {
  return { question, catalogue, today, terms, wikisqlStyle, current: refinement && query }
}

/** The query that the product should show. Undefined where it should decline. */
export function expectedQuery({ query, refinement, catalogue }: Example): Query | undefined {
  if (!query) return undefined
  return queryOf(refinement ?? { removed: [], adds: false, changes: query }, refinement && query, catalogue.schema)
}

function isNeededFilter({ phrase, meaning }: Term, query: Query, question: string): boolean {
  return meaning.kind === 'filters' && usesMeaning(query, meaning) && mentions(question, phrase)
}

/** Adds wrong guesses of the other kinds to each term, as an unknown phrase gets, so that the model learns to pick the kind. */
function withDecoys({ query, terms = [] }: Example, linking: Linking, random: Random): Term[] {
  const table = query && findTable(linking.catalogue.schema, query.table)
  if (!table) return [...terms]
  const parts = Object.entries(possibleMeanings(linking, table))
  return terms.flatMap((term) => {
    const { meaning } = term
    if (meaning.kind === 'value' || term.table !== table.name) return term
    const isAmount = meaning.kind === 'column' && isNumeric(table.columns.find(({ name }) => name === meaning.column)!)
    const own = meaning.kind === 'column' ? (isAmount ? 'amount' : 'label') : meaning.kind
    const decoys = parts.flatMap(([part, meanings]) => (part === own ? [] : random.sample(meanings, 1)))
    const unused = decoys.filter((decoy) => decoy.kind === 'filters' || !usesMeaning(query, decoy))
    return [term, ...unused.map((decoy) => ({ ...term, meaning: decoy }))]
  })
}

/** Undefined where linking misses one of the label's values or columns, or the grammar cannot spell it. */
export function toLesson(example: Example, lexicon: Lexicon, random: Random): Lesson | undefined {
  const { query, terms = [] } = example
  if (query && terms.some((term) => isNeededFilter(term, query, example.question)) && random.chance(0.25)) {
    // Without its term, the question must not pass for one that has no such filter.
    return toLesson({ ...example, query: undefined, terms: undefined }, lexicon, random)
  }
  let linking = link(toAsking(example), lexicon)
  if (example.terms && random.chance(0.6))
    linking = link({ ...toAsking(example), terms: withDecoys(example, linking, random) }, lexicon)
  const steps = spell(linking, example.refinement ?? example.query)
  if (!steps || steps.length > mostSteps) return undefined
  const widestGap = random.chance(0.4) ? Math.floor(300 / (linking.columns.length + 1)) : 0
  return { sequence: toSequence(linking, lexicon, () => random.integer(0, widestGap)), steps, weight: 1 }
}
