import { Graph } from '../graph/graph.ts'
import { checkQuery } from '../query/check.ts'
import type { Query } from '../query/query.ts'
import { beamSearch, type Candidate } from './beam.ts'
import type { Step } from './grammar/choices.ts'
import { advance, follow } from './grammar/grammar.ts'
import { memoryInputs, mostSteps } from './inputs.ts'
import { adapt, remember } from './network.ts'
import { constantParameters } from './parameters.ts'
import { recycle, Session, type Floats } from './runtime.ts'
import type { Sequence } from './sequence.ts'
import { stepGraph, StepTree } from './step-tree.ts'
import type { Weights } from './weights.ts'

/** A question after the encoder, which personal weights never change. */
export interface Encoded {
  readonly sequence: Sequence
  /** [1, T, width] */
  readonly states: Floats
}

export interface Sample {
  readonly steps: readonly Step[]
  /** False where the picks spell neither a refusal nor a query that can run. */
  readonly valid: boolean
  readonly query?: Query
}

/** Everything after the encoder. Its work is too small to gain from more than one thread. */
export class Decoder {
  readonly #memory: Session
  readonly #step: Session

  private constructor(memory: Session, step: Session) {
    this.#memory = memory
    this.#step = step
  }

  static async open(weights: Weights): Promise<Decoder> {
    const graph = new Graph()
    const parameters = constantParameters(graph, weights)
    const states = graph.input('states')
    const memory = remember(parameters, weights.has('adapter.up.weight') ? adapt(parameters, states) : states)
    return new Decoder(await Session.open(graph.serialise(memory), 1), await Session.open(stepGraph(weights), 1))
  }

  /** Holds every step that is tried for a question, so keep it no longer than the question is being read. */
  async #plant({ sequence, states }: Encoded): Promise<StepTree> {
    const inputs = memoryInputs([sequence])
    const memory = await this.#memory.run({ ...inputs, states })
    recycle(inputs)
    return new StepTree(this.#step, sequence, memory)
  }

  /** A thorough search finds unlikely readings too. It follows a quick one whose candidates `fallShort`. */
  async search(encoded: Encoded, thorough = false, fallShort?: (quick: Candidate[]) => boolean): Promise<Candidate[]> {
    const tree = await this.#plant(encoded)
    const candidates = await beamSearch(tree, thorough)
    return !thorough && fallShort?.(candidates) ? beamSearch(tree, true) : candidates
  }

  /** The probability of given steps, and the odds at each. */
  async score(encoded: Encoded, steps: readonly Step[]): Promise<Pick<Candidate, 'steps' | 'probability'>> {
    const tree = await this.#plant(encoded)
    const odds = await tree.odds(steps.map((_, at) => steps.slice(0, at + 1)))
    const scored = steps.map((step, at) => ({ ...step, odds: odds[at]! }))
    const probability = scored.reduce(
      (product, { odds, options, picked }) => product * odds[options.indexOf(picked)]!,
      1,
    )
    return { steps: scored, probability }
  }

  /** Draws queries pick by pick, each option with its probability. `uniform` draws from 0 to 1. */
  async sample(encoded: Encoded, count: number, uniform: () => number): Promise<Sample[]> {
    const { linking } = encoded.sequence
    const tree = await this.#plant(encoded)
    const samples: Sample[] = []
    // Draws that have agreed so far share one run of the decoder.
    let open = [{ progress: follow(linking, [])!, count }]
    while (open.length) {
      const allOdds = await tree.odds(open.map(({ progress }) => [...progress.steps, progress.next!]))
      open = open.flatMap((from, path) => {
        const odds = allOdds[path]!
        const draws = Array.from({ length: from.count }, () => {
          let left = uniform() * odds.reduce((a, b) => a + b)
          return from.progress.next!.options.at(odds.findIndex((chance) => (left -= chance) < 0))!
        })
        return [...Map.groupBy(draws, (item) => item)].flatMap(([item, { length }]) => {
          const progress = advance(linking, from.progress, item)
          const { next, query, steps } = progress
          if (next?.options.length && steps.length < mostSteps) return { progress, count: length }
          const valid = !next && !(query && checkQuery(query, linking.catalogue.schema))
          samples.push(...Array<Sample>(length).fill({ steps, valid, query }))
          return []
        })
      })
    }
    return samples
  }

  async release(): Promise<void> {
    await this.#memory.release()
    await this.#step.release()
  }
}
