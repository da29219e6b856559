import { isQuoted } from '../linking/cells.ts'
import type { Lexicon } from '../linking/lexicon.ts'
import type { LinkedColumn, Linking, Mention } from '../linking/linking.ts'
import { encloses, indexesOf, isContent, overlap, type Span } from '../linking/words.ts'
import { memoise } from '../memoise.ts'
import { isKind, slots, type Choice, type Item } from './grammar/choices.ts'
import { settings } from './network.ts'
import { zeros, type Floats } from './runtime.ts'
import type { Sequence } from './sequence.ts'

const { encoder, features } = settings
const forbidden = -1e4

/** The pretrained embeddings, which never train. */
export interface Embeddings {
  readonly lexicon: Lexicon
  /** [positions, width] */
  readonly positions: Float32Array
  /** [2, width] */
  readonly segments: Float32Array
}

function longest(lists: readonly { length: number }[]): number {
  return Math.max(...lists.map(({ length }) => length))
}

/** [B, 1, 1, T] */
function padding(sequences: readonly Sequence[]): Floats {
  const T = longest(sequences.map(({ tokens }) => tokens))
  const mask = zeros(sequences.length, 1, 1, T)
  sequences.forEach(({ tokens }, b) => mask.data.fill(forbidden, b * T + tokens.length, (b + 1) * T))
  return mask
}

/** The inputs of `encode`, padded to the longest sequence. */
export function encoderInputs(sequences: readonly Sequence[], { lexicon, positions, segments }: Embeddings) {
  const { width } = encoder
  const [B, T] = [sequences.length, longest(sequences.map(({ tokens }) => tokens))]
  const inputs = {
    embeddings: zeros(B, T, width),
    contents: zeros(B, T, width),
    tokenFeatures: zeros(B, T, features.token),
    relations: zeros(B, features.relation, T * T),
    padding: padding(sequences),
  }
  sequences.forEach(({ tokens, relations }, b) => {
    tokens.forEach((token, t) => {
      const row = b * T + t
      const position = Math.min(token.position * width, positions.length - width)
      for (let i = 0; i < width; i++) {
        inputs.embeddings.data[row * width + i] = positions[position + i]! + segments[token.segment * width + i]!
      }
      lexicon.addPiece(token.piece, inputs.embeddings.data, row * width)
      if (token.contents) inputs.contents.data.set(token.contents, row * width)
      for (const feature of token.features) inputs.tokenFeatures.data[row * features.token + feature] = 1
    })
    for (const { index, from, to, strength } of relations) {
      const plane = (b * features.relation + index) * T * T
      for (const i of from) for (const j of to) inputs.relations.data[plane + i * T + j] = strength
    }
  })
  return inputs
}

/** The inputs of `remember`, other than the encoder's states. */
export function memoryInputs(sequences: readonly Sequence[]) {
  const mask = padding(sequences)
  const [B, T, N] = [sequences.length, mask.shape[3]!, longest(sequences.map(({ items }) => items))]
  const inputs = {
    padding: mask,
    pooling: zeros(B, N, T),
    itemFeatures: zeros(B, N, features.item),
    itemValues: zeros(B, N, encoder.width),
  }
  sequences.forEach(({ items }, b) =>
    items.forEach((item, n) => {
      const row = b * N + n
      for (const t of item.tokens) inputs.pooling.data[row * T + t] = 1 / item.tokens.length
      for (const feature of item.features) inputs.itemFeatures.data[row * features.item + feature] = 1
      if (item.value) inputs.itemValues.data.set(item.value, row * encoder.width)
    }),
  )
  return inputs
}

/** Choices in a row on one sequence. The last may still be open. */
export interface Path {
  readonly sequence: Sequence
  readonly steps: readonly (Choice & { readonly picked?: Item })[]
}

/** The values that a question plainly gives, each of which a faithful query probably uses. */
export const givenValues = memoise(({ mentions, words }: Linking): readonly Mention[] => {
  const plain = mentions.filter(
    (mention) =>
      mention.kind !== 'cell' || (isQuoted(mention) && indexesOf(mention).some((at) => isContent(words[at]!))),
  )
  return plain.filter((mention) => !plain.some((other) => encloses(other, mention)))
})

