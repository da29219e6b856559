import { gatherEvidence, wordKey, type Wording } from '../../core/answering/evidence.ts'
import { spell } from '../../core/model/grammar/spelling.ts'
import type { Model } from '../../core/model/model.ts'
import type { Random } from '../../core/random.ts'
import { realise } from '../corpus/label.ts'
import { toAsking } from '../lesson.ts'
import { blueprints } from '../sources.ts'

const questionsPerWorkbook = 30
/** A word is a cue for a keyword that is rare in general, yet in nearly every query of the word's many questions. */
const cue = { leastUses: 20, leastShare: 0.94, mostBaseShare: 0.35 }

function tally(keys: readonly string[]): [key: string, count: number][] {
  return [...Map.groupBy(keys, (key) => key)].map(([key, { length }]) => [key, length])
}

/** How the written training questions use the words that name no table, column or value. */
export function measureWording(model: Model, random: Random): Wording {
  const workbooks = blueprints('train').map((blueprint) =>
    random.sample(blueprint.questions, questionsPerWorkbook).flatMap((question) => {
      const example = realise(blueprint, question, random, { otherColumns: 1 })
      const linking = model.link(toAsking(example))
      const steps = example.query && spell(linking, example.query)
      if (!steps) return []
      const { open, unexplained } = gatherEvidence(linking, { query: example.query, steps }, { usage: {}, cues: {} })
      return {
        open: [...new Set(open.map((at) => wordKey(linking.words[at]!)))],
        unexplained: unexplained.map((at) => linking.words[at]!.stem),
        keywords: [...new Set(steps.map(({ picked }) => picked).filter((item) => typeof item === 'string'))],
      }
    }),
  )
  const usage = tally(
    workbooks.flatMap((questions) => [...new Set(questions.flatMap(({ unexplained }) => unexplained))]),
  )
    .map(([stem, count]) => [stem, Number((count / workbooks.length).toFixed(3))] as const)
    .filter(([, share]) => share >= 0.005)

  const questions = workbooks.flat()
  const common = tally(questions.flatMap(({ keywords }) => keywords)).flatMap(([keyword, count]) =>
    count > cue.mostBaseShare * questions.length ? keyword : [],
  )
  const uses = Map.groupBy(
    questions.flatMap(({ open, keywords }) => open.map((word) => ({ word, keywords }))),
    ({ word }) => word,
  )
  const cues = [...uses].flatMap(([word, own]) => {
    const implied = tally(own.flatMap(({ keywords }) => keywords)).flatMap(([keyword, count]) =>
      count >= cue.leastShare * own.length && !common.includes(keyword) ? keyword : [],
    )
    return own.length >= cue.leastUses && implied.length ? [[word, implied] as const] : []
  })
  return { usage: Object.fromEntries(usage.sort()), cues: Object.fromEntries(cues.sort()) }
}
