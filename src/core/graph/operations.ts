import { TensorProto_DataType as DataType } from 'onnx-buf'
import type { Graph, Tensor } from './graph.ts'

function sumOver(graph: Graph, x: Tensor, axes: readonly number[], keepdims = 1): Tensor {
  return axes.length ? graph.node('ReduceSum', [x, graph.integers(...axes)], { keepdims }) : x
}

function product(graph: Graph, a: Tensor, b: Tensor): Tensor {
  return graph.node('Mul', [a, b])
}

/** `b` has the shape of `a`, or needs no gradient. */
export function add(graph: Graph, a: Tensor, b: Tensor): Tensor {
  return graph.differentiable(graph.node('Add', [a, b]), [a, (dy) => dy], [b, (dy) => dy])
}

/** `b` has the shape of `a`, except for a size of 1 along `broadcastAxes`, or needs no gradient. */
export function multiply(graph: Graph, a: Tensor, b: Tensor, broadcastAxes: readonly number[] = []): Tensor {
  return graph.differentiable(
    product(graph, a, b),
    [a, (dy) => product(graph, dy, b)],
    [b, (dy) => sumOver(graph, product(graph, dy, a), broadcastAxes)],
  )
}

export function scale(graph: Graph, x: Tensor, factor: number): Tensor {
  return multiply(graph, x, graph.scalar(factor))
}

/** The sum of all elements. */
export function total(graph: Graph, x: Tensor): Tensor {
  return graph.differentiable(graph.node('ReduceSum', [x], { keepdims: 0 }), [
    x,
    (dy) => graph.node('Expand', [dy, graph.node('Shape', [x])]),
  ])
}

/** `shape` is a tensor of integers. */
export function reshape(graph: Graph, x: Tensor, shape: Tensor): Tensor {
  return graph.differentiable(graph.node('Reshape', [x, shape]), [
    x,
    (dy) => graph.node('Reshape', [dy, graph.node('Shape', [x])]),
  ])
}

export function transpose(graph: Graph, x: Tensor, perm: readonly number[]): Tensor {
  const inverse = perm.map((_, axis) => perm.indexOf(axis))
  return graph.differentiable(graph.node('Transpose', [x], { perm }), [
    x,
    (dy) => graph.node('Transpose', [dy], { perm: inverse }),
  ])
}

/** x [rows, in], weight [out, in], bias [out] → [rows, out] */
export function linear(graph: Graph, x: Tensor, weight: Tensor, bias: Tensor): Tensor {
  return graph.differentiable(
    graph.node('Gemm', [x, weight, bias], { transB: 1 }),
    [x, (dy) => graph.node('Gemm', [dy, weight])],
    [weight, (dy) => graph.node('Gemm', [dy, x], { transA: 1 })],
    [bias, (dy) => sumOver(graph, dy, [0], 0)],
  )
}

function batchedProduct(graph: Graph, a: Tensor, b: Tensor, attributes: { transA?: 1; transB?: 1 }): Tensor {
  return graph.node('com.microsoft:FusedMatMul', [a, b], attributes)
}

/** a [..., m, k], b [..., k, n] → [..., m, n]. `a` has a size of 1 along `broadcastAxes`. */
export function matMul(graph: Graph, a: Tensor, b: Tensor, broadcastAxes: readonly number[] = []): Tensor {
  return graph.differentiable(
    graph.node('MatMul', [a, b]),
    [a, (dy) => sumOver(graph, batchedProduct(graph, dy, b, { transB: 1 }), broadcastAxes)],
    [b, (dy) => batchedProduct(graph, a, dy, { transA: 1 })],
  )
}

/** Each row of `a` with each row of `b`: a [..., m, k], b [..., n, k] → [..., m, n] */
export function dotProducts(graph: Graph, a: Tensor, b: Tensor): Tensor {
  return graph.differentiable(
    batchedProduct(graph, a, b, { transB: 1 }),
    [a, (dy) => graph.node('MatMul', [dy, b])],
    [b, (dy) => batchedProduct(graph, dy, a, { transA: 1 })],
  )
}

/** Along the last axis. */
export function softmax(graph: Graph, x: Tensor): Tensor {
  const y = graph.node('Softmax', [x])
  return graph.differentiable(y, [
    x,
    (dy) => product(graph, y, graph.node('Sub', [dy, sumOver(graph, product(graph, dy, y), [-1])])),
  ])
}

/** Along the last axis. */
export function logSoftmax(graph: Graph, x: Tensor): Tensor {
  return graph.differentiable(graph.node('LogSoftmax', [x]), [
    x,
    (dy) => graph.node('Sub', [dy, product(graph, graph.node('Softmax', [x]), sumOver(graph, dy, [-1]))]),
  ])
}

export interface AttentionSize {
  readonly width: number
  readonly heads: number
}

/** [B, length, width] → [B, heads, length, width / heads] */
export function splitHeads(graph: Graph, x: Tensor, { width, heads }: AttentionSize): Tensor {
  return transpose(graph, reshape(graph, x, graph.integers(0, 0, heads, width / heads)), [0, 2, 1, 3])
}

