import type { Graph, Tensor } from '../graph/graph.ts'
import * as op from '../graph/operations.ts'
import { zeros, type Floats } from './runtime.ts'
import { floats, quantise, stored, type StoredTensor, type Weights } from './weights.ts'

export interface Parameter {
  readonly name: string
  readonly shape: readonly number[]
  /** How it starts where no pretrained or earlier value exists: mean + deviation × noise. */
  readonly mean?: number
  readonly deviation?: number
  /** A matrix that ships as int8. */
  readonly quantised?: boolean
}

/** `uniform` draws from 0 to 1. */
export function initialValues({ shape, mean = 0, deviation = 0 }: Parameter, uniform: () => number): Float32Array {
  return zeros(...shape).data.map(() => mean + deviation * Math.sqrt(12) * (uniform() - 0.5))
}

/** The entries that store parameters as they ship. */
export function packed(parameters: readonly Parameter[], valuesOf: (name: string) => Floats): [string, StoredTensor][] {
  return parameters.flatMap(({ name, quantised }): [string, StoredTensor][] =>
    quantised ? quantise(name, valuesOf(name)) : [[name, valuesOf(name)]],
  )
}

/** A weight [out, in] and a bias [out]. */
export type Layer = readonly [weight: Parameter, bias: Parameter]

/** Where a network's weights come from and how they are applied, so that one definition serves every use. */
export interface Parameters {
  readonly graph: Graph
  tensor(parameter: Parameter): Tensor
  /** [..., in] → [..., out] */
  linear(x: Tensor, ...layer: Layer): Tensor
  /** `linear` of one input for each layer. */
  linears(x: Tensor, layers: readonly Layer[]): Tensor[]
  layerNorm(x: Tensor, gain: Parameter, bias: Parameter, epsilon: number): Tensor
  readonly attend: typeof op.attend
}

/** Weights as inputs that have gradients. `used` lists them once the network is built. */
export function variableParameters(
  graph: Graph,
  quantisedLinear: typeof op.linear,
): Parameters & { readonly used: Parameter[] } {
  const used: Parameter[] = []
  const tensor = (parameter: Parameter) => {
    used.push(parameter)
    return graph.variable(parameter.name)
  }
  /** The gradient rules are written for [rows, width]. */
  function byRows(x: Tensor, [to, from = to]: Parameter['shape'], apply: (rows: Tensor) => Tensor): Tensor {
    const shape = graph.node('Concat', [graph.node('Shape', [x], { end: -1 }), graph.integers(to!)], { axis: 0 })
    return op.reshape(graph, apply(op.reshape(graph, x, graph.integers(-1, from!))), shape)
  }
  const linear: Parameters['linear'] = (x, weight, bias) =>
    byRows(x, weight.shape, (rows) =>
      (weight.quantised ? quantisedLinear : op.linear)(graph, rows, tensor(weight), tensor(bias)),
    )
  return {
    graph,
    used,
    tensor,
    linear,
    linears: (x, layers) => layers.map((layer) => linear(x, ...layer)),
    layerNorm: (x, gain, bias, epsilon) =>
      byRows(x, gain.shape, (rows) => op.layerNorm(graph, rows, tensor(gain), tensor(bias), epsilon)),
    attend: op.attend,
  }
}

/** Weights as float constants, under standard operators only, which any provider can run. */
export function portableParameters(graph: Graph, weights: Weights): Parameters {
  const tensor = ({ name }: Parameter) => {
    const { data, shape } = floats(weights, name)
    return graph.constant(data, shape)
  }
  const linear: Parameters['linear'] = (x, weight, bias) =>
    op.add(graph, op.matMul(graph, x, op.transpose(graph, tensor(weight), [1, 0])), tensor(bias))
  return {
    graph,
    tensor,
    linear,
    linears: (x, layers) => layers.map((layer) => linear(x, ...layer)),
    layerNorm: (x, gain, bias, epsilon) =>
      graph.node('LayerNormalization', [x, tensor(gain), tensor(bias)], { epsilon: { float: epsilon } }),
    attend: op.attend,
  }
}

/** Weights as constants for the CPU. Int8 matrices are multiplied in int8, all that share an input at once. */
export function constantParameters(graph: Graph, weights: Weights): Parameters {
  const portable = portableParameters(graph, weights)
  function joined(names: readonly string[]): Tensor {
    const parts = names.map((name) => stored(weights, name)).map(({ data, shape }) => graph.constant(data, shape))
    return parts.length > 1 ? graph.node('Concat', parts, { axis: 0 }) : parts[0]!
  }
  function linears(x: Tensor, layers: readonly Layer[]): Tensor[] {
    const names = layers.map(([{ name }]) => name)
    if (names.some((name) => stored(weights, name).data instanceof Float32Array)) return portable.linears(x, layers)
    const matrix = graph.node('Transpose', [joined(names)])
    const scales = joined(names.map((name) => `${name}.scale`))
    const y = op.int8Product(graph, x, matrix, scales, joined(layers.map(([, bias]) => bias.name)))
    if (layers.length === 1) return [y]
    const widths = graph.integers(...layers.map(([{ shape }]) => shape[0]!))
    return graph.nodeWithOutputs(layers.length, 'Split', [y, widths], { axis: -1 })
  }
  return { ...portable, linears, linear: (x, ...layer) => linears(x, [layer])[0]!, attend: op.fusedAttend }
}
