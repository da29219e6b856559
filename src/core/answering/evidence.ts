import { isPlace } from '../linking/aliases.ts'
import { isQuoted } from '../linking/cells.ts'
import type { LinkedColumn, Linking, Mention } from '../linking/linking.ts'
import { indexesOf, isAlphabetic, isContent, overlap, type Span, type Word } from '../linking/words.ts'
import { isKind, type ScoredStep } from '../model/grammar/choices.ts'
import { consumedSpan, givenValues } from '../model/inputs.ts'
import type { Query } from '../query/query.ts'
import { isDate } from '../query/schema.ts'
import { isFamiliar, isGrammar, usageOf, type Usage } from './phrases.ts'
import { checkUnits, type UnitProblems } from './unit-checks.ts'

/** A cell that is so common a word in questions, such as Total, is often not meant as a value. */
const everydayUsage = 0.04
/** How closely a word must match a name to stand for it, and to be at all like it. */
export const [namingStrength, resemblingStrength] = [0.7, 0.35]

type CellMention = Extract<Mention, { kind: 'cell' }>

/** What the training questions show of words that name nothing in the data. */
export interface Wording {
  readonly usage: Usage
  /** By `wordKey`, the keywords that nearly always go with a word: `average` with "mean". */
  readonly cues: Readonly<Record<string, readonly string[]>>
}

export function wordKey({ key, text, full }: Word): string {
  return key ? full.toLowerCase() : text
}

/** How well a reading accounts for its question. */
export interface Evidence extends UnitProblems {
  /** Indexes of the words that are neither a value nor a name in the reading. */
  readonly open: readonly number[]
  /** Those of them that call for a keyword which the reading lacks. */
  readonly unmetCues: readonly number[]
  /** Indexes of the words that nothing in the reading explains. */
  readonly unexplained: readonly number[]
  /** Words that no question uses or that qualify the rows, where no guessed column could be what they mean. */
  readonly ignored: readonly number[]
  /** Numbers, dates, cells and proper names that the question gives and the reading leaves out. */
  readonly droppedValues: readonly Span[]
  /** Words that the reading uses as a value more than once. */
  readonly reusedValues: readonly Span[]
  /** Columns that the question names and the reading leaves out. */
  readonly droppedColumns: readonly LinkedColumn[]
  /** Columns that the reading uses with little sign of them in the question. */
  readonly guessedColumns: readonly LinkedColumn[]
  /** Cells that stand for other words than their own. */
  readonly substitutions: readonly CellMention[]
  readonly ambiguousDays: readonly Extract<Mention, { kind: 'period' }>[]
  /** A column that the reading uses, and another that the model thought nearly as fit. */
  readonly rivals: readonly (readonly [LinkedColumn, LinkedColumn])[]
}

/** A reading with its evidence. A declined question has no query. */
export interface Examined {
  readonly query?: Query
  readonly steps: readonly ScoredStep[]
  readonly evidence: Evidence
}

