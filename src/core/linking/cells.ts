import { stemmer } from 'stemmer'
import { memoise } from '../memoise.ts'
import type { Catalogue } from '../query/catalogue.ts'
import { fold, searchKey } from '../query/text.ts'
import { aliasesOf, isPlace } from './aliases.ts'
import { isCategory, squash, type ColumnIndex, type IndexedColumn, type IndexedValue } from './column-index.ts'
import { dot, type Lexicon } from './lexicon.ts'
import { adjectiveRoots, initials, isAbbreviation, isMisspelling } from './spelling.ts'
import { indexesOf, isAlphabetic, isContent, spanOf, spanText, type Span, type Word } from './words.ts'

/** How a question's words match a cell, the closest first. `exact` ignores punctuation, which `verbatim` does not. */
export const matchKinds = [
  'verbatim',
  'exact',
  'inflected',
  'alias',
  'initials',
  'misspelt',
  'partial',
  'similar',
] as const
export type MatchKind = (typeof matchKinds)[number]

export interface CellMatch extends Span {
  readonly column: IndexedColumn
  readonly value: string
  readonly match: MatchKind
  /** From 0 to 1: the part of the cell that is quoted, or how alike the meanings are. */
  readonly strength: number
}

interface Search {
  readonly question: string
  readonly words: readonly Word[]
  readonly index: ColumnIndex
  readonly lexicon: Lexicon
}

const longestCellWords = 30
const partialsPerColumn = 3
const similarsInAll = 8
const keptWords = 500
const keptLikenesses = 1_000_000

function found({ column, value }: Pick<IndexedValue, 'column' | 'value'>, span: Span, match: MatchKind, strength = 1) {
  return { first: span.first, last: span.last, column, value, match, strength }
}

/** Every run of words that starts and ends on a word rather than a mark. */
function phrases({ question, words }: Search): (Span & { key: string })[] {
  const keyed = words.flatMap(({ key }, index) => (key ? [index] : []))
  return keyed.flatMap((first, at) =>
    keyed.slice(at, at + longestCellWords).map((last) => {
      return { first, last, key: searchKey(spanText(question, words, { first, last })) }
    }),
  )
}

/** A match by key is verbatim, and takes in its outer marks, where the question has the cell's very text there. */
function quoted({ question, words }: Search, cell: Pick<IndexedValue, 'column' | 'value'>, span: Span): CellMatch {
  const start = words[span.first]!.start - Math.max(0, cell.value.search(/[\p{L}\p{N}]/u))
  const range = { start, end: start + cell.value.length }
  const verbatim = start >= 0 && fold(question.slice(range.start, range.end)) === fold(cell.value)
  return verbatim ? found(cell, spanOf(words, range), 'verbatim') : found(cell, span, 'exact')
}

function wholeMatches(search: Search, catalogue: Catalogue): CellMatch[] {
  const { question, words, index } = search
  const runs = phrases(search)
  const rare = index.complete ? [] : catalogue.findCells([...new Set(runs.map(({ key }) => key))])
  const stored = Map.groupBy(rare, ({ key }) => key)
  const matches: CellMatch[] = []
  for (const run of runs) {
    const text = spanText(question, words, run)
    const valuesAt = (key: string) => (key && index.byKey.get(squash(key))) || []
    matches.push(...valuesAt(run.key).map((cell) => quoted(search, cell, run)))
    for (const { table, column: name, value } of stored.get(run.key) ?? []) {
      const column = index.columns.find((entry) => entry.table.name === table && entry.column.name === name)
      if (column) matches.push(quoted(search, { column, value }, run))
    }
    const isCode = text === text.toUpperCase()
    if (run.last - run.first > 5 || !(isCode || isContent(run) || run.key === 'us')) continue
    matches.push(...aliasesOf(run.key).flatMap((key) => valuesAt(key).map((cell) => found(cell, run, 'alias'))))
    const keys = run.key.split(' ')
    if ((!isContent({ key: keys[0]! }) && keys[0]!.length > 1) || /\d/.test(run.key)) continue
    const spelledOut =
      keys.length === 1 || keys.every(({ length }) => length === 1) ? index.byInitials.get(keys.join('')) : []
    const shortened = keys.every((key) => isContent({ key }) || key === 'of' || key === 'and')
      ? valuesAt(initials(keys))
      : []
    const codes = shortened.filter(({ value }) => /^[A-Z.& ]+$/.test(value))
    matches.push(...[...(spelledOut ?? []).slice(0, 4), ...codes].map((cell) => found(cell, run, 'initials')))
  }
  // Cells made of marks alone, such as a dash.
  words.forEach(({ key, start }, first) => {
    const marks = key ? '' : (/^[^\p{L}\p{N}\s]{1,4}/u.exec(question.slice(start))?.[0] ?? '')
    for (let length = 1; length <= marks.length; length++) {
      const cells = index.byKey.get(marks.slice(0, length)) ?? []
      matches.push(...cells.map((cell) => found(cell, { first, last: first + length - 1 }, 'verbatim')))
    }
  })
  return matches
}

