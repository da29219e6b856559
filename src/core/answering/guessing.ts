import { crc32 } from 'node:zlib'
import { isKey } from '../linking/column-index.ts'
import type { LinkedColumn, Linking } from '../linking/linking.ts'
import type { Span } from '../linking/words.ts'
import type { Candidate } from '../model/beam.ts'
import { isKind } from '../model/grammar/choices.ts'
import { columnRef, type AggregateFunction, type Query } from '../query/query.ts'
import { isNumeric, type Column, type Table } from '../query/schema.ts'
import { usesMeaning, type Meaning } from '../query/term.ts'
import type { TrackRecord } from './history.ts'

const likelyFunctions: readonly AggregateFunction[] = ['max', 'median', 'min', 'average', 'sum']
const likelyCounts = [5, 3, 4, 10, 6, 7, 8, 2, 12, 20]
/** Different questions try different meanings from among this many of the likeliest, so that marks find one sooner. */
const triedAtOnce = 3

function measure(name: AggregateFunction, { name: column }: Column): Meaning {
  return { kind: 'measure', measure: { kind: 'aggregate', function: name, field: columnRef(column) } }
}

/** The meanings that an unknown phrase could have, by the part that it would play in a question, the likeliest first. */
export function possibleMeanings({ columns, mentions }: Linking, table: Table) {
  const isQuoted = (linked: LinkedColumn) =>
    mentions.some((mention) => mention.kind === 'cell' && mention.column === linked && mention.strength === 1)
  const own = columns.filter((linked) => linked.table === table && linked.column.distinctCount > 1)
  const ranked = (among: readonly LinkedColumn[], prior: (linked: LinkedColumn) => number) =>
    among.toSorted((a, b) => b.named.coverage + prior(b) - a.named.coverage - prior(a)).map(({ column }) => column)
  const unnamed = own.filter((linked) => linked.named.coverage < 0.7 && !isQuoted(linked))
  // An amount takes many values. A label takes few, and each of them in many rows.
  const amounts = ranked(
    unnamed.filter((linked) => isNumeric(linked.column) && !isKey(linked)),
    ({ column }) => Math.log10(column.distinctCount) / 5,
  )
  const repeating = unnamed.filter(({ column }) => column.distinctCount < table.rowCount)
  const labels = ranked(
    repeating.filter(({ column }) => column.type === 'text'),
    ({ column }) => -Math.log10(column.distinctCount) / 10 - (column.flag || column.blankCount ? 0.3 : 0),
  )
  const keys = repeating.filter(isKey).map(({ column }) => column)
  const asColumn = ({ name }: Column): Meaning => ({ kind: 'column', column: name })
  return {
    amount: amounts.map(asColumn),
    label: [...labels, ...keys].map(asColumn),
    measure: [
      ...keys.map((column) => measure('distinctCount', column)),
      ...amounts.flatMap((column) => [measure('sum', column), measure('average', column)]),
      ...labels.map((column) => measure('distinctCount', column)),
      ...amounts.map((column) => measure('max', column)),
    ],
    function: likelyFunctions.map((name): Meaning => ({ kind: 'function', function: name })),
    limit: likelyCounts.map((count): Meaning => ({ kind: 'limit', count })),
    // There are too many filters to guess one. This stands for them all, and filters nothing.
    filters: [{ kind: 'filters', filters: [] } satisfies Meaning],
  }
}

/** One guess for each part that the phrase could play, from the meanings that have fared best. */
export function guessMeanings(linking: Linking, table: Table, { right, wrong }: TrackRecord): Meaning[] {
  const uses = (queries: readonly Query[], meaning: Meaning) =>
    queries.filter((query) => query.table === table.name && usesMeaning(query, meaning)).length
  return Object.values(possibleMeanings(linking, table)).flatMap((meanings) => {
    const failures = meanings.map((meaning) => uses(wrong, meaning) - 2 * uses(right, meaning))
    const open = meanings.filter((_, at) => failures[at] === Math.min(...failures)).slice(0, triedAtOnce)
    return open[crc32(linking.question) % open.length] ?? []
  })
}

/** Where the model refuses outright, its odds for the tables are noise, and the names in the question decide. */
export function likeliestTable({ steps: [first] }: Candidate): Table {
  const tables = first!.options.filter((item) => isKind(item, 'table'))
  const score = (item: (typeof tables)[number]) =>
    first!.odds[first!.options.indexOf(item)]! + 1e-3 * item.named.coverage
  return tables.sort((a, b) => score(b) - score(a))[0]!.table
}

/** An opening word before "the" or "all" is an order, such as "delete" or "email", and no name for anything. */
export function isCommand({ words }: Linking, { first, last }: Span): boolean {
  return first === 0 && ['the', 'all', 'every', 'my', 'our'].includes(words[last + 1]?.key ?? '')
}

function takes({ steps }: Candidate, span: Span, meaning: Meaning): boolean {
  return steps.some(({ picked }) => {
    if (isKind(picked, 'column')) return meaning.kind === 'column' && picked.column.name === meaning.column
    if (isKind(picked, 'number')) return meaning.kind === 'limit' && picked.first === span.first
    return isKind(picked, 'term') && picked.meaning === meaning
  })
}

/** Given all the guesses at once, the one that the model's readings take up most. */
export function preferredGuess(
  guesses: readonly Meaning[],
  span: Span,
  candidates: readonly Candidate[],
): Meaning | undefined {
  const votes = guesses.map((guess) =>
    candidates.reduce((sum, candidate) => sum + (takes(candidate, span, guess) ? candidate.probability : 0), 0),
  )
  return Math.max(...votes) > 0.05 ? guesses[votes.indexOf(Math.max(...votes))] : undefined
}