/** Each [B, length, width] or, for keys and values that are `split`, as `splitHeads` gives them. */
export interface Attention {
  readonly queries: Tensor
  readonly keys: Tensor
  readonly values: Tensor
  readonly split?: boolean
  /** [B or 1, heads or 1, queries, keys] */
  readonly bias?: Tensor
}

/** softmax(q kᵀ / √d + bias) v, over heads, → [B, length, width] */
export function attend(graph: Graph, { queries, keys, values, split, bias }: Attention, size: AttentionSize): Tensor {
  const q = splitHeads(graph, scale(graph, queries, Math.sqrt(size.heads / size.width)), size)
  const [k, v] = [keys, values].map((x) => (split ? x : splitHeads(graph, x, size))) as [Tensor, Tensor]
  const scores = matMul(graph, q, transpose(graph, k, [0, 1, 3, 2]))
  const mixed = matMul(graph, softmax(graph, bias ? add(graph, scores, bias) : scores), v)
  return reshape(graph, transpose(graph, mixed, [0, 2, 1, 3]), graph.integers(0, 0, size.width))
}

/** `attend` as one node, which has no gradient and which not every provider runs. */
export function fusedAttend(
  graph: Graph,
  { queries, keys, values, bias = '' }: Attention,
  size: AttentionSize,
): Tensor {
  return graph.node('com.microsoft:MultiHeadAttention', [queries, keys, values, '', '', bias], {
    num_heads: size.heads,
  })
}

/** x Φ(x), whose slope is Φ(x) + x φ(x). */
export function gelu(graph: Graph, x: Tensor): Tensor {
  return graph.differentiable(graph.node('Gelu', [x]), [
    x,
    (dy) => {
      const u = product(graph, x, graph.scalar(Math.SQRT1_2))
      const bell = graph.node('Exp', [graph.node('Neg', [product(graph, u, u)])])
      const xDensity = product(graph, product(graph, u, bell), graph.scalar(2 / Math.sqrt(Math.PI)))
      const twiceSlope = graph.node('Add', [graph.node('Add', [graph.node('Erf', [u]), graph.scalar(1)]), xDensity])
      return product(graph, dy, product(graph, twiceSlope, graph.scalar(0.5)))
    },
  ])
}

/** x [rows, width], gain and bias [width] */
export function layerNorm(graph: Graph, x: Tensor, gain: Tensor, bias: Tensor, epsilon: number): Tensor {
  const [y, mean, inverseDeviation] = graph.nodeWithOutputs(3, 'LayerNormalization', [x, gain, bias], {
    epsilon: { float: epsilon },
  }) as [Tensor, Tensor, Tensor]
  let standardised: Tensor | undefined
  const standard = () => (standardised ??= product(graph, graph.node('Sub', [x, mean]), inverseDeviation))
  const rowMean = (z: Tensor) => graph.node('ReduceMean', [z, graph.integers(-1)])
  return graph.differentiable(
    y,
    [
      x,
      (dy) => {
        const g = product(graph, dy, gain)
        const along = product(graph, standard(), rowMean(product(graph, g, standard())))
        return product(graph, graph.node('Sub', [graph.node('Sub', [g, rowMean(g)]), along]), inverseDeviation)
      },
    ],
    [gain, (dy) => sumOver(graph, product(graph, dy, standard()), [0], 0)],
    [bias, (dy) => sumOver(graph, dy, [0], 0)],
  )
}

/** x [..., in] in floats, matrix [in, out] in int8 with a scale for each column → [..., out] */
export function int8Product(graph: Graph, x: Tensor, matrix: Tensor, scales: Tensor, bias = ''): Tensor {
  return graph.node('com.microsoft:DynamicQuantizeMatMul', [x, matrix, scales, '', bias])
}

/** The largest size in each row, and never 0. */
function rowSizes(graph: Graph, x: Tensor): Tensor {
  const largest = graph.node('ReduceMax', [graph.node('Abs', [x]), graph.integers(-1)])
  return graph.node('Add', [largest, graph.scalar(1e-20)])
}

/**
 * `linear`, with two of its three products in int8, which processors with VNNI run faster. The network then learns
 * under the rounding that it ships with.
 */
export function roundedLinear(graph: Graph, x: Tensor, weight: Tensor, bias: Tensor): Tensor {
  const scales = graph.node('Reshape', [
    product(graph, rowSizes(graph, weight), graph.scalar(1 / 127)),
    graph.integers(-1),
  ])
  const zeroPoints = graph.node('Cast', [scales], { to: DataType.INT8 })
  const rounded = graph.node('QuantizeLinear', [weight, scales, zeroPoints], { axis: 0 })
  return graph.differentiable(
    int8Product(graph, x, graph.node('Transpose', [rounded]), scales, bias),
    [
      x,
      (dy) => {
        // Rows of a gradient differ in size by orders of magnitude, so each is rounded on its own scale.
        const scaled = product(graph, dy, scales)
        const sizes = rowSizes(graph, scaled)
        return product(graph, int8Product(graph, graph.node('Div', [scaled, sizes]), rounded, graph.scalar(1)), sizes)
      },
    ],
    [weight, (dy) => graph.node('Gemm', [dy, x], { transA: 1 })],
    [bias, (dy) => sumOver(graph, dy, [0], 0)],
  )
}
