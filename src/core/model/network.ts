import type { Graph, Tensor } from '../graph/graph.ts'
import * as op from '../graph/operations.ts'
import type { Parameters } from './parameters.ts'

// Shapes: B examples, T tokens, N items that the pointer can pick, S decoder steps. Activations are [B·length, width].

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
export const hints = ['used', 'waiting', 'named', 'own'] as const

function dense(parameters: Parameters, name: string, x: Tensor, from: number, to: number, gain = 1): Tensor {
  const weight = { name: `${name}.weight`, shape: [to, from], deviation: gain / Math.sqrt(from), quantised: true }
  return parameters.linear(x, weight, { name: `${name}.bias`, shape: [to] })
}

/** An input [B, length, from] → [B·length, to]. It stays in floats, since features are exact. */
function embed(parameters: Parameters, name: string, from: number, to: number, deviation: number): Tensor {
  const x = flatten(parameters.graph, parameters.graph.input(name), from)
  const weight = { name: `embed.${name}.weight`, shape: [to, from], deviation }
  return parameters.linear(x, weight, { name: `embed.${name}.bias`, shape: [to] })
}

function normalise(parameters: Parameters, name: string, x: Tensor, size: { width: number; epsilon: number }): Tensor {
  const gain = parameters.tensor({ name: `${name}.weight`, shape: [size.width], mean: 1 })
  const bias = parameters.tensor({ name: `${name}.bias`, shape: [size.width] })
  return op.layerNorm(parameters.graph, x, gain, bias, size.epsilon)
}

function flatten(graph: Graph, x: Tensor, width: number): Tensor {
  return op.reshape(graph, x, graph.integers(-1, width))
}

/** [B·length, ...] → [B, length, ...rest], taking B and length from the first two axes of `like`. */
function unflatten(graph: Graph, x: Tensor, like: Tensor, ...rest: number[]): Tensor {
  const shape = graph.node('Concat', [graph.node('Shape', [like], { end: 2 }), graph.integers(...rest)], { axis: 0 })
  return op.reshape(graph, x, shape)
}

/** [B·length, width] → [B, heads, length, width / heads] */
function splitHeads(graph: Graph, x: Tensor, like: Tensor, size: { width: number; heads: number }): Tensor {
  return op.transpose(graph, unflatten(graph, x, like, size.heads, size.width / size.heads), [0, 2, 1, 3])
}

/** softmax(q kᵀ / √d + bias) v, over heads, → [B·length, width] */
function attend(graph: Graph, q: Tensor, k: Tensor, v: Tensor, bias: Tensor, size: { width: number; heads: number }) {
  const scores = op.dotProducts(graph, op.scale(graph, q, Math.sqrt(size.heads / size.width)), k)
  const mixed = op.matMul(graph, op.softmax(graph, op.add(graph, scores, bias)), v)
  return flatten(graph, op.transpose(graph, mixed, [0, 2, 1, 3]), size.width)
}

/**
 * BERT, under the pretrained model's weight names, with two additions that start at zero: match features join the
 * embeddings, and each head learns a bias for each relation between two tokens. → [B, T, width]
 */
export function encode(parameters: Parameters): Tensor {
  const { graph } = parameters
  const { width, heads, inner } = encoder
  const embeddings = graph.input('embeddings') // [B, T, width]: word piece + position + segment, all frozen
  const relations = graph.input('relations') // [B, relation features, T·T]
  const padding = graph.input('padding') // [B, 1, 1, T]: 0, or very negative past the end
  const length = graph.node('Shape', [embeddings], { start: 1, end: 2 })
  const pairShape = graph.node('Concat', [graph.integers(-1, heads), length, length], { axis: 0 })

  const added = op.add(
    graph,
    embed(parameters, 'tokenFeatures', features.token, width, 0),
    embed(parameters, 'contents', width, width, 0),
  )
  let x = normalise(
    parameters,
    'embeddings.LayerNorm',
    op.add(graph, added, flatten(graph, embeddings, width)),
    encoder,
  )
  for (let layer = 0; layer < encoder.layers; layer++) {
    const name = `encoder.layer.${layer}`
    const project = (part: string) =>
      splitHeads(graph, dense(parameters, `${name}.attention.self.${part}`, x, width, width), embeddings, encoder)
    const perRelation = parameters.tensor({ name: `relations.${layer}`, shape: [1, heads, features.relation] })
    const related = op.matMul(graph, op.scale(graph, perRelation, settings.relationGain), relations, [0])
    const bias = op.add(graph, op.reshape(graph, related, pairShape), padding)
    const attended = attend(graph, project('query'), project('key'), project('value'), bias, encoder)
    const mixed = dense(parameters, `${name}.attention.output.dense`, attended, width, width)
    x = normalise(parameters, `${name}.attention.output.LayerNorm`, op.add(graph, x, mixed), encoder)
    const hidden = op.gelu(graph, dense(parameters, `${name}.intermediate.dense`, x, width, inner))
    const output = dense(parameters, `${name}.output.dense`, hidden, inner, width)
    x = normalise(parameters, `${name}.output.LayerNorm`, op.add(graph, x, output), encoder)
  }
  return unflatten(graph, x, embeddings, width)
}

