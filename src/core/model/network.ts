import type { Tensor } from '../graph/graph.ts'
import * as op from '../graph/operations.ts'
import type { Layer, Parameters } from './parameters.ts'

// Shapes: B examples, T tokens, N items that the pointer can pick, S decoder steps. Activations are [B, length, width].

export const settings = {
  encoder: { layers: 6, width: 384, heads: 12, inner: 1536, epsilon: 1e-12 },
  decoder: { layers: 3, width: 256, heads: 8, inner: 768, epsilon: 1e-5 },
  adapterWidth: 64,
  /** Widths of the feature inputs, with room to add features without reshaping trained weights. */
  features: { token: 64, relation: 14, item: 128, step: 160 },
  /** Scales the relation weights up, so that they reach the size of attention scores in few steps. */
  relationGain: 10,
} as const

const { encoder, decoder, features } = settings

/** Facts about each item at each step, which the decoder weighs as it likes. */
const hints = ['used', 'waiting', 'named', 'own'] as const

function layer(name: string, from: number, to: number, gain = 1): Layer {
  return [
    { name: `${name}.weight`, shape: [to, from], deviation: gain / Math.sqrt(from), quantised: true },
    { name: `${name}.bias`, shape: [to] },
  ]
}

function dense(parameters: Parameters, name: string, x: Tensor, from: number, to: number, gain = 1): Tensor {
  return parameters.linear(x, ...layer(name, from, to, gain))
}

/** The queries, keys and values of self-attention. */
function project(parameters: Parameters, name: string, x: Tensor, width: number) {
  const layers = ['query', 'key', 'value'].map((part) => layer(`${name}.${part}`, width, width))
  const [queries, keys, values] = parameters.linears(x, layers) as [Tensor, Tensor, Tensor]
  return { queries, keys, values }
}

/** An input [B, length, from] → [B, length, to]. It stays in floats, since features are exact. */
function embed(parameters: Parameters, name: string, length: string, from: number, to: number, deviation: number) {
  const x = parameters.graph.input(name, ['B', length, from])
  const weight = { name: `embed.${name}.weight`, shape: [to, from], deviation }
  return parameters.linear(x, weight, { name: `embed.${name}.bias`, shape: [to] })
}

function normalise(parameters: Parameters, name: string, x: Tensor, size: { width: number; epsilon: number }): Tensor {
  const shape = [size.width]
  const gain = { name: `${name}.weight`, shape, mean: 1 }
  return parameters.layerNorm(x, gain, { name: `${name}.bias`, shape }, size.epsilon)
}

/**
 * BERT, under the pretrained model's weight names, with two additions that start at zero: match features join the
 * embeddings, and each head learns a bias for each relation between two tokens. → [B, T, width]
 */
export function encode(parameters: Parameters, padding?: Tensor): Tensor {
  const { graph } = parameters
  const { width, heads, inner } = encoder
  const embeddings = graph.input('embeddings', ['B', 'T', width]) // word piece + position + segment, all frozen
  const relations = graph.input('relations', ['B', features.relation, 'pairs'])
  const length = graph.node('Shape', [embeddings], { start: 1, end: 2 })
  const pairShape = graph.node('Concat', [graph.integers(-1, heads), length, length], { axis: 0 })

  const added = op.add(
    graph,
    embed(parameters, 'tokenFeatures', 'T', features.token, width, 0),
    embed(parameters, 'contents', 'T', width, width, 0),
  )
  let x = normalise(parameters, 'embeddings.LayerNorm', op.add(graph, added, embeddings), encoder)
  for (let depth = 0; depth < encoder.layers; depth++) {
    const name = `encoder.layer.${depth}`
    const perRelation = parameters.tensor({ name: `relations.${depth}`, shape: [1, heads, features.relation] })
    const weighed = op.matMul(graph, op.scale(graph, perRelation, settings.relationGain), relations, [0])
    const related = op.reshape(graph, weighed, pairShape)
    const bias = padding ? op.add(graph, related, padding) : related
    const attention = { ...project(parameters, `${name}.attention.self`, x, width), bias }
    const attended = parameters.attend(graph, attention, encoder)
    const mixed = dense(parameters, `${name}.attention.output.dense`, attended, width, width)
    x = normalise(parameters, `${name}.attention.output.LayerNorm`, op.add(graph, x, mixed), encoder)
    const hidden = op.gelu(graph, dense(parameters, `${name}.intermediate.dense`, x, width, inner))
    const output = dense(parameters, `${name}.output.dense`, hidden, inner, width)
    x = normalise(parameters, `${name}.output.LayerNorm`, op.add(graph, x, output), encoder)
  }
  return x
}

