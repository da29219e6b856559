import { isQuoted } from '../linking/cells.ts'
import type { Lexicon } from '../linking/lexicon.ts'
import type { LinkedColumn, Linking, Mention } from '../linking/linking.ts'
import { encloses, indexesOf, isContent, overlap, type Span } from '../linking/words.ts'
import { memoise } from '../memoise.ts'
import { isKind, slots, type Choice, type Item } from './grammar/choices.ts'
import { settings } from './network.ts'
import { allZeros, zeros, type Floats } from './runtime.ts'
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

/** [B, 1, 1, T], for sequences of several lengths in one run. */
export function padding(sequences: readonly Sequence[]): Floats {
  const T = longest(sequences.map(({ tokens }) => tokens))
  const mask = zeros(sequences.length, 1, 1, T)
  sequences.forEach(({ tokens }, b) => mask.data.fill(forbidden, b * T + tokens.length, (b + 1) * T))
  return mask
}

/** The inputs of `encode`, padded to the longest sequence. */
export function encoderInputs(sequences: readonly Sequence[], { lexicon, positions, segments }: Embeddings) {
  const { width } = encoder
  const [B, T] = [sequences.length, longest(sequences.map(({ tokens }) => tokens))]
  const inputs = allZeros({
    embeddings: [B, T, width],
    contents: [B, T, width],
    tokenFeatures: [B, T, features.token],
    relations: [B, features.relation, T * T],
  })
  sequences.forEach(({ tokens, relations }, b) => {
    tokens.forEach((token, t) => {
      const row = b * T + t
      const position = Math.min(token.position * width, positions.length - width)
      const [{ data }, start, segment] = [inputs.embeddings, row * width, token.segment * width]
      for (let i = 0; i < width; i++) data[start + i] = positions[position + i]! + segments[segment + i]!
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
  const [T, N] = [longest(sequences.map(({ tokens }) => tokens)), longest(sequences.map(({ items }) => items))]
  // The first row of values stays zero, for the items that have none.
  const [B, V] = [sequences.length, 1 + longest(sequences.map(({ items }) => items.filter(({ value }) => value)))]
  const inputs = allZeros({
    pooling: [B, N, T],
    itemFeatures: [B, N, features.item],
    itemValues: [B, V, encoder.width],
    valuePlaces: [B, N, V],
  })
  sequences.forEach(({ items }, b) => {
    let valueCount = 0
    items.forEach((item, n) => {
      const row = b * N + n
      for (const t of item.tokens) inputs.pooling.data[row * T + t] = 1 / item.tokens.length
      for (const feature of item.features) inputs.itemFeatures.data[row * features.item + feature] = 1
      if (item.value) inputs.itemValues.data.set(item.value, (b * V + ++valueCount) * encoder.width)
      inputs.valuePlaces.data[row * V + (item.value ? valueCount : 0)] = 1
    })
  })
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
export const givenNames = memoise(({ columns }: Linking): readonly (Span & { column: LinkedColumn })[] => {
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

/** What the picks before a step have left of the question. */
export interface Situation {
  readonly position: number
  readonly previous?: Item
  readonly used: readonly Item[]
  readonly waiting: ReturnType<typeof givenValues>
  readonly named: ReturnType<typeof givenNames>
  /** The columns of the query's own table. */
  readonly own: readonly LinkedColumn[]
}

/** The situation at a path's first step or, given the situation at one of its steps, at the next. */
export function nextSituation({ sequence: { linking }, steps }: Path, before?: Situation): Situation {
  if (!before) return { position: 0, used: [], waiting: givenValues(linking), named: givenNames(linking), own: [] }
  const { position, used, waiting, named, own } = before
  const picked = steps[position]!.picked!
  const span = consumedSpan(steps, position)
  const taken = span ?? named.find(({ column }) => column === picked)
  const covered = span ? [...indexesOf(span), ...linking.mentions.filter((mention) => overlap(mention, span))] : []
  return {
    position: position + 1,
    previous: picked,
    used: [...used, picked, ...covered],
    waiting: span ? waiting.filter((mention) => !overlap(mention, span)) : waiting,
    named: taken ? named.filter((name) => !overlap(name, taken)) : named,
    own: isKind(picked, 'table') ? linking.columns.filter(({ table }) => table === picked.table) : own,
  }
}

/** The inputs of `decode` that belong to its steps, with nothing allowed or attended to yet. P steps ran earlier. */
export function blankSteps(B: number, S: number, N: number, P = 0) {
  const perItem = [B, S, N]
  const inputs = allZeros({
    previous: perItem,
    allowed: perItem,
    used: perItem,
    waiting: perItem,
    named: perItem,
    own: perItem,
    stepFeatures: [B, S, features.step],
    causal: [1, 1, S, P + S],
  })
  inputs.allowed.data.fill(forbidden)
  inputs.causal.data.fill(forbidden)
  return inputs
}

function countStarts(spans: readonly Span[]): number {
  return spans.length < 2 ? spans.length : new Set(spans.map(({ first }) => first)).size
}

/** Describes one step of a path in a row of `inputs`. */
export function writeStep(inputs: ReturnType<typeof blankSteps>, row: number, path: Path, situation: Situation): void {
  const { linking, places } = path.sequence
  const { position, previous, used, waiting, named, own } = situation
  const { slot, options } = path.steps[position]!
  const start = row * inputs.allowed.shape[2]!
  const at = (item: Item) => start + places.get(item)!
  for (const item of options) inputs.allowed.data[at(item)] = 0
  for (const item of used) inputs.used.data[at(item)] = 1
  for (const item of own) inputs.own.data[at(item)] = 1
  for (const { column } of named) inputs.named.data[at(column)] = 1
  for (const mention of waiting) {
    inputs.waiting.data[at(mention)] = 1
    if (mention.kind === 'cell') inputs.waiting.data[at(mention.column)] = 1
  }
  if (previous !== undefined) inputs.previous.data[at(previous)] = 1

  const counts = valueKinds.map((kind) => countStarts(waiting.filter((each) => each.kind === kind)))
  const on = [
    slotNames.indexOf(slot),
    stepOffsets.position + Math.min(position, mostSteps - 1),
    ...counts.map((count, kind) => stepOffsets.waiting + 3 * kind + Math.min(count, 2)),
    stepOffsets.named + Math.min(countStarts(named), 3),
    stepOffsets.style + (linking.wikisqlStyle ? 1 : linking.current ? 2 : 0),
  ]
  for (const feature of on) inputs.stepFeatures.data[row * features.step + feature] = 1
}

/** The inputs of `decode` for whole paths, other than the encoder's memory and padding. */
export function decoderInputs(paths: readonly Path[]) {
  const S = longest(paths.map(({ steps }) => steps))
  const inputs = blankSteps(paths.length, S, longest(paths.map(({ sequence }) => sequence.items)))
  for (let s = 0; s < S; s++) inputs.causal.data.fill(0, s * S, s * S + s + 1)
  paths.forEach((path, b) => {
    let situation: Situation | undefined
    for (const s of path.steps.keys()) writeStep(inputs, b * S + s, path, (situation = nextSituation(path, situation)))
  })
  return inputs
}