/** A personal correction of the encoder's states, which starts as none: x + up(gelu(down(x))). */
export function adapt(parameters: Parameters, states: Tensor): Tensor {
  const { graph } = parameters
  const x = flatten(graph, states, encoder.width)
  const hidden = op.gelu(graph, dense(parameters, 'adapter.down', x, encoder.width, settings.adapterWidth))
  const correction = dense(parameters, 'adapter.up', hidden, settings.adapterWidth, encoder.width, 0)
  return unflatten(graph, op.add(graph, x, correction), states, encoder.width)
}

/** What the decoder needs of a question, once: `items` [B, N, width], and `keysL`, `valuesL` for each layer. */
export function remember(parameters: Parameters, states: Tensor): Record<string, Tensor> {
  const { graph } = parameters
  const { width } = decoder
  const pooling = graph.input('pooling') // [B, N, T]: the tokens that each item stands on
  const tokens = normalise(parameters, 'memory.norm', flatten(graph, states, encoder.width), encoder)
  const project = (name: string) => dense(parameters, name, tokens, encoder.width, width)

  const pooled = op.matMul(graph, pooling, unflatten(graph, project('memory.items'), states, width))
  const described = op.add(
    graph,
    embed(parameters, 'itemFeatures', features.item, width, 0.3),
    embed(parameters, 'itemValues', encoder.width, width, 0.3),
  )
  const items = normalise(
    parameters,
    'memory.itemNorm',
    op.add(graph, flatten(graph, pooled, width), described),
    decoder,
  )
  const memory: Record<string, Tensor> = { items: unflatten(graph, items, pooling, width) }
  for (let layer = 0; layer < decoder.layers; layer++) {
    for (const name of [`keys${layer}`, `values${layer}`]) {
      memory[name] = splitHeads(graph, project(`memory.${name}`), states, decoder)
    }
  }
  return memory
}

/** The pointer decoder: at each step, the log probability of each item that the grammar allows. → [B, S, N] */
export function decode(parameters: Parameters, memory: (name: string) => Tensor): Tensor {
  const { graph } = parameters
  const { width, inner } = decoder
  const previous = graph.input('previous') // [B, S, N]: the item picked one step earlier
  const allowed = graph.input('allowed') // [B, S, N]: 0, or very negative where the grammar forbids
  const causal = graph.input('causal') // [S, S]
  const padding = graph.input('padding')
  const items = memory('items')

  const picked = flatten(graph, op.matMul(graph, previous, items), width)
  let x = op.add(graph, picked, embed(parameters, 'stepFeatures', features.step, width, 0.5))
  for (let layer = 0; layer < decoder.layers; layer++) {
    const name = `decoder.${layer}`
    const norm = (part: string) => normalise(parameters, `${name}.${part}.norm`, x, decoder)
    const heads = (part: string, from: Tensor) =>
      splitHeads(graph, dense(parameters, `${name}.${part}`, from, width, width), previous, decoder)
    const join = (part: string, y: Tensor, from: number) =>
      op.add(graph, x, dense(parameters, `${name}.${part}.output`, y, from, width, 0.4))

    const past = norm('self')
    const [q, k, v] = [heads('self.query', past), heads('self.key', past), heads('self.value', past)]
    x = join('self', attend(graph, q, k, v, causal, decoder), width)
    const asking = heads('cross.query', norm('cross'))
    x = join('cross', attend(graph, asking, memory(`keys${layer}`), memory(`values${layer}`), padding, decoder), width)
    x = join(
      'forward',
      op.gelu(graph, dense(parameters, `${name}.forward.input`, norm('forward'), width, inner)),
      inner,
    )
  }
  x = normalise(parameters, 'decoder.norm', x, decoder)

  const pointer = unflatten(graph, dense(parameters, 'pointer', x, width, width, 0.5), previous, width)
  let scores = op.dotProducts(graph, op.scale(graph, pointer, 1 / Math.sqrt(width)), items)
  for (const hint of hints) {
    const gate = unflatten(graph, dense(parameters, `gate.${hint}`, x, width, 1, 0), previous, 1)
    scores = op.add(graph, scores, op.multiply(graph, graph.input(hint), gate, [-1]))
  }
  return op.logSoftmax(graph, op.add(graph, scores, allowed))
}
