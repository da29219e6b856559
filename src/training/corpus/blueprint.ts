import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseAllDocuments } from 'yaml'
import { z } from 'zod'

export const listedKinds = [
  'person',
  'firstname',
  'lastname',
  'company',
  'city',
  'country',
  'state',
  'email',
  'phone',
  'address',
  'postcode',
] as const
const writtenKinds = ['name', 'category', 'notes'] as const
const numberKinds = ['money', 'amount', 'price', 'level', 'percent', 'grade', 'year'] as const
export const dateKinds = ['date', 'datetime'] as const
const columnKinds = [
  'id',
  'code',
  'flag',
  'link',
  ...listedKinds,
  ...writtenKinds,
  ...numberKinds,
  ...dateKinds,
] as const
export type ColumnKind = (typeof columnKinds)[number]

export interface ValueBlueprint {
  readonly cell: string
  readonly words: readonly string[]
}

const wordLists = ['by', 'high', 'low', 'more', 'less', 'verbs', 'units', 'yes', 'no'] as const
type WordList = (typeof wordLists)[number]

/** docs/corpus.md describes the parts. A list that the column leaves out is empty. */
export interface ColumnBlueprint extends Readonly<Record<WordList, readonly string[]>> {
  readonly key: string
  readonly kind: ColumnKind
  readonly blanks: boolean
  /** For numbers and dates; a date's bounds are years. `decimals` counts the places written in the bounds. */
  readonly range?: { readonly min: number; readonly max: number; readonly decimals: number }
  /** The key of the table that a `link` points to. */
  readonly link?: string
  readonly headers: readonly string[]
  readonly words: readonly string[]
  readonly values: readonly ValueBlueprint[]
}

export interface TableBlueprint {
  readonly key: string
  readonly names: readonly string[]
  readonly rows: readonly { readonly singular: string; readonly plural: string }[]
  readonly columns: readonly ColumnBlueprint[]
}

export interface LabelledQuestion {
  readonly question: string
  readonly label: string
}

export interface Blueprint {
  readonly name: string
  readonly tables: readonly TableBlueprint[]
  readonly questions: readonly LabelledQuestion[]
}

const documentShape = z.strictObject({
  workbook: z.string(),
  tables: z.record(
    z.string(),
    z.strictObject({ names: z.string(), rows: z.string(), columns: z.record(z.string(), z.string()) }),
  ),
  questions: z.string().default(''),
})
type TableText = z.infer<typeof documentShape>['tables'][string]

export function isAmong<Kind extends string>(kinds: readonly Kind[], kind: string | undefined): kind is Kind {
  return kinds.includes(kind as Kind)
}

/** The column that links to this table point at. */
export function keyColumn(table: TableBlueprint): ColumnBlueprint | undefined {
  return table.columns.find(({ kind }) => kind === 'id' || kind === 'code')
}

function split(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean)
}

function parseRange(text = ''): ColumnBlueprint['range'] {
  const match = /^(-?\d+(?:\.(\d+))?)\.\.(-?\d+(?:\.(\d+))?)$/.exec(text)
  if (!match || Number(match[1]) > Number(match[3])) throw new Error('needs a range from low to high, such as 1..50')
  const decimals = Math.max(match[2]?.length ?? 0, match[4]?.length ?? 0)
  return { min: Number(match[1]), max: Number(match[3]), decimals }
}

function parseColumn(key: string, text: string): ColumnBlueprint {
  const [head = '', headers = '', words = '', ...optional] = text.split('|')
  const headWords = split(head, ' ')
  const [kind, argument] = headWords.filter((word) => word !== 'blanks')
  if (!isAmong(columnKinds, kind)) throw new Error(`has the unknown kind "${kind}"`)
  if (!headers.trim() || !words.trim()) throw new Error('needs headers and everyday words')
  if (words.trim().startsWith('values ')) throw new Error('needs everyday words before its values')

  const parts = new Map<string, string[]>()
  for (const part of optional) {
    const [name = '', ...items] = split(part, ' ')
    if (name !== 'values' && !isAmong(wordLists, name)) throw new Error(`has the unknown part "${part.trim()}"`)
    parts.set(name, [...(parts.get(name) ?? []), ...split(items.join(' '), ';')])
  }
  const values = (parts.get('values') ?? []).map((value) => {
    const [cell = '', ...valueWords] = split(value, '=')
    return { cell, words: valueWords }
  })
  if (isAmong(writtenKinds, kind) && !values.length) throw new Error('needs values')

  return {
    key,
    kind,
    blanks: headWords.includes('blanks'),
    ...((isAmong(numberKinds, kind) || isAmong(dateKinds, kind)) && { range: parseRange(argument) }),
    ...(kind === 'link' && { link: argument }),
    headers: split(headers, ';'),
    words: split(words, ';'),
    values,
    ...(Object.fromEntries(wordLists.map((name) => [name, parts.get(name) ?? []])) as Record<WordList, string[]>),
  }
}

function parseTable(key: string, table: TableText, report: (problem: string) => void): TableBlueprint {
  const rows = split(table.rows, ';').map((noun) => {
    const [singular = '', plural = singular] = split(noun, '/')
    return { singular, plural }
  })
  const columns = Object.entries(table.columns).flatMap(([columnKey, text]) => {
    try {
      return [parseColumn(columnKey, text)]
    } catch (error) {
      report(`column ${key}.${columnKey} ${(error as Error).message}`)
      return []
    }
  })
  const names = split(table.names, ';')
  if (!names.length || !rows.length) report(`table ${key} needs names and rows`)
  return { key, names, rows, columns }
}

function parseBlueprint(document: z.infer<typeof documentShape>, report: (problem: string) => void): Blueprint {
  const tables = Object.entries(document.tables).map(([key, table]) => parseTable(key, table, report))
  for (const table of tables) {
    for (const { key, kind, link } of table.columns) {
      if (kind === 'link' && !tables.some((target) => target.key === link && keyColumn(target)))
        report(`column ${table.key}.${key} must link to a table that has an id or a code`)
    }
  }
  const questions = split(document.questions, '\n').flatMap((line) => {
    const arrow = line.lastIndexOf(' => ')
    if (arrow > 0) return [{ question: line.slice(0, arrow).trim(), label: line.slice(arrow + 4).trim() }]
    report(`"${line}" is not of the form "question => label"`)
    return []
  })
  return { name: document.workbook, tables, questions }
}

/** The workbooks of one YAML file, less the parts that are malformed, which are listed as problems. */
export function parseBlueprints(text: string): { blueprints: Blueprint[]; problems: string[] } {
  const problems: string[] = []
  const blueprints = parseAllDocuments(text, { schema: 'failsafe' }).flatMap((document, index) => {
    if (document.errors.length) {
      problems.push(...document.errors.map(({ message }) => message.split('\n')[0]!))
      return []
    }
    const content: unknown = document.toJS()
    if (!content) return []
    const { data, error } = documentShape.safeParse(content)
    if (data) return [parseBlueprint(data, (problem) => problems.push(`${data.workbook}: ${problem}`))]
    problems.push(`workbook ${index + 1}: ${z.prettifyError(error)}`)
    return []
  })
  return { blueprints, problems }
}

export function corpusFiles(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.yaml'))
  return names.sort().map((name) => join(folder, name))
}

/** Every workbook in a folder. It skips what is malformed: check.ts lists that. */
export function loadBlueprints(folder: string): Blueprint[] {
  return corpusFiles(folder).flatMap((file) => parseBlueprints(readFileSync(file, 'utf8')).blueprints)
}