/** A personal correction of the encoder's states, which starts as none: x + up(gelu(down(x))). */
export function adapt(parameters: Parameters, states: Tensor): Tensor {
  const { graph } = parameters
  const hidden = op.gelu(graph, dense(parameters, 'adapter.down', states, encoder.width, settings.adapterWidth))
  return op.add(graph, states, dense(parameters, 'adapter.up', hidden, settings.adapterWidth, encoder.width, 0))
}

/** What the decoder needs of a question, once: `items` [B, N, width], and `keysL`, `valuesL` for each layer. */
export function remember(parameters: Parameters, states: Tensor): Record<string, Tensor> {
  const { graph } = parameters
  const { width } = decoder
  const pooling = graph.input('pooling') // [B, N, T]: the tokens that each item stands on
  const valuePlaces = graph.input('valuePlaces') // [B, N, V]: each item's row of `itemValues`, since few have a value
  const names = Array.from({ length: decoder.layers }, (_, depth) => [`keys${depth}`, `values${depth}`]).flat()
  const [tokens, ...attended] = parameters.linears(
    normalise(parameters, 'memory.norm', states, encoder),
    ['items', ...names].map((name) => layer(`memory.${name}`, encoder.width, width)),
  )
  const described = op.add(
    graph,
    embed(parameters, 'itemFeatures', 'N', features.item, width, 0.3),
    op.matMul(graph, valuePlaces, embed(parameters, 'itemValues', 'V', encoder.width, width, 0.3)),
  )
  const pooled = op.matMul(graph, pooling, tokens!)
  return {
    items: normalise(parameters, 'memory.itemNorm', op.add(graph, pooled, described), decoder),
    ...Object.fromEntries(names.map((name, at) => [name, op.splitHeads(graph, attended[at]!, decoder)])),
  }
}

export interface Context {
  /** An output of `remember`. */
  memory(name: string): Tensor
  /** [B, 1, 1, T]: 0, or very negative past the end of a sequence. */
  readonly padding?: Tensor
  /** Puts the keys, or the values, of P steps from earlier runs before those of this run's. */
  withPast?(own: Tensor): Tensor
}

/** The pointer decoder: at each step, the log probability of each item that the grammar allows. → [B, S, N] */
export function decode(parameters: Parameters, { memory, padding, withPast = (own) => own }: Context): Tensor {
  const { graph } = parameters
  const { width, inner } = decoder
  const previous = graph.input('previous') // [B, S, N]: the item picked one step earlier
  const allowed = graph.input('allowed') // [B, S, N]: 0, or very negative where the grammar forbids
  const causal = graph.input('causal') // [1, 1, S, P + S]: 0 for a step itself and those that lead to it
  const items = memory('items')

  const picked = op.matMul(graph, previous, items)
  let x = op.add(graph, picked, embed(parameters, 'stepFeatures', 'S', features.step, width, 0.5))
  for (let depth = 0; depth < decoder.layers; depth++) {
    const name = `decoder.${depth}`
    const norm = (part: string) => normalise(parameters, `${name}.${part}.norm`, x, decoder)
    const join = (part: string, y: Tensor, from: number) =>
      op.add(graph, x, dense(parameters, `${name}.${part}.output`, y, from, width, 0.4))

    const { queries, keys, values } = project(parameters, `${name}.self`, norm('self'), width)
    const self = { queries, keys: withPast(keys), values: withPast(values), bias: causal }
    x = join('self', parameters.attend(graph, self, decoder), width)
    const cross = {
      queries: dense(parameters, `${name}.cross.query`, norm('cross'), width, width),
      keys: memory(`keys${depth}`),
      values: memory(`values${depth}`),
      split: true,
      bias: padding,
    }
    x = join('cross', parameters.attend(graph, cross, decoder), width)
    const hidden = op.gelu(graph, dense(parameters, `${name}.forward.input`, norm('forward'), width, inner))
    x = join('forward', hidden, inner)
  }

  const [pointer, ...gates] = parameters.linears(normalise(parameters, 'decoder.norm', x, decoder), [
    layer('pointer', width, width, 0.5),
    ...hints.map((hint) => layer(`gate.${hint}`, width, 1, 0)),
  ])
  let scores = op.dotProducts(graph, op.scale(graph, pointer!, 1 / Math.sqrt(width)), items)
  for (const [at, hint] of hints.entries()) {
    scores = op.add(graph, scores, op.multiply(graph, graph.input(hint), gates[at]!, [-1]))
  }
  return op.logSoftmax(graph, op.add(graph, scores, allowed))
}
