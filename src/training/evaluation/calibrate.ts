import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { covers } from '../../core/answering/agreement.ts'
import { calibrationFile, confidenceOf, signals, type Calibration } from '../../core/answering/confidence.ts'
import { firmDoubts } from '../../core/answering/doubts.ts'
import { gatherEvidence } from '../../core/answering/evidence.ts'
import { answeringCandidates } from '../../core/answering/interpreter.ts'
import type { Usage } from '../../core/answering/phrases.ts'
import type { Lexicon } from '../../core/linking/lexicon.ts'
import { link } from '../../core/linking/linking.ts'
import { withEvidence } from '../../core/model/grammar/grammar.ts'
import { spell } from '../../core/model/grammar/spelling.ts'
import { Model, readModel } from '../../core/model/model.ts'
import type { Query } from '../../core/query/query.ts'
import { refine } from '../../core/query/refinement.ts'
import { toEnglish } from '../../core/query/to-english.ts'
import type { Example } from '../example.ts'
import { toAsking } from '../lesson.ts'
import { Random } from '../random.ts'
import { blueprints, sources, type SourceName } from '../sources.ts'
import { realise } from '../corpus/label.ts'

/** The share of held-out written questions that may be sure and wrong. */
const tolerance = 0.02

export interface CalibrationOptions {
  readonly data: string
  readonly model: string
  readonly sources: readonly SourceName[]
  readonly limit: number
  readonly misses?: boolean
}

interface Outcome {
  readonly source: SourceName
  readonly answerable: boolean
  readonly right: boolean
  /** Absent when declined. */
  readonly known?: Record<string, number>
  readonly doubted?: boolean
}

function measureUsage(lexicon: Lexicon, random: Random): Usage {
  const workbooks = blueprints('train')
  const perWorkbook = workbooks.flatMap((blueprint) => {
    const stems = blueprint.questions.flatMap((question) => {
      let example
      try {
        example = realise(blueprint, question, random)
      } catch {
        return []
      } // TEMP
      const linking = link(toAsking(example), lexicon)
      const steps = example.query && spell(linking, example.query)
      const { unexplained = [] } = steps ? gatherEvidence(linking, { query: example.query, steps }, {}) : {}
      return unexplained.map((at) => linking.words[at]!.stem)
    })
    return [...new Set(stems)]
  })
  const counted = [...Map.groupBy(perWorkbook, (stem) => stem)]
  const shares = counted.map(([stem, uses]) => [stem, Number((uses.length / workbooks.length).toFixed(3))] as const)
  return Object.fromEntries(shares.filter(([, share]) => share >= 0.01).sort())
}

function expectedQuery({ query, refinement }: Example): Query | undefined {
  return query && withEvidence(refinement ? refine(query, refinement) : query)
}

/** Logistic regression by gradient descent. */
function fit(outcomes: readonly Outcome[]): Calibration['weights'] {
  const cases = outcomes.flatMap(({ known, right }) => (known ? [{ known, right }] : []))
  const weights = Object.fromEntries(Object.keys(cases[0]!.known).map((name) => [name, 0]))
  for (let round = 0; round < 3000; round++) {
    const errors = cases.map(({ known, right }) => confidenceOf(known, weights) - Number(right))
    for (const name of Object.keys(weights)) {
      const slope = cases.reduce((sum, { known }, at) => sum + errors[at]! * known[name]!, weights[name]!)
      weights[name]! -= (0.15 * slope) / cases.length
    }
  }
  return weights
}

function summarise(outcomes: readonly Outcome[], { weights, threshold }: Omit<Calibration, 'usage'>) {
  const answerable = outcomes.filter((outcome) => outcome.answerable)
  const sure = outcomes.filter(({ known, doubted }) => known && !doubted && confidenceOf(known, weights) >= threshold)
  const share = (part: readonly Outcome[], whole: readonly Outcome[]) => Number((part.length / whole.length).toFixed(3))
  return {
    cases: outcomes.length,
    accuracy: share(
      answerable.filter(({ right }) => right),
      answerable,
    ),
    sureAndRight: share(
      sure.filter(({ right }) => right),
      answerable,
    ),
    sureAndWrong: share(
      sure.filter(({ right }) => !right),
      outcomes,
    ),
  }
}

/** Scores a model on tables that it never saw, and writes the calibration that those scores give. */
export async function calibrate(options: CalibrationOptions): Promise<void> {
  const contents = await readModel(options.model)
  const random = new Random(1)
  const usage = measureUsage(contents.embeddings.lexicon, random)
  const model = await Model.open(contents, 1)
  const outcomes: Outcome[] = []
  for (const source of options.sources) {
    for (const make of random.sample(sources[source](options.data, 'validation'), options.limit)) {
      let example
      try {
        example = make(random)
      } catch {
        continue
      } // TEMP
      const { linking, candidates: all } = await model.predict(toAsking(example))
      const candidates = answeringCandidates(all)
      const [best] = candidates
      const expected = expectedQuery(example)
      const evidence = best && gatherEvidence(linking, best, usage)
      const right = covers(best?.query, expected)
      const judged = evidence && {
        known: signals(candidates, evidence),
        doubted: firmDoubts(linking, evidence).length > 0,
      }
      outcomes.push({ source, answerable: !!expected, right, ...judged })
      if (right || !options.misses) continue
      const describe = (query?: Query) => (query ? toEnglish(query, example.catalogue.schema) : 'no answer')
      console.log(
        `${example.question} (${best?.probability.toFixed(2)})\n  got  ${describe(best?.query)}\n  want ${describe(expected)}`,
      )
    }
  }
  await model.release()

  const weights = fit(outcomes)
  const written = outcomes.filter(({ source }) => source === 'written')
  const thresholds = Array.from({ length: 50 }, (_, step) => (50 + step) / 100)
  const threshold =
    thresholds.find((each) => summarise(written, { weights, threshold: each }).sureAndWrong <= tolerance) ?? 1
  const calibration: Calibration = { weights, threshold, usage }
  await writeFile(join(options.model, calibrationFile), `${JSON.stringify(calibration, null, 1)}\n`)
  const bySource = [...Map.groupBy(outcomes, ({ source }) => source)]
  console.table(Object.fromEntries(bySource.map(([source, own]) => [source, summarise(own, calibration)])))
}
