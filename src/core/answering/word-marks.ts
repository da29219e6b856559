import { isQuoted } from '../linking/cells.ts'
import type { LinkedColumn, LinkedTable, Linking, Mention } from '../linking/linking.ts'
import { indexesOf, isContent, type Span, type Word } from '../linking/words.ts'
import { isKind, type Keyword, type Step } from '../model/grammar/choices.ts'
import { consumedSpan } from '../model/inputs.ts'
import { datePartLabels } from '../query/labels.ts'
import { describeMeaning, functionLabels } from '../query/term-editing.ts'
import { swappedCells } from './doubts.ts'
import { namingStrength, resemblingStrength, wordKey, type Evidence, type Examined, type Wording } from './evidence.ts'
import type { WordMark } from './proposal.ts'
import { findShortfalls } from './shortfalls.ts'

type Verdict = Omit<WordMark, 'start' | 'end'>
type Claim = readonly [Span, Verdict]
type Named = LinkedColumn | LinkedTable

export const unknownWord: Verdict = { kind: 'unknown', note: 'Nothing in your sheets matches this.' }

const list = new Intl.ListFormat('en-GB', { type: 'disjunction' })
const keywordLabels: Partial<Record<Keyword, string>> = {
  ...functionLabels,
  ...Object.fromEntries(Object.entries(datePartLabels).map(([part, label]) => [part, `the ${label} of a date`])),
  ascending: 'lowest first',
  descending: 'highest first',
  limit: 'keeping only the first rows',
  share: 'a share of the whole',
  portion: 'a percentage',
  running: 'a running total',
  change: 'the change from the period before',
  growth: 'the percentage change from the period before',
  between: 'a range',
  blank: 'a blank cell',
  '>': 'is above',
  '<': 'is below',
  '>=': 'is at least',
  '<=': 'is at most',
}

const single = (at: number): Span => ({ first: at, last: at })
const matched = (meaning: string, isWhole = false): Verdict => ({
  kind: 'matched',
  note: `Read as ${meaning}.`,
  isWhole,
})
const doubtful = (note: string): Verdict => ({ kind: 'doubtful', note })

function describe(item: Named | Mention, { tables, catalogue }: Linking): string {
  switch (item.kind) {
    case 'table':
      return `the sheet ${item.table.name}`
    case 'column':
      return `the column ${item.column.name}${tables.length > 1 ? ` of ${item.table.name}` : ''}`
    case 'cell':
      return `the value “${item.value}” of ${item.column.column.name}`
    case 'number':
      return `the number ${item.value}${item.percent ? '%' : ''}`
    case 'period':
      if (item.period.kind !== 'range') return 'a period'
      return item.period.from === item.period.to ? item.period.from : `${item.period.from} to ${item.period.to}`
    case 'term':
      return describeMeaning(item, catalogue.schema)
  }
}

/** The cells, numbers, dates, terms and copied words that the reading took as values. */
function valueClaims(linking: Linking, steps: readonly Step[], evidence: Evidence): Claim[] {
  const doubted: readonly Mention[] = [...swappedCells(linking, evidence), ...evidence.ambiguousDays]
  return steps.flatMap(({ picked }, at): Claim[] => {
    const span = consumedSpan(steps, at)
    if (!span) return []
    if (typeof picked !== 'object' || !('first' in picked)) {
      const isPattern = ['contains', 'starts', 'ends'].includes(String(steps[at - 2]?.picked))
      return [[span, isPattern ? matched('text to look for') : doubtful('Read as a value, but no cell has it.')]]
    }
    const meaning = describe(picked, linking)
    if (doubted.includes(picked)) return [[span, doubtful(`Taken to mean ${meaning}.`)]]
    return [[span, matched(meaning, picked.kind === 'cell' ? isQuoted(picked) : picked.kind !== 'number')]]
  })
}

/** The words that name the columns and sheets in `used`: whole names first, then the closest words. */
function nameClaims(linking: Linking, used: readonly Named[], { rivals }: Evidence, isConfident: boolean): Claim[] {
  function verdict(item: Named, strength: number, isWhole: boolean): Verdict {
    const meaning = describe(item, linking)
    const rival = rivals.find(([column]) => column === item)?.[1]
    if (isConfident) return matched(meaning, isWhole)
    if (rival) return doubtful(`Taken to mean ${meaning}, but ${describe(rival, linking)} fits too.`)
    return strength < namingStrength ? doubtful(`Taken to mean ${meaning}.`) : matched(meaning, isWhole)
  }
  const wholes = used
    .flatMap((item) => item.named.spans.map((span): Claim => [span, verdict(item, 1, true)]))
    .sort(([a], [b]) => b.last - b.first - (a.last - a.first))
  const parts = used
    .flatMap((item) => item.named.words.map((match) => ({ item, ...match })))
    .filter(({ word, strength }) => strength >= resemblingStrength && isContent(linking.words[word]!))
    .sort((a, b) => b.strength - a.strength)
  return [...wholes, ...parts.map(({ item, word, strength }): Claim => [single(word), verdict(item, strength, false)])]
}

