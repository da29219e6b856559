import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { covers } from '../../core/answering/agreement.ts'
import { calibrationFile, confidenceOf, signals, type Calibration } from '../../core/answering/confidence.ts'
import { firmDoubts } from '../../core/answering/doubts.ts'
import { findCandidates, rank, type Ranked } from '../../core/answering/ranking.ts'
import { rewarder, rewards } from '../../core/learning/reward.ts'
import type { Linking } from '../../core/linking/linking.ts'
import type { Candidate } from '../../core/model/beam.ts'
import { providerFor, type DeviceOptions } from '../../core/model/device-option.ts'
import { Model, readModel } from '../../core/model/model.ts'
import type { Query } from '../../core/query/query.ts'
import { toEnglish } from '../../core/query/to-english.ts'
import { Random } from '../../core/random.ts'
import type { Example } from '../example.ts'
import { expectedQuery, toAsking } from '../lesson.ts'
import { withDatabase } from '../memory-database.ts'
import { sources, type SourceName } from '../sources.ts'
import { fitConfidence, fitRanking } from './fitting.ts'
import { measureWording } from './wording.ts'

/** The share of held-out written questions that may be sure and wrong. */
const tolerance = 0.03

export interface CalibrationOptions extends DeviceOptions {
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

function judge(trials: readonly Trial[], calibration: Pick<Calibration, 'usage' | 'cues' | 'ranking'>): Outcome[] {
  return trials.map((trial) => {
    const ranked = rank(trial.linking, trial.candidates, calibration)
    return { ...trial, ranked, right: ranked[0] ? trial.rightQueries.has(ranked[0].query) : !trial.expected }
  })
}

function summarise(outcomes: readonly Outcome[], { weights, threshold }: Pick<Calibration, 'weights' | 'threshold'>) {
  const answerable = outcomes.filter(({ expected }) => expected)
  const sure = outcomes.filter(
    ({ ranked, linking }) =>
      ranked[0] && confidenceOf(signals(ranked), weights) >= threshold && !firmDoubts(linking, ranked[0]).length,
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
  const model = await Model.open(await readModel(options.model), { threads: 1, provider: await providerFor(options) })
  const random = new Random(1)
  const wording = measureWording(model, random)
  const trials: Trial[] = []
  for (const source of options.sources) {
    for (const make of random.sample(sources[source](options.data, 'validation'), options.limit)) {
      const example = make(random)
      const expected = expectedQuery(example)
      const linking = model.link(toAsking(example))
      const candidates = await findCandidates(model, linking, wording)
      trials.push({
        source,
        linking,
        candidates,
        expected,
        rightQueries: new Set(expected ? rightAmong(candidates, expected, example) : []),
      })
    }
  }
  await model.release()

  const ranking = fitRanking(
    judge(trials, { ...wording, ranking: {} }).map(({ ranked, rightQueries }) =>
      ranked.map((each) => ({ ...each, right: rightQueries.has(each.query) })),
    ),
  )
  const outcomes = judge(trials, { ...wording, ranking })
  const weights = fitConfidence(
    outcomes.flatMap(({ ranked, right }) => (ranked.length ? { known: signals(ranked), right } : [])),
  )
  const written = outcomes.filter(({ source }) => source === 'written')
  const thresholds = Array.from({ length: 20 }, (_, step) => (200 + 10 * step) / 400)
  const threshold =
    thresholds.find((each) => summarise(written, { weights, threshold: each }).sureAndWrong <= tolerance) ?? 1
  const calibration: Calibration = { ranking, weights, threshold, ...wording }
  await writeFile(join(options.model, calibrationFile), `${JSON.stringify(calibration, null, 2)}\n`)

  if (options.misses) outcomes.filter(({ right }) => !right).forEach(printMiss)
  console.table(thresholds.map((each) => ({ threshold: each, ...summarise(written, { weights, threshold: each }) })))
  const bySource = [...Map.groupBy(outcomes, ({ source }) => source)]
  console.table(Object.fromEntries(bySource.map(([source, own]) => [source, summarise(own, calibration)])))
}
