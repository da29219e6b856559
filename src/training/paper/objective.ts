import { Graph } from '../../core/graph/graph.ts'
import { add, multiply, scale, total } from '../../core/graph/operations.ts'
import type { Parameter } from '../../core/model/parameters.ts'
import { Session, zeros, type Floats } from '../../core/model/runtime.ts'
import type { Random } from '../../core/random.ts'
import { wikisqlFunctions } from '../datasets/wikisql.ts'
import type { Inputs, Question } from './inputs.ts'
import { Layers } from './layers.ts'
import { decode, read, settings, type Design } from './network.ts'
import { logSum } from './operations.ts'

export interface Lesson extends Question {
  /** The tokens that the decoder is to write. */
  readonly steps: readonly string[]
  /** Of their log probability: 1 under teacher forcing, and the advantage for a sample. */
  readonly weight: number
  /** Of the aggregation's and the column's. */
  readonly structureWeight: number
}

/** L = L_agg + L_sel + L_where, each −weight × log p. Without the structure, the decoder's term is the whole loss. */
function buildGraph(design: Design) {
  const graph = new Graph()
  const layers = new Layers(graph, true)
  const memory = read(layers, design)
  const { odds } = decode(layers, design, (name) => memory[name]!)
  // A token's probability is the sum over the options that stand for it.
  const tokens = logSum(graph, multiply(graph, odds, graph.input('matches')))
  const logProbabilities = design.isStructured
    ? { aggregation: memory.aggregation!, select: memory.select!, tokens }
    : { tokens }
  const terms = Object.entries(logProbabilities).map(
    ([name, logP]) =>
      [name, scale(graph, total(graph, multiply(graph, logP, graph.input(`${name}.weights`))), -1)] as const,
  )
  const loss = terms.map(([, term]) => term).reduce((a, b) => add(graph, a, b))
  return { graph, layers, loss, terms: Object.fromEntries(terms) }
}

export function parametersOf(design: Design): readonly Parameter[] {
  return buildGraph(design).layers.parameters
}

export class Objective {
  readonly #session: Session
  readonly #layers: Layers
  readonly #inputs: Inputs

  private constructor(session: Session, layers: Layers, inputs: Inputs) {
    this.#session = session
    this.#layers = layers
    this.#inputs = inputs
  }

  static async open(inputs: Inputs): Promise<Objective> {
    const { graph, layers, loss, terms } = buildGraph(inputs.design)
    const names = layers.parameters.map(({ name }) => name)
    const gradients = Object.fromEntries(
      graph.gradients(loss, names).map((gradient, at) => [`gradient${at}`, gradient]),
    )
    return new Objective(await Session.open(graph.serialise({ ...terms, ...gradients }), 1), layers, inputs)
  }

  #tokenTargets(lessons: readonly Lesson[]): Record<string, Floats> {
    const inputs = this.#inputs
    const previous = inputs.previous(
      lessons,
      lessons.map(({ steps }) => [inputs.firstToken, ...steps.slice(0, -1)]),
    )
    const [B, S, N] = [lessons.length, previous.shape[1]!, inputs.options(lessons[0]!).length]
    const [matches, weights] = [zeros(B, S, N), zeros(B, S, 1)]
    lessons.forEach((lesson, b) =>
      lesson.steps.forEach((token, s) => {
        // A token that the input lacks cannot be copied, and teaches nothing.
        for (const place of inputs.placesOf(token, lesson)) {
          matches.data[(b * S + s) * N + place] = 1
          weights.data[b * S + s] = lesson.weight
        }
      }),
    )
    return { previous, matches, 'tokens.weights': weights }
  }

  #structureTargets(lessons: readonly Lesson[]): Record<string, Floats> {
    const N = lessons.reduce((count, { record }) => count + record.table.columns.length, 0)
    const [aggregation, select] = [zeros(lessons.length, wikisqlFunctions.length), zeros(lessons.length, N)]
    let firstColumn = 0
    lessons.forEach(({ record: { sql, table }, structureWeight }, b) => {
      aggregation.data[b * wikisqlFunctions.length + sql.agg] = structureWeight
      select.data[b * N + firstColumn + sql.sel] = structureWeight
      firstColumn += table.columns.length
    })
    return { 'aggregation.weights': aggregation, 'select.weights': select }
  }

  #masks(count: number, random?: Random): Record<string, Floats> {
    const kept = () => (!random ? 1 : random.chance(settings.dropout) ? 0 : 1 / (1 - settings.dropout))
    return Object.fromEntries(
      this.#layers.masks
        .entries()
        .map(([name, width]) => [name, { data: new Float32Array(count * width).map(kept), shape: [1, count, width] }]),
    )
  }

  /** The gradient of the lessons' summed loss, and that loss by term. Dropout applies if `random` is given. */
  async gradients(weights: Record<string, Floats>, lessons: readonly Lesson[], random?: Random) {
    const outputs = await this.#session.run({
      ...weights,
      ...this.#inputs.encoder(lessons),
      ...this.#tokenTargets(lessons),
      ...this.#structureTargets(lessons),
      ...this.#masks(lessons.length, random),
    })
    const terms = Object.entries(outputs).filter(([name]) => !name.startsWith('gradient'))
    return {
      gradients: this.#layers.parameters.map((_, at) => outputs[`gradient${at}`]!.data),
      losses: Object.fromEntries(terms.map(([name, { data }]) => [name, data[0]!])),
    }
  }

  release(): Promise<void> {
    return this.#session.release()
  }
}