/** With no reading, the words that the sheets do have. */
function recognisedClaims(linking: Linking): Claim[] {
  const known = (item: Named | Mention): Verdict => ({ kind: 'matched', note: `Matches ${describe(item, linking)}.` })
  return [
    ...linking.mentions.flatMap((item): Claim[] =>
      item.kind !== 'cell' || isQuoted(item) ? [[item, known(item)]] : [],
    ),
    ...[...linking.columns, ...linking.tables].flatMap((item) =>
      item.named.spans.map((span): Claim => [span, known(item)]),
    ),
  ]
}

/** What the reading leaves out or only guesses at, and the words that say what to work out. */
function remainingClaims(linking: Linking, steps: readonly Step[], evidence: Evidence, { cues }: Wording): Claim[] {
  const { words } = linking
  const guessed = list.format(evidence.guessedColumns.map((column) => describe(column, linking)))
  return [
    ...evidence.droppedValues.map((span): Claim => [
      span,
      'kind' in span ? doubtful('The answer does not use this value.') : unknownWord,
    ]),
    ...evidence.droppedColumns.flatMap((column) =>
      column.named.spans.map((span): Claim => [
        span,
        doubtful(`The answer does not use ${describe(column, linking)}.`),
      ]),
    ),
    ...evidence.unexplained.map((at): Claim => [single(at), guessed ? doubtful(`Perhaps ${guessed}.`) : unknownWord]),
    ...evidence.ignored.map((at): Claim => [single(at), unknownWord]),
    ...evidence.unmetCues.map((at): Claim => [single(at), doubtful('The answer may not do what this asks.')]),
    ...evidence.open.flatMap((at): Claim[] => {
      const key = wordKey(words[at]!)
      const keywords = Object.hasOwn(cues, key) ? [key, ...cues[key]!] : [key]
      const label = keywords
        .filter((keyword) => steps.some(({ picked }) => picked === keyword))
        .map((keyword) => keywordLabels[keyword as Keyword])
        .find(Boolean)
      return label ? [[single(at), matched(label, Object.hasOwn(datePartLabels, key))]] : []
    }),
  ]
}

/** Each word goes to the first claim on it. Unknown words in a row make one phrase. */
function toMarks(words: readonly Word[], claims: readonly Claim[]): WordMark[] {
  const taken = new Set<number>()
  const granted = claims.filter(([span]) => {
    const indexes = indexesOf(span)
    return !indexes.some((at) => taken.has(at)) && indexes.every((at) => taken.add(at))
  })
  const marks: WordMark[] = []
  granted
    .sort(([a], [b]) => a.first - b.first)
    .forEach(([{ first, last }, verdict], at) => {
      const [spanBefore, before] = granted[at - 1] ?? []
      const continues = spanBefore?.last === first - 1 && before!.note === verdict.note
      marks.push({ ...verdict, start: continues ? marks.pop()!.start : words[first]!.start, end: words[last]!.end })
    })
  return marks
}

/** What a reading made of each word. A declined question has no steps. */
export function markWords(linking: Linking, reading: Examined, wording: Wording, isConfident: boolean): WordMark[] {
  const { steps, evidence } = reading
  if (!steps.length) {
    const unknown = evidence.unexplained.map((at): Claim => [single(at), unknownWord])
    return toMarks(linking.words, [...recognisedClaims(linking), ...unknown])
  }
  const columns = steps.flatMap(({ picked }) => (isKind(picked, 'column') ? [picked] : []))
  const tables = linking.tables.filter(
    (linked) => steps[0]!.picked === linked || columns.some(({ table }) => table === linked.table),
  )
  return toMarks(linking.words, [
    ...findShortfalls(linking, reading).map((span): Claim => [span, doubtful(span.doubt)]),
    ...valueClaims(linking, steps, evidence),
    ...nameClaims(linking, [...columns, ...tables], evidence, isConfident),
    ...remainingClaims(linking, steps, evidence, wording),
  ])
}

/** Puts one verdict in the place of the marks on a phrase. */
export function withDoubt(
  marks: readonly WordMark[],
  words: readonly Word[],
  span: Span,
  verdict: Verdict,
): WordMark[] {
  const [start, end] = [words[span.first]!.start, words[span.last]!.end]
  return [
    ...marks.filter((mark) => mark.end <= start),
    { ...verdict, start, end },
    ...marks.filter((mark) => mark.start >= end),
  ]
}

/** No word is in doubt once the analyst has confirmed the answer. */
export function confirmed(mark: WordMark): WordMark {
  return mark.kind === 'matched'
    ? mark
    : { ...mark, kind: 'matched', note: 'Read as in the answer that you marked correct.' }
}

/** Moves marks from the question that was read, which is trimmed and composed, to the text that was typed. */
export function inTypedText(marks: readonly WordMark[], text: string): WordMark[] {
  const indent = text.length - text.trimStart().length
  const typed = text.slice(indent)
  const offsets =
    typed === typed.normalize('NFC')
      ? undefined
      : Array.from(new Intl.Segmenter().segment(typed)).flatMap(({ segment, index }) =>
          Array<number>(segment.normalize('NFC').length).fill(index),
        )
  const moved = (offset: number) => indent + (offsets ? (offsets[offset] ?? typed.length) : offset)
  return marks.map((mark) => ({ ...mark, start: moved(mark.start), end: moved(mark.end) }))
}