/** Where a question has a column's whole name, other than inside a longer name. */
const givenNames = memoise(({ columns }: Linking): readonly (Span & { column: LinkedColumn })[] => {
  const names = columns.flatMap((column) => column.named.spans.map((span) => ({ ...span, column })))
  return names.filter((name) => !names.some((other) => encloses(other, name)))
})

/** The words of the question that a step uses as a value. */
export function consumedSpan(steps: Path['steps'], at: number): Span | undefined {
  const { slot, picked } = steps[at]!
  if (typeof picked === 'object' && 'first' in picked) return picked
  return slot === 'lastWord' && picked !== undefined
    ? { first: Number(steps[at - 1]!.picked), last: Number(picked) }
    : undefined
}

const slotNames = Object.keys(slots)
const valueKinds = ['cell', 'number', 'period', 'term'] as const
export const mostSteps = 80
/** Where each group of step features starts. The slots come first. */
const stepOffsets = { position: 32, waiting: 32 + mostSteps, style: 32 + mostSteps + 3 * valueKinds.length, named: 140 }

/** The inputs of `decode`, other than the encoder's memory and padding. */
export function decoderInputs(paths: readonly Path[]) {
  const [B, S, N] = [
    paths.length,
    longest(paths.map(({ steps }) => steps)),
    longest(paths.map(({ sequence }) => sequence.items)),
  ]
  const inputs = {
    previous: zeros(B, S, N),
    allowed: zeros(B, S, N),
    used: zeros(B, S, N),
    waiting: zeros(B, S, N),
    named: zeros(B, S, N),
    own: zeros(B, S, N),
    stepFeatures: zeros(B, S, features.step),
    causal: zeros(S, S),
  } satisfies Record<string, Floats>
  inputs.allowed.data.fill(forbidden)
  for (let s = 0; s < S; s++) inputs.causal.data.fill(forbidden, s * S + s + 1, (s + 1) * S)

  paths.forEach(({ sequence: { linking, places }, steps }, b) => {
    let waiting = givenValues(linking)
    let named = givenNames(linking)
    const [from] = steps.map(({ picked }) => picked)
    const own = linking.columns.filter(({ table }) => from && isKind(from, 'table') && table === from.table)
    const used = new Set<Item>()
    steps.forEach(({ slot, options, picked }, s) => {
      const mark = (input: Floats, items: Iterable<Item>, value = 1) => {
        for (const item of items) input.data[(b * S + s) * N + places.get(item)!] = value
      }
      mark(inputs.allowed, options, 0)
      mark(inputs.used, used)
      mark(
        inputs.waiting,
        waiting.flatMap((mention): Item[] => (isKind(mention, 'cell') ? [mention, mention.column] : [mention])),
      )
      mark(
        inputs.named,
        named.map(({ column }) => column),
      )
      if (s > 0) {
        mark(inputs.previous, [steps[s - 1]!.picked!])
        mark(inputs.own, own)
      }
      const counts = valueKinds.map(
        (kind) => new Set(waiting.filter((each) => each.kind === kind).map(({ first }) => first)).size,
      )
      const on = [
        slotNames.indexOf(slot),
        stepOffsets.position + Math.min(s, mostSteps - 1),
        ...counts.map((count, kind) => stepOffsets.waiting + 3 * kind + Math.min(count, 2)),
        stepOffsets.named + Math.min(new Set(named.map(({ first }) => first)).size, 3),
        stepOffsets.style + (linking.wikisqlStyle ? 1 : linking.current ? 2 : 0),
      ]
      for (const feature of on) inputs.stepFeatures.data[(b * S + s) * features.step + feature] = 1

      if (picked !== undefined) used.add(picked)
      const span = consumedSpan(steps, s)
      const taken = span ?? named.find(({ column }) => column === picked)
      if (taken) named = named.filter((name) => !overlap(name, taken))
      if (!span) return
      for (const item of [...indexesOf(span), ...linking.mentions.filter((mention) => overlap(mention, span))])
        used.add(item)
      waiting = waiting.filter((mention) => !overlap(mention, span))
    })
  })
  return inputs
}
