import { Graph } from '../graph/graph.ts'
import { checkQuery } from '../query/check.ts'
import type { Query } from '../query/query.ts'
import { beamSearch, type Candidate } from './beam.ts'
import type { Step } from './grammar/choices.ts'
import { follow } from './grammar/grammar.ts'
import { decoderInputs, memoryInputs, mostSteps, type Path } from './inputs.ts'
import { adapt, decode, remember } from './network.ts'
import { constantParameters } from './parameters.ts'
import { Session, stack, type Floats } from './runtime.ts'
import type { Sequence } from './sequence.ts'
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
    const [first, second] = [new Graph(), new Graph()]
    const parameters = constantParameters(first, weights)
    const states = first.input('states')
    const memory = remember(parameters, weights.has('adapter.up.weight') ? adapt(parameters, states) : states)
    const logProbabilities = decode(constantParameters(second, weights), (name) => second.input(name))
    return new Decoder(
      await Session.open(first.serialise(memory), 1),
      await Session.open(second.serialise({ logProbabilities }), 1),
    )
  }

  /** Gives a function from paths to the probabilities of the options at any of their steps. */
  async #attend({ sequence, states }: Encoded) {
    const inputs = memoryInputs([sequence])
    const memory = Object.entries({ ...(await this.#memory.run({ ...inputs, states })), padding: inputs.padding })
    const copies: Record<string, Floats>[] = []
    return async (paths: readonly Path[]) => {
      copies[paths.length] ??= Object.fromEntries(
        memory.map(([name, tensor]) => [name, stack(paths.map(() => tensor))]),
      )
      const { logProbabilities } = await this.#step.run({ ...copies[paths.length], ...decoderInputs(paths) })
      const { data, shape } = logProbabilities!
      const [, S, N] = shape as [number, number, number]
      return (path: number, step = paths[path]!.steps.length - 1) =>
        paths[path]!.steps[step]!.options.map((item) =>
          Math.exp(data[(path * S + step) * N + sequence.places.get(item)!]!),
        )
    }
  }

  /** A thorough search finds unlikely readings too. */
  async search(encoded: Encoded, thorough = false): Promise<Candidate[]> {
    const run = await this.#attend(encoded)
    return beamSearch(
      encoded.sequence,
      async (paths) => {
        const oddsAt = await run(paths)
        return paths.map((_, path) => oddsAt(path))
      },
      thorough,
    )
  }

  /** The probability of given steps, and the odds at each. */
  async score(encoded: Encoded, steps: readonly Step[]): Promise<Pick<Candidate, 'steps' | 'probability'>> {
    const oddsAt = await (await this.#attend(encoded))([{ sequence: encoded.sequence, steps }])
    const scored = steps.map((step, at) => ({ ...step, odds: oddsAt(0, at) }))
    const probability = scored.reduce(
      (product, { odds, options, picked }) => product * odds[options.indexOf(picked)]!,
      1,
    )
    return { steps: scored, probability }
  }

  /** Draws queries pick by pick, each option with its probability. `uniform` draws from 0 to 1. */
  async sample(encoded: Encoded, count: number, uniform: () => number): Promise<Sample[]> {
    const { sequence } = encoded
    const { linking } = sequence
    const run = await this.#attend(encoded)
    const samples: Sample[] = []
    // Draws that have agreed so far share one run of the decoder.
    let open = [{ progress: follow(linking, [])!, count }]
    while (open.length) {
      const oddsAt = await run(open.map(({ progress }) => ({ sequence, steps: [...progress.steps, progress.next!] })))
      open = open.flatMap((from, path) => {
        const odds = oddsAt(path)
        const draws = Array.from({ length: from.count }, () => {
          let left = uniform() * odds.reduce((a, b) => a + b)
          return from.progress.next!.options.at(odds.findIndex((chance) => (left -= chance) < 0))!
        })
        return [...Map.groupBy(draws, (item) => item)].flatMap(([item, { length }]) => {
          const progress = follow(linking, [...from.progress.steps.map(({ picked }) => picked), item])!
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