/** The stems of value words that a question's word is, or is a misspelling of. */
function stemsOf(word: Word, { index, lexicon }: Search): string[] {
  if (index.byStem.has(word.stem) || !isAlphabetic(word) || isPlace(word.key)) return [word.stem]
  if (lexicon.knows(word.key) || lexicon.knows(word.key.replace(/s$/, ''))) return [word.stem]
  const nearby = [-2, -1, 0, 1, 2].flatMap((step) => index.spellings.get(word.key.length + step) ?? [])
  return nearby.filter((spelling) => isMisspelling(word.key, spelling)).map(stemmer)
}

function isClipping({ key, full }: Word, whole: string): boolean {
  return (
    full.toLowerCase() === whole ||
    (key.length >= 3 && whole.length >= key.length + 4 && whole.startsWith(key.replace(/(?<=...)s$/, '')))
  )
}

/** Cells that share words with the question: all of theirs in another form, or only some. */
function wordMatches(search: Search, taken: (span: Span) => boolean): CellMatch[] {
  const keyed = search.words.flatMap((word, at) => (word.key ? [{ word, at, stems: stemsOf(word, search) }] : []))
  const matches: CellMatch[] = []
  keyed.forEach((start, position) => {
    if (!isContent(start.word)) return
    const here: CellMatch[] = []
    for (const cell of new Set(start.stems.flatMap((stem) => search.index.byStem.get(stem) ?? []))) {
      // Beside a word of the cell, a clipped word counts too: "lab technician", "sales rep".
      const covered = ({ word, stems }: (typeof keyed)[number]) =>
        cell.stems.filter((stem, at) => stems.includes(stem) || (isContent(word) && isClipping(word, cell.keys[at]!)))
      const isPart = (i: number) => !!keyed[i] && covered(keyed[i]).length > 0
      const inCell = (i: number) =>
        isPart(i) || (keyed[i]?.word.key === 'and' && cell.value.includes('&') && isPart(i - 1) && isPart(i + 1))
      let [from, to] = [position, position]
      while (inCell(from - 1)) from--
      while (inCell(to + 1)) to++
      const run = keyed.slice(from, to + 1)
      if (run.find(({ word, stems }) => isContent(word) && stems.some((stem) => cell.stems.includes(stem))) !== start)
        continue
      const span = { first: run[0]!.at, last: run.at(-1)!.at }
      const needed = cell.stems.filter((stem) => stem !== 'and' && stem !== 'the')
      const share = needed.filter((stem) => run.some((each) => covered(each).includes(stem))).length / needed.length
      const respelt = run.some(
        ({ word, stems }) => !cell.stems.includes(word.stem) && stems.some((stem) => cell.stems.includes(stem)),
      )
      if (!run.some(({ word }) => isAlphabetic(word) && isContent(word))) continue
      if (share === 1) here.push(found(cell, span, respelt ? 'misspelt' : 'inflected'))
      else if (!taken(span) && !(respelt && run.length === 1 && cell.keys.length > 2))
        here.push(found(cell, span, 'partial', share))
    }
    for (const rivals of Map.groupBy(here, ({ column }) => column).values()) {
      const longest = Math.max(...rivals.map(({ first, last }) => last - first))
      const best = rivals.filter(({ first, last }) => last - first === longest)
      const partials = best.filter(({ match }) => match === 'partial')
      matches.push(...rivals.filter(({ match }) => match !== 'partial').slice(0, partialsPerColumn))
      if (partials.length <= partialsPerColumn) matches.push(...partials)
    }
  })
  return matches
}

/** Cells whose adjective a word is: "European" for Europe, "foggy" for fog. */
function derivedMatches({ words, index }: Search, taken: (span: Span) => boolean): CellMatch[] {
  return words.flatMap(({ key }, at) => {
    const span = { first: at, last: at }
    if (taken(span) || isPlace(key) || key.length < 5) return []
    const roots = adjectiveRoots(key)
    // "Nigerian" is Nigeria's even where the data has only Niger.
    const places = roots
      .filter(isPlace)
      .sort((a, b) => b.length - a.length)
      .slice(0, 1)
    const cells = (places.length ? places : roots).flatMap((root) => index.byKey.get(root) ?? [])
    return cells
      .filter(({ column }) => column.column.distinctCount <= 250)
      .map((cell) => found(cell, span, 'inflected'))
  })
}

