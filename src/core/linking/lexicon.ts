import { Tokenizer } from '@huggingface/tokenizers'
import type { Word } from './words.ts'

const piecesPerWord = 6
const cachedWords = 20_000

interface Entry {
  readonly pieces: readonly number[]
  vector?: Float32Array
}

/** Of vectors whose length is a multiple of 4. Four sums do not wait for each other, as one would. */
export function dot(a: Float32Array, b: Float32Array): number {
  let [first, second, third, fourth] = [0, 0, 0, 0]
  for (let i = 0; i < a.length; i += 4) {
    first += a[i]! * b[i]!
    second += a[i + 1]! * b[i + 1]!
    third += a[i + 2]! * b[i + 2]!
    fourth += a[i + 3]! * b[i + 3]!
  }
  return first + second + third + fourth
}

/** The pretrained word pieces and their frozen vectors, an int8 row and a scale each. */
export class Lexicon {
  readonly width: number
  readonly #tokenizer: Tokenizer
  readonly #table: ArrayLike<number>
  readonly #scales: ArrayLike<number>
  readonly #entries = new Map<string, Entry>()

  constructor(tokenizerJson: object, table: ArrayLike<number>, scales: ArrayLike<number>) {
    this.#tokenizer = new Tokenizer(tokenizerJson, {})
    this.#table = table
    this.#scales = scales
    this.width = table.length / scales.length
  }

  #entry(text: string): Entry {
    let entry = this.#entries.get(text)
    if (!entry) {
      if (this.#entries.size >= cachedWords) this.#entries.clear()
      const { ids } = this.#tokenizer.encode(text, { add_special_tokens: false })
      entry = { pieces: ids.length ? ids.slice(0, piecesPerWord) : this.pieces('[UNK]') }
      this.#entries.set(text, entry)
    }
    return entry
  }

  /** At least one. */
  pieces(text: string): readonly number[] {
    return this.#entry(text).pieces
  }

  /** Whether a word is common enough to be one piece, and so is no misspelling. */
  knows(word: string): boolean {
    return this.pieces(word).length === 1
  }

  addPiece(piece: number, target: Float32Array, offset = 0): void {
    const [scale, table, width] = [this.#scales[piece]!, this.#table, this.width]
    for (let i = 0, at = piece * width; i < width; i++) target[offset + i]! += scale * table[at + i]!
  }

  /** The direction of a word's pieces, of length 1. */
  vector(word: string): Float32Array {
    const entry = this.#entry(word)
    return (entry.vector ??= this.#direction(entry.pieces))
  }

  /** The direction of several words, of length 1, or 0 for none. */
  meaning(words: readonly Pick<Word, 'key'>[]): Float32Array {
    if (words.length === 1 && words[0]!.key) return this.vector(words[0]!.key)
    return this.#direction(words.flatMap(({ key }) => (key ? this.pieces(key) : [])))
  }

  #direction(pieces: readonly number[]): Float32Array {
    const sum = new Float32Array(this.width)
    for (const piece of pieces) this.addPiece(piece, sum)
    const length = Math.sqrt(dot(sum, sum)) || 1
    for (let i = 0; i < sum.length; i++) sum[i]! /= length
    return sum
  }
}
