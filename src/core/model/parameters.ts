import type { Graph, Tensor } from '../graph/graph.ts'
import { int8Product, linear } from '../graph/operations.ts'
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

/** Where a network's weights come from, so that one definition serves training and inference. */
export interface Parameters {
  readonly graph: Graph
  tensor(parameter: Parameter): Tensor
  linear(x: Tensor, weight: Parameter, bias: Parameter): Tensor
}

/** Weights as inputs that have gradients. `used` lists them once the network is built. */
export function variableParameters(
  graph: Graph,
  quantisedLinear: typeof linear,
): Parameters & { readonly used: Parameter[] } {
  const used: Parameter[] = []
  const tensor = (parameter: Parameter) => {
    used.push(parameter)
    return graph.variable(parameter.name)
  }
  return {
    graph,
    used,
    tensor,
    linear: (x, weight, bias) => (weight.quantised ? quantisedLinear : linear)(graph, x, tensor(weight), tensor(bias)),
  }
}

/** Weights as constants. Int8 matrices are multiplied in int8. */
export function constantParameters(graph: Graph, weights: Weights): Parameters {
  const tensor = ({ name }: Pick<Parameter, 'name'>) => {
    const { data, shape } = floats(weights, name)
    return graph.constant(data, shape)
  }
  return {
    graph,
    tensor,
    linear(x, weight, bias) {
      const { data, shape } = stored(weights, weight.name)
      if (data instanceof Float32Array) return linear(graph, x, tensor(weight), tensor(bias))
      const matrix = graph.node('Transpose', [graph.constant(data, shape)])
      const scales = tensor({ name: `${weight.name}.scale` })
      return int8Product(graph, x, matrix, scales, tensor(bias))
    },
  }
}
