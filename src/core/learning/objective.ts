import { Graph } from '../graph/graph.ts'
import { linear, multiply, roundedLinear, total } from '../graph/operations.ts'
import { slots, type LossTerm, type Item, type ScoredStep } from '../model/grammar/choices.ts'
import { decoderInputs, encoderInputs, memoryInputs, padding, type Embeddings } from '../model/inputs.ts'
import { adapt, decode, encode, remember } from '../model/network.ts'
import { variableParameters, type Parameter } from '../model/parameters.ts'
import { openPlaced, type Placement } from '../model/placement.ts'
import { Session, stack, zeros, type Floats, type Runner } from '../model/runtime.ts'
import type { Sequence } from '../model/sequence.ts'

/** What trains: the whole network, or only an adapter and all that follows the encoder. */
export type Extent = 'base' | 'personal'

/** Steps to make likelier, by their weight: 1 for a known query, the advantage for a sampled one. */
export interface Lesson {
  readonly sequence: Sequence
  /** The encoder's output, where it does not train. */
  readonly states?: Floats
  /** With `odds`, the target is those odds rather than the pick, which makes the loss a KL term. */
  readonly steps: readonly ScoredStep[]
  readonly weight: number
}

export interface Gradients {
  /** In the order of `parameters`. */
  readonly gradients: readonly Float32Array[]
  /** Each lesson's negative log probability, by term. */
  readonly losses: readonly Record<LossTerm, number>[]
}

/**
 * `roundedLinear`, where this processor gets it right. Without VNNI, x64 adds int8 products in pairs in 16 bits, which
 * overflow. ONNX Runtime avoids that for constant matrices only, and those in training are not.
 */
export async function trainingLinear(): Promise<typeof linear> {
  const width = 16
  const graph = new Graph()
  const ones = graph.input('ones')
  const y = roundedLinear(graph, ones, ones, graph.constant(zeros(width).data, [width]))
  const session = await Session.open(graph.serialise({ y }), 1)
  const outputs = await session.run({ ones: { data: new Float32Array(width * width).fill(1), shape: [width, width] } })
  await session.release()
  return Math.round(outputs.y!.data[0]!) === width ? roundedLinear : linear
}

function buildGraph(extent: Extent, quantisedLinear = linear) {
  const graph = new Graph()
  const parameters = variableParameters(graph, quantisedLinear)
  const padding = graph.input('padding')
  const states = extent === 'base' ? encode(parameters, padding) : adapt(parameters, graph.input('states'))
  const memory = remember(parameters, states)
  const logProbabilities = decode(parameters, { memory: (name) => memory[name]!, padding })
  const loss = total(graph, multiply(graph, logProbabilities, graph.input('targets')))
  return { graph, parameters: parameters.used, logProbabilities, loss }
}

export function trainedParameters(): readonly Parameter[] {
  return buildGraph('base').parameters
}

/** L = L_aggregation + L_select + L_where + L_order, each −weight × Σ log p(pick) over the steps of its slots. */
export class Objective {
  readonly parameters: readonly Parameter[]
  readonly #session: Runner
  readonly #embeddings: Embeddings

  private constructor(parameters: readonly Parameter[], session: Runner, embeddings: Embeddings) {
    this.parameters = parameters
    this.#session = session
    this.#embeddings = embeddings
  }

  static async open(embeddings: Embeddings, extent: Extent = 'base', placement: Placement = {}): Promise<Objective> {
    const onCpu = await trainingLinear()
    function gradientGraph(portable: boolean): Uint8Array {
      const { graph, parameters, logProbabilities, loss } = buildGraph(extent, portable ? linear : onCpu)
      const names = parameters.map(({ name }) => name)
      const gradients = graph.gradients(loss, names).map((gradient, at) => [`gradient${at}`, gradient])
      return graph.serialise({ logProbabilities, ...Object.fromEntries(gradients) })
    }
    return new Objective(buildGraph(extent).parameters, await openPlaced(gradientGraph, placement), embeddings)
  }

  /** The gradient of the lessons' summed loss. */
  async gradients(weights: Record<string, Floats>, lessons: readonly Lesson[]): Promise<Gradients> {
    const sequences = lessons.map(({ sequence }) => sequence)
    const states = lessons.flatMap((lesson) => lesson.states ?? [])
    const inputs = {
      ...(states.length ? { states: stack(states) } : encoderInputs(sequences, this.#embeddings)),
      ...memoryInputs(sequences),
      ...decoderInputs(lessons),
      padding: padding(sequences),
    }
    const [B, S, N] = inputs.allowed.shape as [number, number, number]
    const targets = zeros(B, S, N)
    const picks = lessons.map(({ sequence, steps, weight }, b) =>
      steps.map(({ picked, options, odds }, s) => {
        const place = (item: Item) => (b * S + s) * N + sequence.places.get(item)!
        if (odds) options.forEach((item, at) => (targets.data[place(item)] = -weight * odds[at]!))
        else targets.data[place(picked)] = -weight
        return place(picked)
      }),
    )

    const outputs = await this.#session.run({ ...weights, ...inputs, targets })
    return {
      gradients: this.parameters.map((_, at) => outputs[`gradient${at}`]!.data),
      losses: lessons.map(({ steps }, b) => {
        const losses = { aggregation: 0, select: 0, where: 0, order: 0 }
        steps.forEach(({ slot }, s) => (losses[slots[slot]] -= outputs.logProbabilities!.data[picks[b]![s]!]!))
        return losses
      }),
    }
  }

  release(): Promise<void> {
    return this.#session.release()
  }
}
