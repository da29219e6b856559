import { Graph } from '../graph/graph.ts'
import { multiply, roundedLinear, total } from '../graph/operations.ts'
import { slots, type LossTerm, type Step } from '../model/grammar/choices.ts'
import { decoderInputs, encoderInputs, type Embeddings } from '../model/inputs.ts'
import { decode, encode } from '../model/network.ts'
import { variableParameters, type Parameter } from '../model/parameters.ts'
import { Session, zeros, type Floats } from '../model/runtime.ts'
import type { Sequence } from '../model/sequence.ts'

/** Steps to make likelier, by their weight: 1 for a known query, the reward for a sampled one. */
export interface Lesson {
  readonly sequence: Sequence
  readonly steps: readonly Step[]
  readonly weight: number
}

export interface Gradients {
  /** In the order of `parameters`. */
  readonly gradients: readonly Float32Array[]
  /** Each lesson's negative log probability, by term. */
  readonly losses: readonly Record<LossTerm, number>[]
}

function buildGraph() {
  const graph = new Graph()
  const parameters = variableParameters(graph, roundedLinear)
  const memory = encode(parameters)
  const logProbabilities = decode(parameters, (name) => memory[name]!)
  const loss = total(graph, multiply(graph, logProbabilities, graph.input('targets')))
  return { graph, parameters: parameters.used, logProbabilities, loss }
}

/** Everything that trains. */
export function trainedParameters(): readonly Parameter[] {
  return buildGraph().parameters
}

/** L = L_aggregation + L_select + L_where + L_order, each −weight × Σ log p(pick) over the steps of its slots. */
export class Objective {
  readonly parameters: readonly Parameter[]
  readonly #session: Session
  readonly #embeddings: Embeddings

  private constructor(parameters: readonly Parameter[], session: Session, embeddings: Embeddings) {
    this.parameters = parameters
    this.#session = session
    this.#embeddings = embeddings
  }

  static async open(embeddings: Embeddings): Promise<Objective> {
    const { graph, parameters, logProbabilities, loss } = buildGraph()
    const gradients = graph.gradients(
      loss,
      parameters.map(({ name }) => name),
    )
    const outputs = Object.fromEntries(gradients.map((gradient, at) => [`gradient${at}`, gradient]))
    return new Objective(
      parameters,
      await Session.open(graph.serialise({ logProbabilities, ...outputs }), 1),
      embeddings,
    )
  }

  /** The gradient of the lessons' summed loss. */
  async gradients(weights: Record<string, Floats>, lessons: readonly Lesson[]): Promise<Gradients> {
    const inputs = {
      ...encoderInputs(
        lessons.map(({ sequence }) => sequence),
        this.#embeddings,
      ),
      ...decoderInputs(lessons),
    }
    const [B, S, N] = inputs.allowed.shape as [number, number, number]
    const places = lessons.map(({ sequence, steps }, b) =>
      steps.map(({ picked }, s) => (b * S + s) * N + sequence.places.get(picked)!),
    )
    const targets = zeros(B, S, N)
    lessons.forEach(({ weight }, b) => places[b]!.forEach((place) => (targets.data[place] = -weight)))

    const outputs = await this.#session.run({ ...weights, ...inputs, targets })
    return {
      gradients: this.parameters.map((_, at) => outputs[`gradient${at}`]!.data),
      losses: lessons.map(({ steps }, b) => {
        const losses = { aggregation: 0, select: 0, where: 0, order: 0 }
        steps.forEach(({ slot }, s) => (losses[slots[slot]] -= outputs.logProbabilities!.data[places[b]![s]!]!))
        return losses
      }),
    }
  }

  release(): Promise<void> {
    return this.#session.release()
  }
}
