import { memoise } from '../memoise.ts'
import { dot, type Lexicon } from './lexicon.ts'
import { initials, isAbbreviation, isMisspelling } from './spelling.ts'
import { findPhrase, isAlphabetic, isContent, splitWords, type Span, type Word } from './words.ts'

/** One word of a question against one word of a table's or column's name. */
export interface WordMatch {
  readonly word: number
  readonly nameWord: number
  readonly kind: 'same' | 'near' | 'similar'
  readonly strength: number
}

export interface NameMatch {
  readonly words: readonly WordMatch[]
  /** Where the question has the whole name. */
  readonly spans: readonly Span[]
  /** From 0 to 1: how much of the name the question has, near and similar words counting for less. */
  readonly coverage: number
}

function isNear(word: string, name: string, lexicon: Lexicon): boolean {
  const glued = (whole: string, part: string) =>
    part.length >= 3 && (whole.startsWith(part) || whole.endsWith(part)) && !lexicon.knows(whole)
  return (
    isAbbreviation(name, word) ||
    (isAbbreviation(word, name) && (word.length <= 4 || !lexicon.knows(word))) ||
    glued(name, word) ||
    glued(word, name) ||
    (!lexicon.knows(word) && isMisspelling(word, name))
  )
}

function spelledOut(word: Word): Word {
  return word.full === word.text ? word : splitWords(word.full)[0]!
}

const spelledOutName = memoise((name: readonly Word[]) => name.map(spelledOut))

function canResemble(word: Word): boolean {
  return isContent(word) && isAlphabetic(word)
}

function resemblance(word: Word, name: Word, lexicon: Lexicon): Pick<WordMatch, 'kind' | 'strength'> | undefined {
  if (isNear(word.key, name.key, lexicon)) return { kind: 'near', strength: 0.7 }
  const likeness = dot(lexicon.vector(word.key), lexicon.vector(name.key))
  return likeness > 0.3 ? { kind: 'similar', strength: 0.8 * likeness } : undefined
}

/** Small words may differ: "years with their manager" has all of `Years With Manager`. */
function findName(words: readonly Word[], name: readonly Word[]): Span[] {
  const exact = findPhrase(words, name)
  if (exact.length || name.filter(isContent).length < 2) return exact
  const joining = (word: Word) =>
    ['the', 'their', 'our', 'its', 'a', 'of', 'at', 'in', 'with', 'from'].includes(word.key)
      ? { ...word, key: '' }
      : word
  return findPhrase(words.map(joining), name.map(joining))
}

/** Matches names against one question, comparing each distinct word of the names once. */
export function nameMatcher(question: readonly Word[], lexicon: Lexicon): (name: readonly Word[]) => NameMatch {
  const words = question.map(spelledOut)
  const resembling = words.map(canResemble)
  /** By the length of a run of words, the initials of the run that starts at each word. */
  const runs: (string | false)[][] = []
  const runsOf = (length: number) =>
    (runs[length] ??= words.map(
      (word, at) => isContent(word) && initials(words.slice(at, at + length).map(({ key }) => key)),
    ))

  const compared = new Map<string, Omit<WordMatch, 'nameWord'>[]>()
  function matchesOf(name: Word) {
    if (!compared.has(name.text)) {
      const matches: Omit<WordMatch, 'nameWord'>[] = []
      const isWord = canResemble(name)
      words.forEach((word, at) => {
        const isSame = word.key ? word.stem === name.stem : word.text === name.text && '#%'.includes(word.text)
        const match = !isSame && isWord && resembling[at] && resemblance(word, name, lexicon)
        if (isSame) matches.push({ word: at, kind: 'same', strength: 1 })
        else if (match) matches.push({ word: at, ...match })
        else if (name.key.length >= 3 && runsOf(name.key.length)[at] === name.key) {
          matches.push({ word: at, kind: 'near', strength: 0.7 })
        }
      })
      compared.set(name.text, matches)
    }
    return compared.get(name.text)!
  }

  return (written) => {
    const name = spelledOutName(written)
    if (name.every((word) => !matchesOf(word).length)) return { words: [], spans: [], coverage: 0 }
    const perWord = name.map((word, nameWord) => matchesOf(word).map((match) => ({ ...match, nameWord })))
    const main = name.some(isContent) ? perWord.filter((_, at) => isContent(name[at]!)) : perWord
    const strengths = main.map((matches) => Math.max(0, ...matches.map(({ strength }) => strength)))
    const coverage = strengths.reduce((a, b) => a + b, 0) / strengths.length
    return { words: perWord.flat(), spans: coverage === 1 ? findName(words, name) : [], coverage }
  }
}
