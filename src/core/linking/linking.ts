import type { Catalogue } from '../query/catalogue.ts'
import { hiddenColumnIn } from '../query/hidden.ts'
import { conditionsOf, leadingColumn, type ColumnRef, type Query } from '../query/query.ts'
import { aggregatesOf } from '../query/resolve.ts'
import { isDate, isNumeric, type Link, type Schema, type Table } from '../query/schema.ts'
import { exampleOf, type Meaning, type Term } from '../query/term.ts'
import { findCellMatches, isAccidental, isQuoted, type CellMatch, type MatchKind } from './cells.ts'
import { columnIndex, splitName, type IndexedColumn } from './column-index.ts'
import type { Lexicon } from './lexicon.ts'
import { nameMatcher, type NameMatch } from './names.ts'
import { findNumbers } from './numbers.ts'
import { holdsYears } from './period-condition.ts'
import { findPeriods, type Period } from './periods.ts'
import { unitAfter, type Unit } from './units.ts'
import { findPhrase, indexesOf, isContent, spanOf, splitWords, type Span, type Word } from './words.ts'

/** The most that the encoder reads, so that 500 columns cost about what 40 do. */
const limits = { tables: 6, columns: 40, cells: 40 }

export interface Asking {
  readonly question: string
  readonly catalogue: Catalogue
  /** `YYYY-MM-DD` */
  readonly today: string
  readonly terms?: readonly Term[]
  /** The query that the question, a follow-up, edits. */
  readonly current?: Query
  /** Follow WikiSQL's conventions and grammar. */
  readonly wikisqlStyle?: boolean
}

export interface LinkedTable {
  readonly kind: 'table'
  readonly table: Table
  readonly words: readonly Word[]
  readonly named: NameMatch
}

export const roles = ['shown', 'measured', 'filtered', 'sorted'] as const

export interface LinkedColumn extends IndexedColumn {
  readonly kind: 'column'
  readonly named: NameMatch
  /** What the current query does with it. */
  readonly roles: readonly (typeof roles)[number][]
}

export type Mention = Span &
  (
    | {
        readonly kind: 'cell'
        readonly column: LinkedColumn
        readonly value: string
        readonly match: MatchKind
        readonly strength: number
      }
    | { readonly kind: 'number'; readonly value: number; readonly percent: boolean; readonly unit?: Unit }
    | { readonly kind: 'period'; readonly period: Period }
    | { readonly kind: 'term'; readonly table: string; readonly meaning: Meaning }
  )

/** A question with the tables, columns and values that it may be about. */
export interface Linking extends Asking {
  readonly words: readonly Word[]
  readonly tables: readonly LinkedTable[]
  /** Table by table, in the sheets' order. */
  readonly columns: readonly LinkedColumn[]
  readonly mentions: readonly Mention[]
}

/** The shortest ways to look `to` up from `from`. A table reaches itself by no link. */
export function lookupPaths(schema: Schema, from: string, to: string): Link[][] {
  let paths: Link[][] = [[]]
  const end = (path: readonly Link[]) => path.at(-1)?.table ?? from
  for (let hops = 0; hops <= 3; hops++) {
    const arrived = paths.filter((path) => end(path) === to)
    if (arrived.length) return arrived
    paths = paths.flatMap((path) => schema.find(({ name }) => name === end(path))!.links.map((link) => [...path, link]))
  }
  return []
}

export function isColumn({ table, column }: IndexedColumn, from: string, { name, via }: ColumnRef): boolean {
  return column.name === name && table.name === (via?.at(-1)?.table ?? from)
}

function rolesOf(column: IndexedColumn, query?: Query): LinkedColumn['roles'] {
  if (!query) return []
  const fields = {
    shown: query.fields,
    measured: query.measures.flatMap(aggregatesOf).flatMap(({ field }) => field ?? []),
    filtered: conditionsOf(query.where).map(({ field }) => field),
    sorted: query.sort.flatMap(({ by }) => (by.kind === 'column' ? [by] : [])),
  }
  return roles.filter((role) => fields[role].some((field) => isColumn(column, query.table, leadingColumn(field))))
}

function best<Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] {
  if (items.length <= count) return [...items]
  const ranked = items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)
  const kept = new Set(ranked.slice(0, count).map(({ item }) => item))
  return items.filter((item) => kept.has(item))
}

