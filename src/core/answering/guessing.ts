import { crc32 } from 'node:zlib'
import { isCategory, isIdentifier } from '../linking/column-index.ts'
import type { Linking } from '../linking/linking.ts'
import { columnRef, type AggregateFunction } from '../query/query.ts'
import { isNumeric, type Column, type Table } from '../query/schema.ts'
import type { Meaning, Term } from '../query/term.ts'

const likelyFunctions: readonly AggregateFunction[] = ['max', 'median', 'min', 'average', 'sum']
const likelyCounts = [5, 3, 4, 10, 6, 7, 8, 2, 12, 20]
/** Different questions try different meanings from among this many of the likeliest, so that marks find one sooner. */
const triedAtOnce = 3

function measure(name: AggregateFunction, { name: column }: Column): Meaning {
  return { kind: 'measure', measure: { kind: 'aggregate', function: name, field: columnRef(column) } }
}

/** The meanings that an unknown phrase could have, by the part that it would play in a question, the likeliest first. */
export function possibleMeanings({ columns, mentions }: Linking, table: Table) {
  const unmentioned = columns
    .filter((linked) => linked.table === table && linked.column.distinctCount > 1 && linked.named.coverage < 0.7)
    .filter(
      (linked) =>
        !mentions.some((mention) => mention.kind === 'cell' && mention.column === linked && mention.strength === 1),
    )
  const ranked = (
    keep: (linked: (typeof columns)[number]) => boolean,
    bonus: (linked: (typeof columns)[number]) => number,
  ) =>
    unmentioned
      .filter(keep)
      .toSorted((a, b) => b.named.coverage + bonus(b) - a.named.coverage - bonus(a))
      .map(({ column }) => column)
  const amounts = ranked(
    (linked) => isNumeric(linked.column) && !isIdentifier(linked),
    ({ column }) => Math.log10(column.distinctCount) / 10,
  )
  const labels = ranked(
    (linked) => linked.column.type === 'text' || isIdentifier(linked),
    (linked) =>
      (isCategory(linked) ? 0.1 : 0) -
      (linked.column.distinctCount === table.rowCount ? 1 : 0) -
      (linked.column.flag ? 0.2 : 0),
  )
  const asColumn = ({ name }: Column): Meaning => ({ kind: 'column', column: name })
  return {
    amount: amounts.map(asColumn),
    label: labels.map(asColumn),
    measure: [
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

/** One guess for each part that the phrase could play. The model then picks the one that fits the question. */
export function guessTerms(
  linking: Linking,
  table: Table,
  phrase: string,
  isRuledOut: (meaning: Meaning) => boolean,
): Term[] {
  return Object.values(possibleMeanings(linking, table)).flatMap((meanings) => {
    const open = meanings.filter((meaning) => meaning.kind === 'filters' || !isRuledOut(meaning)).slice(0, triedAtOnce)
    return open.length ? { phrase, table: table.name, meaning: open[crc32(linking.question) % open.length]! } : []
  })
}
