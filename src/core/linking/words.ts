import { stemmer } from 'stemmer'
import { searchKey } from '../query/text.ts'
import { expansionOf } from './abbreviations.ts'

/** A run of letters, a run of digits or one punctuation mark, with its character offsets. */
export interface Word {
  readonly text: string
  readonly start: number
  readonly end: number
  /** Without case or accents. Empty for punctuation. */
  readonly key: string
  readonly stem: string
  /** Its text or, for an abbreviation, the full word. */
  readonly full: string
}

/** Indexes of a question's words, both included. */
export interface Span {
  readonly first: number
  readonly last: number
}

/** Splits at changes of case too, so that `OrderDt` is two words in a header and in a question. */
const wordOrMark = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?=\p{Lu}\p{Ll})|\p{Lu}*[\p{Ll}\p{M}]+|[\p{L}\p{M}]+|\p{N}+|[^\s_]/gu

export function splitWords(text: string): Word[] {
  return Array.from(text.matchAll(wordOrMark), ({ 0: word, index: start }) => {
    const key = searchKey(word)
    return { text: word, start, end: start + word.length, key, stem: stemmer(key), full: expansionOf(key) ?? word }
  })
}

const functionWords = new Set(
  `a about all an and any are as at be been but by can did do does each for from get give had has have how i if in is it
  its list many me much my no not of on or our per please s show so tell than that the their them there these they this
  those to us was we were what when where which who whose will with you`.split(/\s+/),
)

/** Whether a word can name something by itself. */
export function isContent({ key }: Pick<Word, 'key'>): boolean {
  return key !== '' && !functionWords.has(key)
}

export function isAlphabetic({ key }: Pick<Word, 'key'>): boolean {
  return /^\p{L}/u.test(key)
}

export function overlap(a: Span, b: Span): boolean {
  return a.first <= b.last && b.first <= a.last
}

/** Whether `inner` is a smaller part of `outer`. */
export function encloses(outer: Span, inner: Span): boolean {
  return outer.first <= inner.first && inner.last <= outer.last && outer.last - outer.first > inner.last - inner.first
}

export function indexesOf({ first, last }: Span): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i)
}

/** The words that a range of characters touches. */
export function spanOf(words: readonly Word[], { start, end }: { start: number; end: number }): Span {
  return { first: words.findIndex((word) => word.end > start), last: words.findLastIndex((word) => word.start < end) }
}

export function spanText(question: string, words: readonly Word[], { first, last }: Span): string {
  return question.slice(words[first]!.start, words[last]!.end)
}

/** Every place where `phrase`'s words stand in a row, in any inflection. */
export function findPhrase(words: readonly Word[], phrase: readonly Word[]): Span[] {
  const keyed = words.flatMap(({ key, stem }, index) => (key ? [{ stem, index }] : []))
  const stems = phrase.filter(({ key }) => key).map(({ stem }) => stem)
  return keyed.flatMap(({ index }, at) =>
    stems.length && stems.every((stem, i) => keyed[at + i]?.stem === stem)
      ? [{ first: index, last: keyed[at + stems.length - 1]!.index }]
      : [],
  )
}

export function mentions(question: string, phrase: string): boolean {
  return findPhrase(splitWords(question), splitWords(phrase)).length > 0
}
