import type { Tensor } from '../../core/graph/graph.ts'
import {
  add,
  dotProducts,
  logSoftmax,
  matMul,
  multiply,
  reshape,
  softmax,
  transpose,
} from '../../core/graph/operations.ts'
import { wikisqlFunctions } from '../datasets/wikisql.ts'
import type { Layers } from './layers.ts'
import { dropLastAxis, join, pairSums, tanh, type LstmState } from './operations.ts'

// Shapes: B questions, T input tokens, S decoder steps, N columns in the whole batch, and L words of a column's name.

export const settings = { wordWidth: 384, hidden: 200, layers: 2, nameWords: 5, vocabulary: 6000, dropout: 0.2 }
const { wordWidth: E, hidden: H } = settings

export interface Design {
  /** The decoder copies input tokens, rather than draw them from a fixed vocabulary. */
  readonly copies: boolean
  /** Classifiers choose the aggregation and the column, and the decoder writes only the WHERE clause. */
  readonly isStructured: boolean
}

export const designs = {
  baseline: { copies: false, isStructured: false },
  pointer: { copies: true, isStructured: false },
  seq2sql: { copies: true, isStructured: true },
} satisfies Record<string, Design>

const swapLeadingAxes = ({ graph }: Layers, x: Tensor) => transpose(graph, x, [1, 0, 2])

/** h_t: a bidirectional LSTM over `words` [T, B, E] → [B, T, H] */
function encode(layers: Layers): Tensor {
  let x = layers.dropout(layers.graph.input('words'), E)
  for (let layer = 0; layer < settings.layers; layer++) {
    const [forward, backward] = [false, true].map(
      (reverse) =>
        layers.lstm(`encoder.${layer}.${reverse ? 'backward' : 'forward'}`, x, layer ? H : E, H / 2, { reverse })
          .states,
    )
    x = layers.dropout(join(layers.graph, forward!, backward!), H)
  }
  return swapLeadingAxes(layers, x)
}

/** κ = Σ_t softmax(W h_t) h_t: h [B, T, H] → [B, H] */
function summarise(layers: Layers, name: string, h: Tensor): Tensor {
  const { graph } = layers
  const β = softmax(graph, transpose(graph, layers.dense(`${name}.attention`, h, H, 1), [0, 2, 1]))
  return reshape(graph, matMul(graph, β, h), graph.integers(-1, H))
}

/** α_agg = W tanh(V κ_agg + b) + c → log probabilities [B, functions] */
function aggregation(layers: Layers, h: Tensor): Tensor {
  const { graph } = layers
  const hidden = tanh(graph, layers.dense('aggregation.V', summarise(layers, 'aggregation', h), H, H))
  return logSoftmax(graph, layers.dense('aggregation.W', hidden, H, wikisqlFunctions.length))
}

/** α_sel(j) = W tanh(V_sel κ_sel + V_c e_j), e_j being an LSTM's last state over name j → log probabilities [B, N] */
function select(layers: Layers, h: Tensor): Tensor {
  const { graph } = layers
  const owners = graph.input('owners') // [B, N]: 1 where the column is of that question's table
  const names = layers.lstm('select.names', graph.input('names'), E, H / 2).states // [L, N, H / 2]
  const last = graph.constant(new Float32Array(settings.nameWords).fill(1, -1), [1, settings.nameWords])
  const e = matMul(graph, last, reshape(graph, names, graph.integers(settings.nameWords, -1)))
  const columns = layers.dense('select.Vc', reshape(graph, e, graph.integers(-1, H / 2)), H / 2, H)
  const question = layers.dense('select.Vsel', summarise(layers, 'select', h), H, H)
  const hidden = tanh(graph, add(graph, columns, matMul(graph, graph.node('Transpose', [owners]), question)))
  const α = transpose(graph, layers.dense('select.W', hidden, H, 1), [1, 0]) // [1, N]
  const othersBarred = graph.node('Mul', [graph.node('Sub', [owners, graph.scalar(1)]), graph.scalar(1e4)])
  return logSoftmax(graph, add(graph, multiply(graph, owners, α, [0]), othersBarred))
}

/** Everything that is worked out once for a question. Each tensor's first axis is B. */
export function read(layers: Layers, { copies, isStructured }: Design): Record<string, Tensor> {
  const { graph } = layers
  const h = encode(layers)
  // `ends` [B, 2, T] picks the first and last states, where each direction has read everything.
  const ends = reshape(graph, matMul(graph, graph.input('ends'), h), graph.integers(-1, 2 * H))
  const start = Array.from({ length: settings.layers }, (_, layer) => {
    const cell = layers.dense(`decoder.${layer}.start`, ends, 2 * H, H)
    return { [`hidden${layer}`]: tanh(graph, cell), [`cell${layer}`]: cell }
  })
  return {
    h,
    ...Object.assign({}, ...start),
    ...(copies && { Vh: layers.dense('pointer.V', h, H, H) }),
    ...(isStructured && { aggregation: aggregation(layers, h), select: select(layers, h) }),
  }
}

/** α(s, t) = W tanh(U g_s + V h_t) → [B, S, T] */
function point(layers: Layers, g: Tensor, Vh: Tensor): Tensor {
  const { graph } = layers
  const hidden = tanh(graph, pairSums(graph, layers.dense('pointer.U', g, H, H), Vh))
  return dropLastAxis(graph, layers.dense('pointer.W', hidden, H, 1))
}

/** W_o tanh(W_1 g_s + W_2 c_s), where c_s = Σ_t softmax(g_s · h_t) h_t → [B, S, vocabulary] */
function generate(layers: Layers, g: Tensor, h: Tensor): Tensor {
  const { graph } = layers
  const c = matMul(graph, softmax(graph, dotProducts(graph, g, h)), h)
  const attended = tanh(graph, layers.dense('generator.W', join(graph, g, c), 2 * H, H))
  return layers.dense('generator.output', attended, H, settings.vocabulary)
}

/**
 * The decoder, fed each step's previous token: as weights over the input's states [B, S, T] where it copies, and else as
 * a word vector [B, S, E]. Gives each option's probability [B, S, options], and the state after the last step.
 */
export function decode(layers: Layers, { copies }: Design, memory: (name: string) => Tensor) {
  const { graph } = layers
  const previous = graph.input('previous')
  let x = swapLeadingAxes(layers, copies ? matMul(graph, previous, memory('h')) : previous)
  const state: Record<string, Tensor> = {}
  for (let layer = 0; layer < settings.layers; layer++) {
    const start: LstmState = [memory(`hidden${layer}`), memory(`cell${layer}`)]
    const { states, last } = layers.lstm(`decoder.${layer}`, x, layer || copies ? H : E, H, { start })
    Object.assign(state, { [`hidden${layer}`]: last[0], [`cell${layer}`]: last[1] })
    x = layers.dropout(states, H)
  }
  const g = swapLeadingAxes(layers, x)
  return { odds: softmax(graph, copies ? point(layers, g, memory('Vh')) : generate(layers, g, memory('h'))), state }
}
