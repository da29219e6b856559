import { join } from 'node:path'
import { columnRef, wholeRows, type Query } from '../../core/query/query.ts'
import type { Cell, Value } from '../../core/query/schema.ts'
import type { Example } from '../example.ts'
import { memoryCatalogue, type MemoryTable } from '../memory-catalogue.ts'
import { goldToday } from './gold-sql.ts'
import { readJsonLines } from './json-lines.ts'

export const wikisqlFunctions = [undefined, 'max', 'min', 'count', 'sum', 'average'] as const
export const wikisqlComparators = ['=', '>', '<'] as const

/** A query in WikiSQL's own format, which names columns, functions and comparators by index. */
export interface WikisqlQuery {
  readonly sel: number
  readonly agg: number
  readonly conds: readonly (readonly [column: number, comparator: number, value: Value])[]
}

export interface WikisqlRecord {
  readonly question: string
  readonly sql: WikisqlQuery
  readonly table: MemoryTable
}

interface StoredTable {
  id: string
  header: string[]
  types: string[]
  rows: Value[][]
}

/** As WikiSQL's scorer reads a number: the first one in the text. */
function toNumber(value: Value): number | null {
  const digits = /[-+]?(\d*\.\d+|\d+)(e[-+]?\d+)?/.exec(String(value).replaceAll(',', ''))
  return digits && Number(digits[0])
}

function toTable({ header, types, rows }: StoredTable): MemoryTable {
  const columns = header.map((title, at) => {
    const repeats = header.slice(0, at).filter((other) => other.toLowerCase() === title.toLowerCase()).length
    const name = repeats ? `${title} (${repeats + 1})` : title
    if (types[at] !== 'real') return { name, type: 'text', cells: rows.map((row) => String(row[at])) } as const
    const cells: Cell[] = rows.map((row) => toNumber(row[at]!))
    return { name, type: cells.every((cell) => Number.isInteger(cell ?? 0)) ? 'integer' : 'decimal', cells } as const
  })
  return { name: 'table', columns }
}

export function loadWikisql(folder: string, split: string): WikisqlRecord[] {
  const tables = new Map(
    readJsonLines<StoredTable>(join(folder, `${split}.tables.jsonl`)).map((table) => [table.id, toTable(table)]),
  )
  const lines = readJsonLines<{ question: string; table_id: string; sql: WikisqlQuery }>(join(folder, `${split}.jsonl`))
  return lines.map(({ question, table_id: id, sql }) => ({ question, sql, table: tables.get(id)! }))
}

export function fromWikisql({ sel, agg, conds }: WikisqlQuery, { name, columns }: MemoryTable): Query {
  const field = columnRef(columns[sel]!.name)
  const aggregate = wikisqlFunctions[agg]
  return {
    ...wholeRows(name),
    ...(aggregate ? { measures: [{ kind: 'aggregate', function: aggregate, field }] } : { fields: [field] }),
    where: conds.map(([column, comparator, value]) => ({
      kind: 'compare',
      field: columnRef(columns[column]!.name),
      comparator: wikisqlComparators[comparator]!,
      value: columns[column]!.type === 'text' ? String(value) : (toNumber(value) ?? String(value)),
    })),
  }
}

export function wikisqlExample({ question, sql, table }: WikisqlRecord, wikisqlStyle: boolean): Example {
  return {
    question,
    catalogue: memoryCatalogue([table]),
    today: goldToday,
    query: fromWikisql(sql, table),
    wikisqlStyle,
  }
}

/** Whether a record's label is one that the product would give too, so that it can be taught without the style flag. */
export function isPlainlyLabelled({ question, sql, table }: WikisqlRecord): boolean {
  const cues = [undefined, /highest|largest|maximum/i, /lowest|smallest|minimum/i, undefined, /\bsum\b/i, /average/i]
  const anyCue = /how m|total|number|count|sum\b|average|[a-z]{2}est\b|most|least|m(ax|in)imum|amount|first|last/i
  const cue = cues[sql.agg]
  if (sql.agg === 0) return sql.conds.length > 0 && !anyCue.test(question)
  return !!cue?.test(question) && !/^(which|who)/i.test(question) && !/year|date/i.test(table.columns[sql.sel]!.name)
}
