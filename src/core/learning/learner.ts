import { Interpreter } from '../answering/interpreter.ts'
import { answeringCandidates } from '../answering/ranking.ts'
import type { Decoder } from '../model/decoder.ts'
import { initialValues, packed } from '../model/parameters.ts'
import type { Floats } from '../model/runtime.ts'
import { floats, parseWeights, serialiseWeights, type Weights } from '../model/weights.ts'
import type { Model } from '../model/model.ts'
import { Random } from '../random.ts'
import { listLabels } from '../workspace/labels.ts'
import { runWeights, storeRun, type Accuracy, type RunReport } from '../workspace/runs.ts'
import { withFirstRows } from '../workspace/first-rows.ts'
import { listDefinitions } from '../workspace/terms.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { adam, clipping } from './adam.ts'
import { prepareCurriculum, teacherForced, type Curriculum, type Exercise } from './curriculum.ts'
import { gatherExperience } from './experience.ts'
import { Objective, type Lesson } from './objective.ts'
import { policyLessons, rewarder, rewards, type Execute } from './reward.ts'
import { listVersions } from './versions.ts'

const settings = {
  rounds: 4,
  samples: 8,
  batchSize: 8,
  rate: +(process.env.LR ?? 2e-4),
  adapterRate: +(process.env.ALR ?? 1e-3),
  anchorsPerLesson: 0.5,
}

export interface LearnOptions {
  /** From 0 to 1. */
  readonly onProgress?: (fraction: number) => void
  /** Leaves out teacher forcing, to measure policy gradient by itself. */
  readonly policyGradientOnly?: boolean
}

async function shareRight(decoder: Decoder, exercises: readonly Exercise[], execute: Execute): Promise<number> {
  let right = 0
  for (const exercise of exercises) {
    const [best] = answeringCandidates(await decoder.search(exercise.encoded))
    if ((rewarder(exercise, execute)({ valid: true, query: best?.query }) ?? rewards.right) === rewards.right) right++
  }
  return exercises.length ? right / exercises.length : 1
}

async function measure({ decoder }: Model, { labelled, controls }: Curriculum, execute: Execute): Promise<Accuracy> {
  return {
    labels: await shareRight(decoder, labelled, execute),
    controls: await shareRight(decoder, controls, execute),
  }
}

/** Samples and executes queries for each labelled question. */
async function rollOut({ decoder }: Model, exercises: readonly Exercise[], execute: Execute, random: Random) {
  const lessons: Lesson[] = []
  let total = 0
  for (const exercise of exercises) {
    const rewardOf = rewarder(exercise, execute)
    const drawn = await decoder.sample(exercise.encoded, settings.samples, () => random.next())
    const samples = drawn.map((sample) => ({ ...sample, reward: rewardOf(sample) }))
    total += samples.reduce((sum, { reward = 0 }) => sum + reward, 0)
    lessons.push(...policyLessons({ ...exercise.encoded, samples }, !!exercise.accepted))
  }
  return { lessons, meanReward: total / (settings.samples * exercises.length || 1) }
}

/** Trains the decoder and an adapter from the base weights, and leaves `model` answering with the result. */
async function train(model: Model, curriculum: Curriculum, execute: Execute, random: Random, options: LearnOptions) {
  const { weights: base, embeddings } = model.contents
  const objective = await Objective.open(embeddings, 'personal')
  const { parameters } = objective
  const values: Record<string, Floats> = {}
  const states = parameters.map((parameter) => {
    const { name, shape } = parameter
    const data = base.has(name) ? floats(base, name).data.slice() : initialValues(parameter, () => random.next())
    values[name] = { data, shape }
    return { values: data, first: new Float32Array(data.length), second: new Float32Array(data.length) }
  })

  const taught = options.policyGradientOnly ? [] : [...curriculum.labelled.flatMap(teacherForced), ...curriculum.drills]
  const meanRewards: number[] = []
  let weights: Weights = base
  let step = 0
  for (let round = 0; round < settings.rounds; round++) {
    const { lessons: sampled, meanReward } = await rollOut(model, curriculum.labelled, execute, random)
    meanRewards.push(meanReward)
    const anchorCount =
      curriculum.anchors.length && Math.ceil((sampled.length + taught.length) * settings.anchorsPerLesson)
    const lessons = random.shuffle([
      ...sampled,
      ...taught,
      ...Array.from({ length: anchorCount }, () => random.pick(curriculum.anchors)),
    ])
    for (let start = 0; start < lessons.length; start += settings.batchSize) {
      const done = (round + start / lessons.length) / settings.rounds
      const { gradients } = await objective.gradients(values, lessons.slice(start, start + settings.batchSize))
      const shared = { step: ++step, weightDecay: 0, gradientScale: clipping(gradients, settings.batchSize) }
      const schedule = Math.min(step / 4, 1, 2 * (1 - done))
      parameters.forEach(({ name }, at) => {
        const rate = name.startsWith('adapter.') ? settings.adapterRate : settings.rate
        adam(states[at]!, gradients[at]!, { ...shared, rate: rate * schedule })
      })
      options.onProgress?.(0.2 + 0.7 * done)
    }
    weights = new Map(packed(parameters, (name) => values[name]!))
    await model.personalise(weights)
  }
  await objective.release()
  meanRewards.push((await rollOut(model, curriculum.labelled, execute, random)).meanReward)
  return { weights, meanRewards }
}

/**
 * Rebuilds the personal weights from the base and all the labels. They go live only if they do no worse than the live
 * ones, on the labels and on control questions. Nothing is written before the end, so it can be killed at any moment.
 * Undefined when there is no label to learn from.
 */
export async function learn(
  modelFolder: string,
  workspace: Workspace,
  options: LearnOptions = {},
): Promise<RunReport | undefined> {
  const startMs = performance.now()
  const interpreter = await Interpreter.load(modelFolder, 1)
  try {
    const { model } = interpreter
    const base = model.contents.id
    const labelIds = listLabels(workspace).map(({ id }) => id)
    const definitionCount = listDefinitions(workspace).length
    const catalogue = workspace.catalogue()
    const experience = await gatherExperience(interpreter, workspace, catalogue)
    if (!experience.verdicts.size) return undefined
    const random = new Random(labelIds.at(-1)!)
    const curriculum = await prepareCurriculum(model, catalogue, experience, random)

    const { weights, ...measured } = await withFirstRows(workspace, async (execute) => {
      const live = listVersions(workspace, base).find((version) => version.live)
      if (live) await model.personalise(parseWeights(runWeights(workspace, live.id)!))
      const before = await measure(model, curriculum, execute)
      await model.personalise()
      options.onProgress?.(0.2)
      const { weights, meanRewards } = await train(model, curriculum, execute, random, options)
      return { weights, rewards: meanRewards, before, after: await measure(model, curriculum, execute) }
    })
    const accepted =
      measured.after.labels >= measured.before.labels && measured.after.controls >= measured.before.controls
    const seconds = (performance.now() - startMs) / 1000
    const report = {
      ...measured,
      createdAt: new Date().toISOString(),
      base,
      labelIds,
      definitionCount,
      accepted,
      seconds,
    }
    storeRun(workspace, report, accepted ? serialiseWeights(weights) : undefined)
    return report
  } finally {
    await interpreter.release()
  }
}
