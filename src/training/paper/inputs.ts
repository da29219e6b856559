import type { Lexicon } from '../../core/linking/lexicon.ts'
import { zeros, type Floats } from '../../core/model/runtime.ts'
import { Random } from '../../core/random.ts'
import type { WikisqlRecord } from '../datasets/wikisql.ts'
import { settings, type Design } from './network.ts'
import { inputTokens, keywords, sentinels, words } from './tokens.ts'

const { wordWidth, nameWords } = settings
/** Word vectors have length 1, and the layers expect components near 1. */
const wordScale = 0.7 * Math.sqrt(wordWidth)
export const unknownWord = '<unk>'

export interface Question {
  readonly record: WikisqlRecord
  readonly input: readonly string[]
}

export function toQuestion(record: WikisqlRecord): Question {
  return { record, input: inputTokens(record) }
}

/** Batches of questions whose inputs have one length, so that the encoder needs no padding. */
export function evenBatches<Item extends Question>(questions: readonly Item[], size: number): Item[][] {
  return [...Map.groupBy(questions, ({ input }) => input.length).values()].flatMap((alike) =>
    Array.from({ length: Math.ceil(alike.length / size) }, (_, at) => alike.slice(at * size, (at + 1) * size)),
  )
}

/** Turns tokens into the network's inputs, and its options back into tokens. */
export class Inputs {
  readonly design: Design
  readonly #lexicon: Lexicon
  readonly #vocabulary: readonly string[]
  readonly #vocabularyPlaces: ReadonlyMap<string, number>
  readonly #symbols: ReadonlyMap<string, Float32Array>

  constructor(design: Design, lexicon: Lexicon, vocabulary: readonly string[]) {
    this.design = design
    this.#lexicon = lexicon
    this.#vocabulary = Array.from({ length: settings.vocabulary }, (_, at) => vocabulary[at] ?? unknownWord)
    this.#vocabularyPlaces = new Map(vocabulary.map((word, at) => [word, at]))
    const random = new Random(1)
    const direction = () =>
      Float32Array.from({ length: wordWidth }, () => (random.chance(0.5) ? 1 : -1) / Math.sqrt(wordWidth))
    this.#symbols = new Map([...keywords, ...sentinels, unknownWord].map((symbol) => [symbol, direction()]))
  }

  #embed(token: string, { data }: Floats, row: number): void {
    const vector = this.#symbols.get(token) ?? this.#lexicon.vector(token)
    for (let i = 0; i < wordWidth; i++) data[row * wordWidth + i] = wordScale * vector[i]!
  }

  /** The token that each of the decoder's options stands for. */
  options({ input }: Question): readonly string[] {
    return this.design.copies ? input : this.#vocabulary
  }

  /** Every option that stands for the token. */
  placesOf(token: string, { input }: Question): number[] {
    if (this.design.copies) return input.flatMap((each, place) => (each === token ? place : []))
    return [this.#vocabularyPlaces.get(token) ?? this.#vocabularyPlaces.get(unknownWord)!]
  }

  encoder(questions: readonly Question[]): Record<string, Floats> {
    const [B, T] = [questions.length, questions[0]!.input.length]
    const inputs = { words: zeros(T, B, wordWidth), ends: zeros(B, 2, T) }
    questions.forEach(({ input }, b) => {
      input.forEach((token, t) => this.#embed(token, inputs.words, t * B + b))
      inputs.ends.data[b * 2 * T] = inputs.ends.data[(b + 1) * 2 * T - 1] = 1
    })
    return this.design.isStructured ? { ...inputs, ...this.#columns(questions) } : inputs
  }

  #columns(questions: readonly Question[]): Record<string, Floats> {
    const columns = questions.flatMap(({ record }, b) => record.table.columns.map(({ name }) => ({ name, b })))
    const N = columns.length
    const [names, owners] = [zeros(nameWords, N, wordWidth), zeros(questions.length, N)]
    columns.forEach(({ name, b }, n) => {
      // Padded on the left, so that every name ends at the last step.
      const kept = words(name).slice(0, nameWords)
      kept.forEach((word, at) => this.#embed(word, names, (nameWords - kept.length + at) * N + n))
      owners.data[b * N + n] = 1
    })
    return { names, owners }
  }

  /** The keyword that the decoder is first fed. */
  get firstToken(): string {
    return this.design.isStructured ? 'WHERE' : 'SELECT'
  }

  /** The decoder's input for each question's tokens. A copied token is the mean of the states where it stands. */
  previous(questions: readonly Question[], tokens: readonly (readonly string[])[]): Floats {
    const S = Math.max(...tokens.map(({ length }) => length))
    const width = this.design.copies ? questions[0]!.input.length : wordWidth
    const previous = zeros(questions.length, S, width)
    tokens.forEach((own, b) =>
      own.forEach((token, s) => {
        const places = this.placesOf(token, questions[b]!)
        if (!this.design.copies) this.#embed(this.#vocabulary[places[0]!]!, previous, b * S + s)
        else for (const place of places) previous.data[(b * S + s) * width + place] = 1 / places.length
      }),
    )
    return previous
  }
}
