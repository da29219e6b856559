import type { Graph, Tensor } from '../../core/graph/graph.ts'
import { add, linear, multiply, reshape } from '../../core/graph/operations.ts'
import type { Parameter } from '../../core/model/parameters.ts'
import { lstm, shapeEndingIn, type LstmState } from './operations.ts'

/** Builds named layers on a graph. Weights are inputs, so one session serves every step of training. */
export class Layers {
  readonly graph: Graph
  readonly parameters: Parameter[] = []
  /** The inputs that dropout needs, and their widths. Each is [1, B, width], so a sequence has one mask throughout. */
  readonly masks = new Map<string, number>()
  readonly #isTraining: boolean

  constructor(graph: Graph, isTraining: boolean) {
    this.graph = graph
    this.#isTraining = isTraining
  }

  #variable(parameter: Parameter): Tensor {
    this.parameters.push(parameter)
    return this.graph.variable(parameter.name)
  }

  #matrix(name: string, from: number, to: number): Tensor {
    return this.#variable({ name, shape: [to, from], deviation: from ** -0.5 })
  }

  /** [..., from] → [..., to]. `offset` is a fixed part of the bias. */
  dense(name: string, x: Tensor, from: number, to: number, offset = new Float32Array(to)): Tensor {
    const { graph } = this
    const bias = add(graph, this.#variable({ name: `${name}.bias`, shape: [to] }), graph.constant(offset, [to]))
    const y = linear(graph, reshape(graph, x, graph.integers(-1, from)), this.#matrix(`${name}.weight`, from, to), bias)
    return reshape(graph, y, shapeEndingIn(graph, x, to))
  }

  /** x [T, B, from] → [T, B, to]. It starts from zeros unless it is given a state. */
  lstm(name: string, x: Tensor, from: number, to: number, options: { start?: LstmState; reverse?: boolean } = {}) {
    const { graph } = this
    const openForgetGate = new Float32Array(4 * to).fill(1, to, 2 * to)
    const drive = this.dense(`${name}.input`, x, from, 4 * to, openForgetGate)
    const shape = graph.node('Concat', [graph.node('Shape', [x], { start: 1, end: 2 }), graph.integers(to)], {
      axis: 0,
    })
    const none = graph.node('ConstantOfShape', [shape])
    return lstm(
      graph,
      drive,
      this.#matrix(`${name}.recurrent`, to, 4 * to),
      options.start ?? [none, none],
      options.reverse,
    )
  }

  /** x [T, B, width] */
  dropout(x: Tensor, width: number): Tensor {
    if (!this.#isTraining) return x
    const name = `mask${this.masks.size}`
    this.masks.set(name, width)
    return multiply(this.graph, x, this.graph.input(name))
  }
}
