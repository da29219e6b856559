import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { modelFolder } from '../../core/locations.ts'
import { modelFiles, readModel } from '../../core/model/model.ts'
import { initialValues } from '../../core/model/parameters.ts'
import type { Floats } from '../../core/model/runtime.ts'
import { floats, readWeights, writeWeights } from '../../core/model/weights.ts'
import { Random } from '../../core/random.ts'
import { loadWikisql } from '../datasets/wikisql.ts'
import { scoreWikisql } from '../evaluation/wikisql-scores.ts'
import type { Shift, Step, System } from '../system.ts'
import type { TrainingOptions } from '../train.ts'
import { evenBatches, Inputs, toQuestion, unknownWord } from './inputs.ts'
import { reinforced, rewardsOf, teacherForced } from './lessons.ts'
import { settings, type Design } from './network.ts'
import { Objective, parametersOf, type Lesson } from './objective.ts'
import { keywords } from './tokens.ts'
import { Writer } from './writer.ts'

const batchSize = 48
/** This many batches are cut from one pool, sorted by the query's length, so that little of the decoding is padding. */
const batchesPerPool = 4
const samplesPerQuestion = 6
const curveQuestions = 1500
const vocabularyFile = 'vocabulary.json'

function trainingLessons({ data, limit }: TrainingOptions, design: Design): Lesson[] {
  return loadWikisql(join(data, 'wikisql'), 'train')
    .slice(0, limit)
    .map((record) => teacherForced(record, design))
}

/** The baseline's output vocabulary: the tokens that the queries of most tables use. */
function commonTokens(lessons: readonly Lesson[]): string[] {
  const uses = lessons.flatMap(({ steps, record }) => steps.map((token) => ({ token, table: record.table })))
  const counts = [...Map.groupBy(uses, ({ token }) => token)].map(
    ([token, own]) => [token, new Set(own.map(({ table }) => table)).size] as const,
  )
  const tokens = counts.sort((a, b) => b[1] - a[1]).map(([token]) => token)
  return [...new Set([unknownWord, ...keywords, ...tokens])].slice(0, settings.vocabulary)
}

async function startRun(options: TrainingOptions, design: Design): Promise<void> {
  const earlier = options.from && (await readWeights(join(options.from, modelFiles.weights)))
  const random = new Random(1)
  const weights = parametersOf(design).map((parameter): [string, Floats] => {
    const { name, shape } = parameter
    return [name, earlier ? floats(earlier, name) : { data: initialValues(parameter, () => random.next()), shape }]
  })
  const vocabulary = design.copies ? [] : commonTokens(trainingLessons(options, design))
  await mkdir(options.run, { recursive: true })
  await writeFile(join(options.run, vocabularyFile), JSON.stringify(vocabulary))
  await writeWeights(join(options.run, modelFiles.weights), new Map(weights))
}

/** Word vectors come from the shipped model's word-piece table, which is the pretrained one. */
async function inputsOf(run: string, design: Design): Promise<Inputs> {
  const vocabulary = JSON.parse(await readFile(join(run, vocabularyFile), 'utf8')) as string[]
  return new Inputs(design, (await readModel(modelFolder)).embeddings.lexicon, vocabulary)
}

function* batches(lessons: readonly Lesson[], random: Random): Generator<Lesson[], never> {
  for (;;) {
    const pools = evenBatches(random.shuffle(lessons), batchSize * batchesPerPool)
    const sorted = pools.map((pool) => pool.sort((a, b) => a.steps.length - b.steps.length))
    yield* random.shuffle(sorted.flatMap((pool) => evenBatches(pool, batchSize)))
  }
}

async function* steps({ options, thread, weights, random }: Shift, design: Design): AsyncGenerator<Step> {
  const lessons = trainingLessons(options, design).filter((_, at) => at % options.threads === thread)
  const inputs = await inputsOf(options.run, design)
  const [objective, writer] = [await Objective.open(inputs), await Writer.open(inputs)]

  async function teach(batch: readonly Lesson[]) {
    return objective.gradients(weights, batch, random)
  }

  /** Without dropout, so that the gradient is that of the policy which drew the samples. */
  async function reinforce(batch: readonly Lesson[]) {
    const samples = await writer.sample(weights, batch, samplesPerQuestion, random)
    const rewards = batch.map(({ record }, b) => rewardsOf(record, design, samples[b]!))
    const { gradients, losses } = await objective.gradients(
      weights,
      batch.flatMap((gold, b) => reinforced(gold, samples[b]!, rewards[b]!)),
    )
    return { gradients, losses: { ...losses, reward: rewards.flat().reduce((a, b) => a + b) / samplesPerQuestion } }
  }

  try {
    for (const batch of batches(lessons, random)) {
      const { gradients, losses } = await (options.reinforce ? reinforce(batch) : teach(batch))
      const means = Object.fromEntries(Object.entries(losses).map(([term, sum]) => [term, sum / batch.length]))
      yield { gradients, questionCount: batch.length, reports: batch.map(() => ({ source: 'wikisql', losses: means })) }
    }
  } finally {
    await objective.release()
    await writer.release()
  }
}

async function score({ data, run }: Pick<TrainingOptions, 'data' | 'run'>, design: Design, split?: string) {
  const all = loadWikisql(join(data, 'wikisql'), split ?? 'dev')
  const records = split ? all : new Random(1).sample(all, curveQuestions)
  const stored = await readWeights(join(run, modelFiles.weights))
  const weights = Object.fromEntries(parametersOf(design).map(({ name }) => [name, floats(stored, name)]))
  const writer = await Writer.open(await inputsOf(run, design))
  const queries = await writer.predict(weights, records.map(toQuestion))
  await writer.release()
  return scoreWikisql(records, queries)
}

/** One of the paper's networks, which sees column names and the question but no cells. */
export function paperSystem(design: Design): System {
  return {
    parameters: parametersOf(design),
    startRun: (options) => startRun(options, design),
    relativeRate: () => 1,
    steps: (shift) => steps(shift, design),
    score: (options, split) => score(options, design, split),
  }
}
