import { join } from 'node:path'
import type { AdamState } from '../core/learning/adam.ts'
import { modelFiles } from '../core/model/model.ts'
import type { Parameter } from '../core/model/parameters.ts'
import { floats, writeWeights, type Weights } from '../core/model/weights.ts'

/** Indexes into a checkpoint's `progress`. */
export const counters = { steps: 0, examples: 1, seconds: 2 } as const

/** A training run's state, in memory that its threads share. It is saved beside the float weights. */
export interface Checkpoint {
  readonly states: ReadonlyMap<string, AdamState>
  readonly progress: Float32Array
}

function shared(size: number, initial?: ArrayLike<number>): Float32Array {
  const data = new Float32Array(new SharedArrayBuffer(4 * size))
  if (initial) data.set(initial)
  return data
}

export function toCheckpoint(weights: Weights, parameters: readonly Parameter[]): Checkpoint {
  const states = parameters.map(({ name }): [string, AdamState] => {
    const { data } = floats(weights, name)
    const moment = (which: string) => shared(data.length, weights.get(`adam.${which}.${name}`)?.data)
    return [name, { values: shared(data.length, data), first: moment('first'), second: moment('second') }]
  })
  return { states: new Map(states), progress: shared(3, weights.get('progress')?.data) }
}

export async function saveCheckpoint(folder: string, start: Weights, { states, progress }: Checkpoint): Promise<void> {
  const weights = new Map(start).set('progress', { data: progress, shape: [progress.length] })
  for (const [name, { values, first, second }] of states) {
    const { shape } = start.get(name)!
    weights.set(name, { data: values, shape })
    weights.set(`adam.first.${name}`, { data: first, shape }).set(`adam.second.${name}`, { data: second, shape })
  }
  await writeWeights(join(folder, modelFiles.weights), weights)
}
