import { Objective, trainedParameters } from '../core/learning/objective.ts'
import { Model, readModel } from '../core/model/model.ts'
import { settings } from '../core/model/network.ts'
import { packed } from '../core/model/parameters.ts'
import { batches } from './batches.ts'
import { startModel } from './model-folder.ts'
import { reinforce } from './reinforcement.ts'
import { sources, type SourceName } from './sources.ts'
import type { Shift, Step, System } from './system.ts'

const samplerLifeSteps = 10

/** Pretrained layers move less than new ones, and lower layers least, so that they keep what they know of words. */
function relativeRate(name: string): number {
  const layer = /^encoder\.layer\.(\d+)/.exec(name)?.[1]
  if (layer) return 0.85 ** (settings.encoder.layers - 1 - Number(layer))
  return name.startsWith('embeddings.') || name.startsWith('embed.contents') ? 0.4 : 3
}

async function* steps({ options, thread, weights, random }: Shift): AsyncGenerator<Step> {
  const contents = await readModel(options.run)
  const objective = await Objective.open(contents.embeddings, 'base', { provider: options.provider })
  const mix = Object.entries(options.mix).map(([name, weight]) => {
    const all = sources[name as SourceName](options.data, 'train').slice(0, options.limit)
    return { name, weight, source: all.filter((_, at) => at % options.threads === thread) }
  })

  let sampler: Model | undefined
  let samplerAge = 0
  /** The model that queries are sampled from: a copy of the weights in training, never many steps old. */
  async function currentModel(): Promise<Model> {
    if (sampler && ++samplerAge % samplerLifeSteps) return sampler
    await sampler?.release()
    const copy = new Map(packed(objective.parameters, (name) => weights[name]!))
    return (sampler = await Model.open({ ...contents, weights: copy }, { threads: 1 }))
  }

  try {
    for (const taught of batches(mix, contents.embeddings.lexicon, random)) {
      const batch = options.reinforce ? await reinforce(taught, await currentModel(), random) : taught
      if (!batch.length) continue
      const { gradients, losses } = await objective.gradients(weights, batch)
      const reports = batch.map(({ source }, at) => ({ source, losses: losses[at]! }))
      yield { gradients, questionCount: taught.length, reports }
    }
  } finally {
    await sampler?.release()
    await objective.release()
  }
}

/** The model that the app ships. */
export function shippedSystem(): System {
  return { parameters: trainedParameters(), startRun: ({ run, from }) => startModel(run, from), relativeRate, steps }
}
