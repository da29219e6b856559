import type { Model } from '../model/model.ts'
import { initialValues, packed } from '../model/parameters.ts'
import type { Floats } from '../model/runtime.ts'
import { floats, type Weights } from '../model/weights.ts'
import type { Random } from '../random.ts'
import { adam, clipping } from './adam.ts'
import { teacherForced, type Curriculum, type Exercise } from './curriculum.ts'
import { Objective, type Lesson } from './objective.ts'
import { policyLessons, rewarder, type Execute } from './reward.ts'

const settings = {
  rounds: 4,
  samples: 8,
  batchSize: 8,
  leastLessons: 50,
  rate: 3e-4,
  adapterRate: 2e-3,
  anchorsPerLesson: 0.5,
}

export interface LearnOptions {
  /** From 0 to 1. */
  readonly onProgress?: (fraction: number) => void
  /** Leaves out teacher forcing, to measure policy gradient by itself. */
  readonly policyGradientOnly?: boolean
}

export interface Trained {
  /** The mean reward before each round, and after the last. */
  readonly rewards: readonly number[]
  /** The weights that lie this fraction of the way from the base to where training ended. */
  weightsAt(fraction: number): Weights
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

/** Trains the decoder and an adapter, starting from the base weights. */
export async function trainPersonalWeights(
  model: Model,
  curriculum: Curriculum,
  execute: Execute,
  random: Random,
  options: LearnOptions,
): Promise<Trained> {
  const { weights: base, embeddings } = model.contents
  const objective = await Objective.open(embeddings, 'personal', model.placement)
  const { parameters } = objective
  const starts = new Map<string, Float32Array>()
  const values: Record<string, Floats> = {}
  const states = parameters.map((parameter) => {
    const { name, shape } = parameter
    starts.set(name, base.has(name) ? floats(base, name).data : initialValues(parameter, () => random.next()))
    const data = starts.get(name)!.slice()
    values[name] = { data, shape }
    return { values: data, first: new Float32Array(data.length), second: new Float32Array(data.length) }
  })
  function weightsAt(fraction: number): Weights {
    const blend = (name: string) => {
      const { data, shape } = values[name]!
      return { shape, data: starts.get(name)!.map((start, at) => start + fraction * (data[at]! - start)) }
    }
    return new Map(packed(parameters, fraction === 1 ? (name) => values[name]! : blend))
  }

  const { labelled, drills, anchors } = curriculum
  const taught = options.policyGradientOnly ? [] : [...labelled.flatMap(teacherForced), ...drills]
  const rewards: number[] = []
  let step = 0
  for (let round = 0; ; round++) {
    await model.personalise(round ? weightsAt(1) : undefined)
    const { lessons: sampled, meanReward } = await rollOut(model, labelled, execute, random)
    rewards.push(meanReward)
    if (round === settings.rounds) break

    // A few labels need as many steps as twenty do, so their lessons repeat.
    const distinct = [...sampled, ...taught]
    const repeated = Array.from(
      { length: Math.min(4, Math.ceil(settings.leastLessons / distinct.length)) },
      () => distinct,
    ).flat()
    const anchorCount = anchors.length && Math.ceil(repeated.length * settings.anchorsPerLesson)
    const lessons = random.shuffle([...repeated, ...Array.from({ length: anchorCount }, () => random.pick(anchors))])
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
  }
  await objective.release()
  return { rewards, weightsAt }
}