/** Keeps the tables and columns with the most evidence. Dates, amounts and names are often meant without being named. */
function shortlist(all: Pick<Linking, 'tables' | 'columns' | 'mentions' | 'words' | 'current'>) {
  const dated = all.mentions.some(({ kind }) => kind === 'period')
  const quotes = new Map<LinkedColumn, number>()
  for (const mention of all.mentions) {
    if (mention.kind !== 'cell' || !indexesOf(mention).some((at) => isContent(all.words[at]!))) continue
    quotes.set(
      mention.column,
      Math.max(quotes.get(mention.column) ?? 0, isQuoted(mention) ? 1.2 : 0.7 * mention.strength),
    )
  }
  const evidence = (linked: LinkedColumn) => linked.named.coverage + (quotes.get(linked) ?? 0) + 2 * linked.roles.length
  const byTable = Map.groupBy(all.columns, ({ table }) => table)
  const own = new Map(
    all.tables.map(({ table, named }) => {
      const [first = 0, second = 0] = (byTable.get(table) ?? []).map(evidence).sort((a, b) => b - a)
      return [table.name, 1.5 * named.coverage + first + second / 2 + (table.name === all.current?.table ? 10 : 0)]
    }),
  )
  const standing = (table: Table) =>
    own.get(table.name)! + 0.3 * Math.max(0, ...table.links.map((link) => own.get(link.table)!))
  const tables = best(all.tables, limits.tables, ({ table }) => standing(table))
  const top = Math.max(0.01, ...tables.map(({ table }) => standing(table)))
  // In a wide table, a column with the same value in every row is noise, unless the question asks for it.
  const isInert = (linked: LinkedColumn) => {
    const { table, column, named } = linked
    const isConstant =
      column.distinctCount === 1 && !column.blankCount && table.rowCount >= 100 && table.columns.length > 12
    const isAskedFor =
      named.spans.length ||
      quotes.has(linked) ||
      linked.roles.length ||
      (dated && (isDate(column) || holdsYears(column)))
    return isConstant && !isAskedFor
  }
  const columns = best(
    tables.flatMap(({ table }) => byTable.get(table) ?? []).filter((linked) => !isInert(linked)),
    limits.columns,
    (linked) => {
      const { table, column, words } = linked
      const timely = isDate(column) || holdsYears(column) ? (dated ? 0.8 : 0.3) : 0
      const label = words.some(({ key }) => key === 'name' || key === 'title') ? 0.3 : 0
      const amount = isNumeric(column) && words.at(-1)!.key !== 'id' ? 0.25 : 0
      return evidence(linked) + timely + label + amount + (0.8 * standing(table)) / top
    },
  )
  return { tables, columns }
}

/** Finds which tables, columns, cells, numbers, dates and terms a question mentions. */
export function link(asking: Asking, lexicon: Lexicon): Linking {
  const { question, catalogue, today, terms = [], current } = asking
  const words = splitWords(question)
  const index = columnIndex(catalogue, lexicon)
  const matchName = nameMatcher(words, lexicon)
  const everyTable = catalogue.schema.map((table) => {
    const name = splitName(table.name)
    return { kind: 'table', table, words: name, named: matchName(name) } as const
  })
  // A question that names only tables which a term's table cannot reach is not about that table.
  const namedTables = everyTable.filter(({ named }) => named.spans.length).map(({ table }) => table.name)
  const applies = ({ table }: Term) =>
    !namedTables.length ||
    namedTables.some(
      (name) => lookupPaths(catalogue.schema, table, name).length || lookupPaths(catalogue.schema, name, table).length,
    )
  const said = terms
    .filter(applies)
    .flatMap((term) => findPhrase(words, splitWords(term.phrase)).map((span) => ({ ...span, ...term })))
    .filter((term) => !hiddenColumnIn(exampleOf(term), catalogue.schema))
  const about = ({ table, column }: IndexedColumn) =>
    said.filter((term) => term.table === table.name && 'column' in term.meaning && term.meaning.column === column.name)

  const linked = new Map<IndexedColumn, LinkedColumn>()
  const cells: CellMatch[] = []
  for (const column of index.columns) {
    let named = matchName(column.words)
    for (const { first, last, meaning } of about(column)) {
      if (meaning.kind === 'value')
        cells.push({ first, last, column, value: meaning.value, match: 'verbatim', strength: 1 })
      else {
        const same = indexesOf({ first, last }).map(
          (word) => ({ word, nameWord: 0, kind: 'same', strength: 1 }) as const,
        )
        named = { words: [...named.words, ...same], spans: [...named.spans, { first, last }], coverage: 1 }
      }
    }
    linked.set(column, { ...column, kind: 'column', named, roles: rolesOf(column, current) })
  }
  const search = { question, words, index, lexicon }
  cells.push(
    ...findCellMatches(search, catalogue).filter((match) => asking.wikisqlStyle || !isAccidental(search, match)),
  )

  const mentions: Mention[] = [
    ...cells.map((cell) => ({ ...cell, kind: 'cell', column: linked.get(cell.column)! }) as const),
    ...findNumbers(question).map((number) => {
      return {
        ...spanOf(words, number),
        kind: 'number',
        value: number.value,
        percent: number.percent ?? false,
        unit: asking.wikisqlStyle ? undefined : unitAfter(words, spanOf(words, number)),
      } as const
    }),
    ...(asking.wikisqlStyle ? [] : findPeriods(question, today)).map((period) => {
      return { ...spanOf(words, period), kind: 'period', period } as const
    }),
    ...said.flatMap(({ first, last, table, meaning }): Mention[] => {
      if (meaning.kind === 'limit') return [{ first, last, kind: 'number', value: meaning.count, percent: false }]
      return 'column' in meaning ? [] : [{ first, last, kind: 'term', table, meaning }]
    }),
  ]
  const { tables, columns } = shortlist({ tables: everyTable, columns: [...linked.values()], mentions, words, current })
  const keptCells = mentions.filter((mention) => mention.kind === 'cell' && columns.includes(mention.column))
  const others = mentions.filter(({ kind }) => kind !== 'cell')
  return { ...asking, words, tables, columns, mentions: [...keptCells.slice(0, limits.cells), ...others] }
}
