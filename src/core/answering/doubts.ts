import type { LinkedColumn, Linking } from '../linking/linking.ts'
import { overlap, spanText, type Span } from '../linking/words.ts'
import type { Evidence, Examined } from './evidence.ts'
import { findShortfalls } from './shortfalls.ts'

const list = new Intl.ListFormat('en-GB')
const longDay = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })

function quoted(texts: readonly string[]): string {
  return list.format([...new Set(texts)].map((text) => `“${text}”`))
}

function sentenceIf(parts: readonly unknown[], sentence: string): string[] {
  return parts.length ? [sentence] : []
}

function isDropped({ droppedValues }: Evidence, word: number): boolean {
  return droppedValues.some(({ first, last }) => first <= word && word <= last)
}

/** Initials in capitals are no swap: "NY" is meant as New York. */
export function swappedCells({ question, words }: Linking, { substitutions }: Evidence): Evidence['substitutions'] {
  return substitutions.filter((cell) => cell.match !== 'initials' || /\p{Ll}/u.test(spanText(question, words, cell)))
}

/** Doubts that make an answer unsure whatever its confidence: a value is never swapped or dropped silently. */
export function firmDoubts(linking: Linking, reading: Examined): string[] {
  const { question, words } = linking
  const { evidence } = reading
  const shortfalls = findShortfalls(linking, reading)
  const fallsShort = (at: number) => shortfalls.some((span) => overlap(span, { first: at, last: at }))
  const said = (span: Span) => spanText(question, words, span)
  const ignored = evidence.ignored.filter((at) => !isDropped(evidence, at) && !fallsShort(at))
  const swaps = swappedCells(linking, evidence)
  return [
    ...shortfalls.map(({ doubt }) => doubt),
    ...swaps.map((cell) => `“${said(cell)}” was read as “${cell.value}” in ${cell.column.column.name}.`),
    ...sentenceIf(
      ignored,
      `Nothing in the data matches ${quoted(ignored.map((at) => words[at]!.text))}, so the answer ignores it.`,
    ),
    ...evidence.otherUnits.map(
      ([{ column }, unit]) => `The question speaks of ${unit.name}, but the answer is in the unit of ${column.name}.`,
    ),
    ...evidence.unstatedUnits.map(
      ([{ column }, hours]) =>
        `${column.name} does not name its unit. “${said(hours)}” was compared with it as if it held hours.`,
    ),
    ...evidence.ambiguousDays.flatMap((day) =>
      day.period.kind === 'range'
        ? `“${said(day)}” could be day first or month first. It was read as ${longDay.format(new Date(day.period.from))}.`
        : [],
    ),
    ...sentenceIf(
      evidence.droppedValues,
      `The answer does not use ${quoted(evidence.droppedValues.map(said))}. Add a filter if it should.`,
    ),
  ]
}

/** What else is behind a low confidence. */
export function softDoubts({ words, tables }: Linking, evidence: Evidence): string[] {
  const name = ({ table, column }: LinkedColumn) => (tables.length > 1 ? `${column.name} (${table.name})` : column.name)
  const unexplained = evidence.unexplained.filter((at) => !isDropped(evidence, at) && !evidence.ignored.includes(at))
  const guessed = evidence.guessedColumns.filter((column) => !evidence.rivals.some(([used]) => used === column))
  return [
    ...sentenceIf(unexplained, `Nothing in the data matches ${quoted(unexplained.map((at) => words[at]!.text))}.`),
    ...sentenceIf(
      evidence.unmetCues,
      `The answer may not do what ${quoted(evidence.unmetCues.map((at) => words[at]!.text))} asks.`,
    ),
    ...evidence.rivals.map(
      ([used, other]) => `${name(used)} and ${name(other)} both fit. The answer uses ${name(used)}.`,
    ),
    ...sentenceIf(guessed, `The answer uses ${list.format(guessed.map(name))}, which the question does not name.`),
    ...sentenceIf(
      evidence.droppedColumns,
      `The answer does not use ${list.format(evidence.droppedColumns.map(name))}.`,
    ),
  ]
}

export function declineReason({ words }: Linking, { unexplained }: Evidence): string {
  const cause = unexplained.length
    ? ` Nothing in them matches ${quoted(unexplained.map((at) => words[at]!.text))}.`
    : ''
  return `The sheets cannot answer this.${cause} Ask for rows, totals or rankings, using the names of the columns.`
}

export function guessDoubt(phrase: string, isUsed: boolean): string {
  const cause = `Nothing in the data matches “${phrase}”`
  return isUsed
    ? `${cause}, so its meaning here is a guess. Mark the answer to teach it.`
    : `${cause}, so the answer ignores it. If it stands for a filter, add that filter and mark the answer correct.`
}
