import type { Graph, Tensor } from '../../core/graph/graph.ts'
import { reshape } from '../../core/graph/operations.ts'

export function tanh(graph: Graph, x: Tensor): Tensor {
  const y = graph.node('Tanh', [x])
  return graph.differentiable(y, [x, (dy) => throughTanh(graph, dy, y)])
}

function throughTanh(graph: Graph, dy: Tensor, y: Tensor): Tensor {
  return graph.node('Sub', [dy, product(graph, dy, y, y)])
}

function throughSigmoid(graph: Graph, dy: Tensor, y: Tensor): Tensor {
  const scaled = product(graph, dy, y)
  return graph.node('Sub', [scaled, product(graph, scaled, y)])
}

function product(graph: Graph, ...factors: Tensor[]): Tensor {
  return factors.reduce((a, b) => graph.node('Mul', [a, b]))
}

/** log Σ x along the last axis, which stays with a size of 1. It is finite for a sum of 0. */
export function logSum(graph: Graph, x: Tensor): Tensor {
  const sum = graph.node('Add', [graph.node('ReduceSum', [x, graph.integers(-1)]), graph.scalar(1e-12)])
  return graph.differentiable(graph.node('Log', [sum]), [
    x,
    (dy) => graph.node('Expand', [graph.node('Div', [dy, sum]), graph.node('Shape', [x])]),
  ])
}

/** Each row of `a` plus each row of `b`: a [B, m, k], b [B, n, k] → [B, m, n, k] */
export function pairSums(graph: Graph, a: Tensor, b: Tensor): Tensor {
  const spread = (x: Tensor, axis: number) => graph.node('Unsqueeze', [x, graph.integers(axis)])
  const gather = (axis: number) => (dy: Tensor) => graph.node('ReduceSum', [dy, graph.integers(axis)], { keepdims: 0 })
  return graph.differentiable(graph.node('Add', [spread(a, 2), spread(b, 1)]), [a, gather(2)], [b, gather(1)])
}

/** Joins two tensors of one shape along the last axis. */
export function join(graph: Graph, a: Tensor, b: Tensor): Tensor {
  let halves: Tensor[] | undefined
  const half = (which: number) => (dy: Tensor) =>
    (halves ??= graph.nodeWithOutputs(2, 'Split', [dy], { axis: -1, num_outputs: 2 }))[which]!
  return graph.differentiable(graph.node('Concat', [a, b], { axis: -1 }), [a, half(0)], [b, half(1)])
}

/** The shape of `x` without its last axis, followed by `last`. */
export function shapeEndingIn(graph: Graph, x: Tensor, ...last: number[]): Tensor {
  const leading = graph.node('Shape', [x], { end: -1 })
  return last.length ? graph.node('Concat', [leading, graph.integers(...last)], { axis: 0 }) : leading
}

/** [..., 1] → [...] */
export function dropLastAxis(graph: Graph, x: Tensor): Tensor {
  return reshape(graph, x, shapeEndingIn(graph, x))
}

export type LstmState = readonly [hidden: Tensor, cell: Tensor]

/**
 * An LSTM's recurrence. `drive` [T, B, 4H] is the input's part of the gates i, f, o and g, `recurrent` is [4H, H], and
 * the state is [B, H] twice. Gives the hidden states [T, B, H], and the last state, which has no gradient.
 */
export function lstm(graph: Graph, drive: Tensor, recurrent: Tensor, start: LstmState, reverse = false) {
  const [hidden, cell, states, previousStates, ...saved] = graph.scan([...start], [drive], reverse, (inputs) => {
    const [h, c, x] = inputs as [Tensor, Tensor, Tensor]
    const sums = graph.node('Gemm', [h, recurrent, x], { transB: 1 })
    const [i, f, o, g] = graph
      .nodeWithOutputs(4, 'Split', [sums], { axis: 1, num_outputs: 4 })
      .map((sum, gate) => graph.node(gate < 3 ? 'Sigmoid' : 'Tanh', [sum])) as [Tensor, Tensor, Tensor, Tensor]
    const nextC = graph.node('Add', [product(graph, f, c), product(graph, i, g)])
    const squashed = graph.node('Tanh', [nextC])
    const nextH = product(graph, o, squashed)
    return [nextH, nextC, nextH, h, c, i, f, o, g, squashed]
  }) as [Tensor, Tensor, Tensor, Tensor, ...Tensor[]]

  let gradients: Tensor[] | undefined
  /** Back through time: the gradients of the starting hidden state, the starting cell and the drive. */
  function backward(dStates: Tensor): Tensor[] {
    const none = graph.node('ConstantOfShape', [graph.node('Shape', [hidden])])
    return (gradients ??= graph.scan([none, none], [dStates, ...saved], !reverse, (inputs) => {
      const [laterH, laterC, dy, c, i, f, o, g, squashed] = inputs
      const dh = graph.node('Add', [laterH!, dy!])
      const dc = graph.node('Add', [laterC!, throughTanh(graph, product(graph, dh, o!), squashed!)])
      const gates = [
        throughSigmoid(graph, product(graph, dc, g!), i!),
        throughSigmoid(graph, product(graph, dc, c!), f!),
        throughSigmoid(graph, product(graph, dh, squashed!), o!),
        throughTanh(graph, product(graph, dc, i!), g!),
      ]
      const dSums = graph.node('Concat', gates, { axis: 1 })
      return [graph.node('Gemm', [dSums, recurrent]), product(graph, dc, f!), dSums]
    }))
  }
  const rows = (x: Tensor) => graph.node('Flatten', [x], { axis: 2 })

  graph.differentiable(
    states,
    [start[0], (dy) => backward(dy)[0]!],
    [start[1], (dy) => backward(dy)[1]!],
    [drive, (dy) => backward(dy)[2]!],
    [recurrent, (dy) => graph.node('Gemm', [rows(backward(dy)[2]!), rows(previousStates)], { transA: 1 })],
  )
  return { states, last: [hidden, cell] as LstmState }
}
