import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { covers } from '../../core/answering/agreement.ts'
import { calibrationFile, confidenceOf, signals, type Calibration } from '../../core/answering/confidence.ts'
import { firmDoubts } from '../../core/answering/doubts.ts'
import { gatherEvidence } from '../../core/answering/evidence.ts'
import type { Usage } from '../../core/answering/phrases.ts'
import { rank, type Ranked } from '../../core/answering/ranking.ts'
import { rewarder, rewards } from '../../core/learning/reward.ts'
import type { Linking } from '../../core/linking/linking.ts'
import type { Candidate } from '../../core/model/beam.ts'
import { spell } from '../../core/model/grammar/spelling.ts'
import { Model, readModel } from '../../core/model/model.ts'
import type { Query } from '../../core/query/query.ts'
import { toEnglish } from '../../core/query/to-english.ts'
import { Random } from '../../core/random.ts'
import { realise } from '../corpus/label.ts'
import type { Example } from '../example.ts'
import { expectedQuery, toAsking } from '../lesson.ts'
import { withDatabase } from '../memory-database.ts'
import { blueprints, sources, type SourceName } from '../sources.ts'
import { fitConfidence, fitRanking } from './fitting.ts'

/** The share of held-out written questions that may be sure and wrong. */
const tolerance = 0.02

export interface CalibrationOptions {
  readonly data: string
  readonly model: string
  readonly sources: readonly SourceName[]
  readonly limit: number
  readonly misses?: boolean
}

interface Trial {
  readonly source: SourceName
  readonly linking: Linking
  readonly candidates: readonly Candidate[]
  readonly expected?: Query
  /** The candidates that show what was asked for, by their form or by their result. */
  readonly rightQueries: ReadonlySet<Query | undefined>
}

interface Outcome extends Trial {
  readonly ranked: readonly Ranked[]
  readonly right: boolean
}

function measureUsage(model: Model, random: Random): Usage {
  const workbooks = blueprints('train')
  const perWorkbook = workbooks.flatMap((blueprint) => {
    const stems = blueprint.questions.flatMap((question) => {
      let example
      try {
        example = realise(blueprint, question, random, { otherColumns: 1 })
      } catch {
        return []
      } // TEMP
      const linking = model.link(toAsking(example))
      const steps = example.query && spell(linking, example.query)
      const unexplained = steps ? gatherEvidence(linking, { query: example.query, steps }, {}).unexplained : []
      return unexplained.map((at) => linking.words[at]!.stem)
    })
    return [...new Set(stems)]
  })
  const counted = [...Map.groupBy(perWorkbook, (stem) => stem)]
  const shares = counted.map(([stem, uses]) => [stem, Number((uses.length / workbooks.length).toFixed(3))] as const)
  return Object.fromEntries(shares.filter(([, share]) => share >= 0.01).sort())
}

/** On a few rows, different filters often return the same, so results count only between queries that filter alike. */
function rightAmong(candidates: readonly Candidate[], expected: Query, { catalogue }: Example): Query[] {
  return withDatabase(catalogue, (execute) => {
    const rewardOf = rewarder({ accepted: expected, rejected: [] }, execute)
    const filtersAlike = ({ where, having }: Query) => covers({ ...expected, where, having }, expected)
    return candidates.flatMap(({ query }) =>
      query && filtersAlike(query) && rewardOf({ valid: true, query }) === rewards.right ? query : [],
    )
  })
}

function judge(trials: readonly Trial[], calibration: Pick<Calibration, 'usage' | 'ranking'>): Outcome[] {
  return trials.map((trial) => {
    const ranked = rank(trial.linking, trial.candidates, calibration)
    return { ...trial, ranked, right: ranked[0] ? trial.rightQueries.has(ranked[0].query) : !trial.expected }
  })
}

function summarise(outcomes: readonly Outcome[], { weights, threshold }: Pick<Calibration, 'weights' | 'threshold'>) {
  const answerable = outcomes.filter(({ expected }) => expected)
  const sure = outcomes.filter(
    ({ ranked, linking }) =>
      ranked[0] &&
      confidenceOf(signals(ranked), weights) >= threshold &&
      !firmDoubts(linking, ranked[0].evidence).length,
  )
  const share = (part: readonly Outcome[], whole: readonly Outcome[]) => Number((part.length / whole.length).toFixed(3))
  return {
    cases: outcomes.length,
    withoutRanking: share(
      answerable.filter(({ candidates, rightQueries }) => rightQueries.has(candidates[0]?.query)),
      answerable,
    ),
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

function printMiss({ linking, ranked: [best], expected }: Outcome): void {
  const describe = (query?: Query) => (query ? toEnglish(query, linking.catalogue.schema) : 'no answer')
  console.log(
    `${linking.question} (${best?.probability.toFixed(2)})\n  got  ${describe(best?.query)}\n  want ${describe(expected)}`,
  )
}

/** Scores a model on tables that it never saw, and writes the calibration that those scores give. */
export async function calibrate(options: CalibrationOptions): Promise<void> {
  const model = await Model.open(await readModel(options.model), 1)
  const random = new Random(1)
  const trials: Trial[] = []
  for (const source of options.sources) {
    for (const make of random.sample(sources[source](options.data, 'validation'), options.limit)) {
      let example
      try {
        example = make(random)
      } catch {
        continue
      } // TEMP
      const expected = expectedQuery(example)
      const { linking, candidates } = await model.predict(toAsking(example))
      trials.push({
        source,
        linking,
        candidates,
        expected,
        rightQueries: new Set(expected ? rightAmong(candidates, expected, example) : []),
      })
    }
  }
  const usage = measureUsage(model, random)
  await model.release()

  const ranking = fitRanking(
    judge(trials, { usage, ranking: {} }).map(({ ranked, rightQueries }) =>
      ranked.map((each) => ({ ...each, right: rightQueries.has(each.query) })),
    ),
  )
  const outcomes = judge(trials, { usage, ranking })
  const weights = fitConfidence(
    outcomes.flatMap(({ ranked, right }) => (ranked.length ? { known: signals(ranked), right } : [])),
  )
  const written = outcomes.filter(({ source }) => source === 'written')
  const thresholds = Array.from({ length: 50 }, (_, step) => (50 + step) / 100)
  const threshold =
    thresholds.find((each) => summarise(written, { weights, threshold: each }).sureAndWrong <= tolerance) ?? 1
  const calibration: Calibration = { ranking, weights, threshold, usage }
  await writeFile(join(options.model, calibrationFile), `${JSON.stringify(calibration, null, 2)}\n`)

  if (options.misses) outcomes.filter(({ right }) => !right).forEach(printMiss)
  const bySource = [...Map.groupBy(outcomes, ({ source }) => source)]
  console.table(Object.fromEntries(bySource.map(([source, own]) => [source, summarise(own, calibration)])))
}
