import { join } from 'node:path'
import type { Cell } from '../../core/query/schema.ts'
import { freeName, quoteName, quoteValue } from '../../core/query/sql-text.ts'
import type { Example } from '../example.ts'
import { memoryCatalogue, type MemoryCatalogue, type MemoryColumn } from '../memory-catalogue.ts'
import { goldToday, labelFromGold } from './gold-sql.ts'
import { readJsonLines } from './json-lines.ts'

interface SquallQuestion {
  tbl: string
  question: string
  query: string
}

/** After two columns of SQUALL's own, each header has its cells (`c3`) and what was parsed from them (`c3_number`). */
interface SquallTable {
  tbl: string
  headers: string[]
  contents: { col: string; data: unknown[] }[][]
}

interface SquallColumn {
  readonly id: string
  readonly text: MemoryColumn
  readonly numbers?: MemoryColumn
  /** Import would make it a number column, whatever the question. */
  readonly looksNumeric: boolean
}

/** Text in either kind of quotes, or a name of SQUALL's own. */
const goldToken = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\b(?:c\d+\w*|id|agg|w)\b/g

function readColumns({ headers, contents }: SquallTable): SquallColumn[] {
  const names: string[] = []
  return contents.slice(2).map(([own, ...derived], index) => {
    const name = freeName(headers[index + 2]?.replace(/\s+/g, ' ').trim() || `column ${index + 1}`, names)
    names.push(name)
    const id = `c${index + 1}`
    const texts = own!.data.map((cell): Cell => (cell === null ? null : String(cell)))
    const text = { name, type: 'text', cells: texts } as const
    const parsed = derived.find(({ col }) => col === `${id}_number`)?.data
    if (!parsed) return { id, text, looksNumeric: false }
    const cells = parsed.map((cell) => (typeof cell === 'number' ? cell : null))
    const type = cells.every((cell) => Number.isInteger(cell ?? 0)) ? 'integer' : 'decimal'
    const looksNumeric = texts.every((cell) => cell === null || /^[-+]?[$£€]?\s?[\d,.]+%?$/.test(String(cell)))
    return { id, text, numbers: { name, type, cells }, looksNumeric }
  })
}

/** SQUALL's questions are split into tokens. */
function untokenise(question: string): string {
  return question.replace(/ (?=[,)%?:;]|'s\b|n't\b)|(?<=[($£€#]) /g, '')
}

function tableExamples(table: SquallTable, questions: readonly SquallQuestion[]): Example[] {
  const columns = readColumns(table)
  const names = new Map([['w', 'table']])
  for (const { id, text, numbers } of columns) {
    names.set(id, text.name)
    if (numbers) names.set(`${id}_number`, text.name)
  }
  const catalogues = new Map<string, MemoryCatalogue>()

  return questions.flatMap(({ question, query: gold }) => {
    const used = new Set(gold.match(goldToken)?.filter((token) => /^\w/.test(token)))
    if (!used.isSubsetOf(names)) return []
    const numeric = columns.filter(({ id, looksNumeric }) => looksNumeric || used.has(`${id}_number`))
    if (numeric.some(({ id, looksNumeric }) => !looksNumeric && used.has(id))) return []

    const key = numeric.map(({ id }) => id).join()
    if (!catalogues.has(key)) {
      const typed = columns.map((column) => (numeric.includes(column) ? column.numbers! : column.text))
      catalogues.set(key, memoryCatalogue([{ name: 'table', columns: typed }]))
    }
    const catalogue = catalogues.get(key)!
    const sql = gold.replace(goldToken, (token) =>
      names.has(token) ? quoteName(names.get(token)!) : quoteValue(token.slice(1, -1).replace(/\\(.)/g, '$1')),
    )
    const query = labelFromGold(sql, catalogue)
    return query ? [{ question: untokenise(question), catalogue, today: goldToday, query }] : []
  })
}

/** SQUALL's questions that fit the grammar and need neither the order of the rows nor parts of a cell. */
export function loadSquall(folder: string, isWanted: (table: string) => boolean = () => true): Example[] {
  const questions = Map.groupBy(readJsonLines<SquallQuestion>(join(folder, 'questions.jsonl')), ({ tbl }) => tbl)
  return readJsonLines<SquallTable>(join(folder, 'tables.jsonl')).flatMap((table) => {
    const own = questions.get(table.tbl)
    return own && isWanted(table.tbl) ? tableExamples(table, own) : []
  })
}