export function gatherEvidence(
  linking: Linking,
  { steps, query }: Omit<Examined, 'evidence'>,
  { usage, cues }: Wording,
): Evidence {
  const { words } = linking
  const picks = steps.map(({ picked }) => picked)
  const columns = [...new Set(picks.filter((item) => isKind(item, 'column')))]
  const cells = picks.filter((item) => isKind(item, 'cell'))
  const tables = linking.tables.filter(
    ({ table }) => table.name === query?.table || columns.some((used) => used.table === table),
  )
  const keys = linking.columns.filter(({ table, column }) =>
    table.links.some((link) => link.key === column.name && tables.some((used) => used.table.name === link.table)),
  )
  const spans = steps.flatMap((_, at) => consumedSpan(steps, at) ?? [])
  const consumed = new Set(spans.flatMap(indexesOf))
  const matchedWords = (least: number) =>
    new Set(
      [...columns, ...tables, ...keys].flatMap(({ named }) =>
        named.words.flatMap(({ word, strength }) => (strength >= least ? word : [])),
      ),
    )
  const [naming, resembling] = [matchedWords(namingStrength), matchedWords(resemblingStrength)]
  const isOpen = (at: number) => !consumed.has(at) && !naming.has(at)
  const isUnused = (span: Span) =>
    indexesOf(span)
      .filter((at) => words[at]!.key)
      .every(isOpen)

  const unexplained = [...words.keys()].filter((at) => {
    const word = words[at]!
    return isOpen(at) && !resembling.has(at) && isContent(word) && isAlphabetic(word) && !isFamiliar(usage, word.stem)
  })
  const isTelling = (mention: Mention) => {
    // In "the change from the previous month", the month is no filter.
    if (mention.kind === 'period' && picks.some((item) => item === 'change' || item === 'growth')) {
      return !['previous', 'prior'].includes(words[mention.first]!.key)
    }
    if (mention.kind === 'cell')
      return (
        !mention.column.column.flag && indexesOf(mention).some((at) => usageOf(usage, words[at]!.stem) < everydayUsage)
      )
    return mention.kind !== 'number' || mention.value > 2 || !!mention.unit || !isAlphabetic(words[mention.first]!)
  }
  const properNames = unexplained.filter(
    (at) =>
      isPlace(words[at]!.key) ||
      (at > 0 && /^\p{Lu}\p{Ll}/u.test(words[at]!.text) && !/[.?!]/.test(words[at - 1]!.text)),
  )
  const open = [...words.keys()].filter(isOpen)
  const hasTerm = picks.some((item) => isKind(item, 'term'))
  const cuesOf = (key: string) => (Object.hasOwn(cues, key) && !hasTerm && !linking.current ? cues[key]! : [])
  const guessedColumns = columns.filter((column) => {
    const dated =
      isDate(column.column) && !column.table.columns.some((other) => other !== column.column && isDate(other))
    return (
      !dated &&
      !column.roles.length &&
      column.named.words.every(({ strength }) => strength < resemblingStrength) &&
      !cells.some((cell) => cell.column === column)
    )
  })
  // In "our main customers" the word narrows the rows, however ordinary it is.
  const nouns = [...tables.flatMap(({ named }) => named.spans), ...cells]
  const isQualifier = (at: number) =>
    nouns.some(({ first }) => first === at + 1) &&
    /^(the|our|many|of|for|from|by)$/.test(words[at - 1]?.key ?? '') &&
    /^\p{L}{3,}(?<!est|ly)$/u.test(words[at]!.key) &&
    isContent(words[at]!) &&
    !isGrammar(usage, words[at]!.stem)
  const isIgnored = (at: number) => (unexplained.includes(at) && !usageOf(usage, words[at]!.stem)) || isQualifier(at)
  return {
    // The wording of follow-ups, such as "instead", is not in `usage`.
    ignored: guessedColumns.length || linking.current ? [] : open.filter(isIgnored),
    open,
    unmetCues: open.filter((at) =>
      cuesOf(wordKey(words[at]!)).some((keyword) => !picks.some((item) => item === keyword)),
    ),
    unexplained,
    droppedValues: [
      ...givenValues(linking).filter((mention) => isTelling(mention) && isUnused(mention)),
      ...properNames.map((at) => ({ first: at, last: at })),
    ],
    reusedValues: spans.filter((span, at) => spans.slice(0, at).some((other) => overlap(span, other))),
    droppedColumns: linking.columns.filter(({ named }) =>
      named.spans.some((span) => isUnused(span) && indexesOf(span).some((at) => isContent(words[at]!))),
    ),
    guessedColumns,
    substitutions: cells.filter((cell) => !isQuoted(cell) && cell.match !== 'inflected' && cell.match !== 'alias'),
    ...checkUnits(picks, words, open),
    ambiguousDays: picks
      .filter((item) => isKind(item, 'period'))
      .filter(({ period }) => period.kind === 'range' && period.ambiguous),
    rivals: steps.flatMap(({ picked, options, odds = [] }) => {
      const rival = options.find((item, at) => isKind(item, 'column') && !columns.includes(item) && odds[at]! > 0.15)
      return isKind(picked, 'column') && rival && isKind(rival, 'column') ? [[picked, rival] as const] : []
    }),
  }
}
