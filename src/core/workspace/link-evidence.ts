import { stemmer } from 'stemmer'
import { memoise } from '../memoise.ts'
import type { Column, Table } from '../query/schema.ts'
import { nameWords } from '../sheets/names.ts'

/** What the names say for a link, from the strongest. The last two also need nearly every value to match. */
export const evidenceKinds = ['namesTable', 'sameName', 'personRole', 'valuesOnly'] as const
export type Evidence = (typeof evidenceKinds)[number]

const stems = (words: string) => words.split(' ').map(stemmer)
const idWords = stems('id key code no nr num number ref sku pk fk uuid')
const tableFillers = stems('dim tbl table list data master lookup')
const peopleTables = stems('employee staff user people person personnel member agent rep salesperson salespeople')
const roles = stems('owner manager rep agent assignee assigned author approver supervisor salesperson by')
/** Below this, ids that count up from 1 fit almost any table. */
const distinctiveId = 100
const minCoveredRows = 10

const words = memoise(({ name }: Column | Table): string[] =>
  nameWords(name.replace(/(?<=\p{L}{4})(?<!val|flu|liqu|rap|hybr|pa|m)id$/iu, ' id')).map(stemmer),
)

function tableWords(table: Table): string[] {
  return words(table).filter((word) => !tableFillers.includes(word) && !/^\d+$/.test(word))
}

function isIdLike(column: Column): boolean {
  return idWords.includes(words(column).at(-1)!)
}

/** What a column identifies: `ship_customer_id` gives ship, customer. */
function subject(column: Column): string[] {
  return isIdLike(column) ? words(column).slice(0, -1) : words(column)
}

function namesTable(column: Column, table: Table): boolean {
  const [named, name] = [subject(column), tableWords(table)]
  if (!named.length || !name.length) return false
  const endsWith = (longer: string[], end: string[]) => longer.slice(-end.length).join(' ') === end.join(' ')
  const abbreviates = isIdLike(column) && named.length === 1 && named[0]!.length > 3 && name[0]!.startsWith(named[0]!)
  return endsWith(named, name) || endsWith(name, named) || (abbreviates && name.length === 1)
}

function isUnique(column: Column, table: Table): boolean {
  return table.rowCount > 0 && column.distinctCount === table.rowCount
}

/** Whether a column is what its own table's rows are known by. */
function identifies(column: Column, table: Table): boolean {
  const isBareId = isIdLike(column) && !subject(column).length
  return isUnique(column, table) && (column === table.columns[0] || isBareId || namesTable(column, table))
}

function isCodeColumn(column: Column, table: Table): boolean {
  return identifies(column, table) || isIdLike(column)
}

export function possibleTargets(table: Table): Column[] {
  return table.columns.filter((column) => ['integer', 'text', 'date'].includes(column.type) && isUnique(column, table))
}

/** How the names and ranges of two columns support a link from `key` to `target`, before any value is compared. */
export function evidenceFor(owner: Table, key: Column, table: Table, target: Column): Evidence | undefined {
  if (key.type !== target.type || !key.distinctCount || (key.flag?.yes === 1 && !isIdLike(key))) return undefined
  const sameName = words(key).join(' ') === words(target).join(' ')
  const pointsAtTable = namesTable(key, table) && !(isUnique(key, owner) && namesTable(key, owner))
  if (pointsAtTable && (sameName || identifies(target, table))) return 'namesTable'

  if (identifies(key, owner)) {
    // Two tables may describe the same coded things, as stock and products do by SKU.
    const addsColumns = table.columns.some(({ name }) => !owner.columns.some((own) => own.name === name))
    const isShared = key.type === 'text' && !namesTable(key, owner) && words(key).join() !== 'id'
    return sameName && isShared && addsColumns && isIdLike(key) ? 'sameName' : undefined
  }
  if (sameName && (key.type === 'integer' ? isIdLike(key) : isCodeColumn(target, table))) return 'sameName'
  if (key.type === 'text') return key.distinctCount > 2 && isCodeColumn(target, table) ? 'valuesOnly' : undefined
  if (key.type === 'date' || !identifies(target, table) || !isIdLike(target)) return undefined

  const isRole = roles.includes(subject(key).at(-1)!)
  if (isRole && tableWords(table).some((word) => peopleTables.includes(word))) return 'personRole'
  const coversTable = table.rowCount >= minCoveredRows && key.distinctCount >= table.rowCount * 0.9
  const isTelling = Number(target.min) >= distinctiveId || coversTable
  return isIdLike(key) && subject(key).length > 0 && isTelling ? 'valuesOnly' : undefined
}