/** By word, how alike it and each of an index's meanings are. A question being typed repeats its words at every key. */
const likenesses = memoise((_: ColumnIndex) => new Map<string, Float64Array>())

function likenessTo(key: string, { index, lexicon }: Pick<Search, 'index' | 'lexicon'>): Float64Array {
  const known = likenesses(index)
  if (!known.has(key)) {
    if (known.size * index.meanings.length > keptLikenesses || known.size > keptWords) known.clear()
    const [own, root] = [lexicon.vector(key), key.slice(0, 4)]
    const strengths = new Float64Array(index.meanings.length)
    index.meanings.forEach(({ value, vector }, at) => {
      const sameRoot = key.length > 3 && value.keys.some((other) => other.startsWith(root))
      strengths[at] = Math.min(1, dot(own, vector) + (sameRoot ? 0.15 : 0))
    })
    known.set(key, strengths)
  }
  return known.get(key)!
}

/** Cells that mean something like a word which quotes nothing: "French" for France, "quit" for Resigned. */
function similarMatches({ words, index, lexicon }: Search, taken: (span: Span) => boolean): CellMatch[] {
  const free = words.flatMap((word, at) => {
    const open = isContent(word) && isAlphabetic(word) && !isPlace(word.key) && !taken({ first: at, last: at })
    return open
      ? [
          {
            at,
            key: word.key,
            isName: at > 0 && /^\p{Lu}/u.test(word.text),
            likeness: likenessTo(word.key, { index, lexicon }),
          },
        ]
      : []
  })
  const matches: CellMatch[] = []
  index.meanings.forEach(({ value }, place) => {
    let best: CellMatch | undefined
    for (const word of free) {
      const strength = word.likeness[place]!
      // A proper name that the data lacks is a missing value, unless it is plainly another form of one.
      const needed = Math.max(best?.strength ?? 0, isCategory(value.column) && !word.isName ? 0.15 : 0.55)
      if (strength > needed) best = found(value, { first: word.at, last: word.at }, 'similar', strength)
    }
    if (best) matches.push(best)
  })
  for (const code of index.codes) {
    const [key] = code.keys as [string]
    const word = free.find((each) => (key.length === 1 ? each.key.startsWith(key) : isAbbreviation(key, each.key)))
    if (word) matches.push(found(code, { first: word.at, last: word.at }, 'similar', key.length === 1 ? 0.25 : 0.55))
  }
  return matches.sort((a, b) => b.strength - a.strength).slice(0, similarsInAll)
}

export function isQuoted({ match }: Pick<CellMatch, 'match'>): boolean {
  return match === 'verbatim' || match === 'exact'
}

/** A small word such as "on" or "us" quotes the code ON or US only in the cell's own case, or where a value is due. */
export function isAccidental({ question, words }: Pick<Search, 'question' | 'words'>, match: CellMatch): boolean {
  const isSmall = match.first === match.last && words[match.first]!.key !== '' && !isContent(words[match.first]!)
  const isDue = ['is', 'was', 'the', 'of', 'in', 'to', '=', ':', '"', "'", '“'].includes(
    words[match.first - 1]?.text.toLowerCase() ?? '',
  )
  return (
    isSmall &&
    !isDue &&
    spanText(question, words, match) !== match.value &&
    !/^\p{Lu}{2}/u.test(words[match.first]!.text)
  )
}

/** The text cells that a question may mean, each by its closest kinds of match only. */
export function findCellMatches(search: Search, catalogue: Catalogue): CellMatch[] {
  const matches = wholeMatches(search, catalogue)
  const quotedWords = new Set(matches.filter(isQuoted).flatMap(indexesOf))
  const taken = (span: Span) => indexesOf(span).every((at) => quotedWords.has(at))
  matches.push(...wordMatches(search, taken), ...derivedMatches(search, taken), ...similarMatches(search, taken))
  matches.sort((a, b) => matchKinds.indexOf(a.match) - matchKinds.indexOf(b.match))

  const kept: CellMatch[] = []
  for (const match of matches) {
    const repeats = (other: CellMatch) =>
      other.column === match.column &&
      fold(other.value) === fold(match.value) &&
      (!isQuoted(match) || (other.first <= match.last && match.first <= other.last))
    if (!kept.some(repeats)) kept.push(match)
  }
  return kept
}
