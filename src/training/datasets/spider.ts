import Database from 'better-sqlite3'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDay } from '../../core/query/calendar.ts'
import { queryColumns } from '../../core/query/resolve.ts'
import type { Cell, Link } from '../../core/query/schema.ts'
import { quoteName, quoteValue } from '../../core/query/sql-text.ts'
import { fold } from '../../core/query/text.ts'
import type { Example } from '../example.ts'
import { memoryCatalogue, type MemoryColumn, type MemoryTable } from '../memory-catalogue.ts'
import { goldToday, labelFromGold } from './gold-sql.ts'
import { readJsonLines } from './json-lines.ts'

interface SpiderQuestion {
  db_id: string
  question: string
  synonymQuestion: string
  query: string
}

interface SpiderSchema {
  db_id: string
  table_names_original: string[]
  column_names_original: [table: number, name: string][]
  column_types: string[]
  foreign_keys: [key: number, target: number][]
}

const sampledRowCount = 200

/** Spider writes text in either kind of quotes, and never quotes a name. */
const quotedText = /'[^']*'|"[^"]*"/g

function toCell(stored: unknown): Cell {
  if (typeof stored === 'number') return stored
  const text = typeof stored === 'string' ? stored.trim() : ''
  return text === '' || /^null$/i.test(text) ? null : text
}

/** Spider stores many numbers as text, so the cells decide the type. Only an empty column takes the declared one. */
function toColumn(name: string, cells: readonly Cell[], declared: string): MemoryColumn {
  const filled = cells.filter((cell) => cell !== null)
  const convert = (change: (text: string) => Cell) => cells.map((cell) => (cell === null ? null : change(String(cell))))
  if (!filled.length)
    return { name, cells, type: declared === 'number' ? 'integer' : declared === 'time' ? 'date' : 'text' }
  if (filled.every((cell) => typeof cell === 'number' || /^-?(0|[1-9]\d*)(\.\d+)?$/.test(cell))) {
    return {
      name,
      cells: convert(Number),
      type: filled.every((cell) => Number.isInteger(+cell)) ? 'integer' : 'decimal',
    }
  }
  if (!filled.map(String).every((text) => isDay(text.slice(0, 10)) && /^.{10}( \d\d:\d\d:\d\d(\.0+)?)?$/.test(text))) {
    return { name, cells: convert(String), type: 'text' }
  }
  return filled.some((cell) => /[1-9]/.test(String(cell).slice(10)))
    ? { name, cells: convert((text) => `${text} 00:00:00`.slice(0, 19)), type: 'datetime' }
    : { name, cells: convert((text) => text.slice(0, 10)), type: 'date' }
}

/** Evenly spaced rows, and for each column the first row that holds each of the `wanted` texts. */
function sampleRows(rows: readonly unknown[][], wanted: ReadonlySet<string>): unknown[][] {
  const step = Math.ceil(rows.length / sampledRowCount)
  const seen = new Set<string>()
  return rows.filter((row, index) => {
    const seenBefore = seen.size
    for (const [column, cell] of row.entries()) {
      if (typeof cell === 'string' && wanted.has(fold(cell.trim()))) seen.add(`${column} ${fold(cell.trim())}`)
    }
    return index % step === 0 || seen.size > seenBefore
  })
}

function readTables(folder: string, schema: SpiderSchema, wanted: ReadonlySet<string>): MemoryTable[] {
  const { table_names_original: tableNames, column_names_original: columnNames } = schema
  const database = new Database(join(folder, 'database', `${schema.db_id}.sqlite`), { readonly: true })
  const isUnique = ({ table, target }: Link) =>
    database
      .prepare(`SELECT COUNT(DISTINCT ${quoteName(target)}) = COUNT(*) FROM ${quoteName(table)}`)
      .pluck()
      .get()

  const tables = tableNames.flatMap((name, index) => {
    if (name.startsWith('sqlite_')) return []
    const own = columnNames.flatMap(([table, name], at) =>
      table === index ? [{ name, declared: schema.column_types[at]! }] : [],
    )
    const select = `SELECT ${own.map(({ name }) => quoteName(name)).join(', ')} FROM ${quoteName(name)}`
    const rows = sampleRows(database.prepare<[], unknown[]>(select).raw().all(), wanted)
    const columns = own.map(({ name, declared }, at) =>
      toColumn(
        name,
        rows.map((row) => toCell(row[at])),
        declared,
      ),
    )
    const links = schema.foreign_keys.flatMap(([from, to]) => {
      const [[owner, key], [table, target]] = [columnNames[from]!, columnNames[to]!]
      return owner === index ? [{ key, table: tableNames[table]!, target }] : []
    })
    return [{ name, columns, links: links.filter(isUnique) }]
  })
  database.close()
  return tables
}

function databaseExamples(folder: string, schema: SpiderSchema, questions: readonly SpiderQuestion[]): Example[] {
  const texts = questions.flatMap(({ query }) => [...query.matchAll(quotedText)])
  const tables = readTables(folder, schema, new Set(texts.map(([quoted]) => fold(quoted.slice(1, -1).trim()))))
  const whole = memoryCatalogue(tables)
  const alone = new Map(tables.map(({ name, columns }) => [name, memoryCatalogue([{ name, columns }])]))

  return questions.flatMap(({ question, synonymQuestion, query: gold }, line) => {
    const query = labelFromGold(
      gold.replace(quotedText, (quoted) => quoteValue(quoted.slice(1, -1))),
      whole,
    )
    if (!query) return []
    const hasOneTable = queryColumns(query).every(({ via }) => !via)
    return [...new Set([question, synonymQuestion])].map((wording, index) => ({
      question: wording,
      catalogue: hasOneTable && (line + index) % 2 ? alone.get(query.table)! : whole,
      today: goldToday,
      query,
    }))
  })
}

/** Spider's training questions that fit the grammar, each also in its synonym rewording. */
export function loadSpider(folder: string, isWanted: (database: string) => boolean = () => true): Example[] {
  const schemas = JSON.parse(readFileSync(join(folder, 'tables.json'), 'utf8')) as SpiderSchema[]
  const questions = Map.groupBy(readJsonLines<SpiderQuestion>(join(folder, 'train.jsonl')), ({ db_id: id }) => id)
  return schemas.flatMap((schema) => {
    const own = questions.get(schema.db_id)
    return own && isWanted(schema.db_id) ? databaseExamples(folder, schema, own) : []
  })
}
