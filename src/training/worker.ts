import { parentPort, workerData } from 'node:worker_threads'
import { adam, clipping } from '../core/learning/adam.ts'
import { Objective } from '../core/learning/objective.ts'
import { Model, readModel } from '../core/model/model.ts'
import { settings } from '../core/model/network.ts'
import { packed } from '../core/model/parameters.ts'
import { batches } from './batches.ts'
import { counters } from './checkpoint.ts'
import { Random } from '../core/random.ts'
import { reinforce } from './reinforcement.ts'
import { sources, type SourceName } from './sources.ts'
import type { Assignment, Report } from './train.ts'

const warmUpSteps = 200
const samplerLifeSteps = 10
const weightDecay = 0.01

/** Pretrained layers move less than new ones, and lower layers least, so that they keep what they know of words. */
function relativeRate(name: string): number {
  const layer = /^encoder\.layer\.(\d+)/.exec(name)?.[1]
  if (layer) return 0.85 ** (settings.encoder.layers - 1 - Number(layer))
  return name.startsWith('embeddings.') || name.startsWith('embed.contents') ? 0.4 : 3
}

const { options, checkpoint, thread, stopping } = workerData as Assignment
const { states, progress } = checkpoint
const contents = await readModel(options.run)
const { embeddings } = contents
const objective = await Objective.open(embeddings)
const weights = Object.fromEntries(
  objective.parameters.map(({ name, shape }) => [name, { data: states.get(name)!.values, shape }]),
)
const mix = Object.entries(options.mix).map(([name, weight]) => {
  const all = sources[name as SourceName](options.data, 'train').slice(0, options.limit)
  return { name, weight, source: all.filter((_, at) => at % options.threads === thread) }
})

const random = new Random(progress[counters.steps]! * options.threads + thread)

let sampler: Model | undefined
let samplerAge = 0

/** The model that queries are sampled from: a copy of the weights in training, never many steps old. */
async function currentModel(): Promise<Model> {
  if (sampler && ++samplerAge % samplerLifeSteps) return sampler
  await sampler?.release()
  const copy = new Map(packed(objective.parameters, (name) => weights[name]!))
  return (sampler = await Model.open({ ...contents, weights: copy }, { threads: 1 }))
}

for (const taught of batches(mix, embeddings.lexicon, random)) {
  if (stopping[0]) break
  const batch = options.reinforce ? await reinforce(taught, await currentModel(), random) : taught
  if (!batch.length) continue
  const { gradients, losses } = await objective.gradients(weights, batch)
  const gradientScale = clipping(gradients, taught.length)
  const step = ++progress[counters.steps]!
  progress[counters.examples]! += taught.length
  const left = Math.max(0, 1 - progress[counters.seconds]! / (60 * options.minutes))
  const rate = options.rate * Math.min(1, step / warmUpSteps, left / options.decay)
  objective.parameters.forEach(({ name, quantised }, at) => {
    adam(states.get(name)!, gradients[at]!, {
      step,
      rate: rate * relativeRate(name),
      weightDecay: quantised ? weightDecay : 0,
      gradientScale,
    })
  })
  parentPort!.postMessage(batch.map(({ source }, at) => ({ source, losses: losses[at]! })) satisfies Report[])
}
await sampler?.release()
await objective.release()
