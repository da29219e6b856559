import { Tokenizer } from '@huggingface/tokenizers'
import type { Word } from './words.ts'

const piecesPerWord = 6
const cachedWords = 20_000

interface Entry {
  readonly pieces: readonly number[]
  vector?: Float32Array
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!
  return sum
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
    const scale = this.#scales[piece]!
    for (let i = 0, at = piece * this.width; i < this.width; i++) target[offset + i]! += scale * this.#table[at + i]!
  }

  /** The direction of a word's pieces, of length 1. */
  vector(word: string): Float32Array {
    const entry = this.#entry(word)
    return (entry.vector ??= this.#direction(entry.pieces))
  }

  /** The direction of several words, of length 1, or 0 for none. */
  meaning(words: readonly Pick<Word, 'key'>[]): Float32Array {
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
