import type { Database } from 'better-sqlite3'
import {
  columnRef,
  conditionsOf,
  isField,
  leadingColumn,
  type ColumnRef,
  type Condition,
  type Field,
  type Query,
} from '../query/query.ts'
import { aggregatesOf, fieldType, findTable, isGrouped, queryColumns, resolveColumn } from '../query/resolve.ts'
import type { Schema } from '../query/schema.ts'
import { ExpressionWriter, rowNumberName } from '../query/sql-expressions.ts'
import { quoteName } from '../query/sql-text.ts'

/**
 * Every covering index is a partial index on this test, which each row passes. SQLite uses such an index only for
 * SQL that repeats the test, so no other statement's plan, speed or order can change.
 */
export function indexMarker(rowNumber: string): string {
  return `${rowNumber} <> 'sheetspeak/covering'`
}

/** One column of an index. Its `id`, such as `4` or `4:month`, is a position in the table and what is made of it. */
interface Entry {
  readonly id: string
  readonly sql: string
}

/** The index that suits a query best. */
export interface IndexDesign {
  /** What the query seeks and groups by, in order. */
  readonly keys: readonly Entry[]
  /** The stored columns that it reads. */
  readonly columns: readonly Entry[]
  readonly rowNumber: string
}

/** All that is known of an index is in its name: `sheetspeak/TABLE/covering/IDS/SPELLING/BYTES`. */
export interface CoveringIndex {
  readonly quotedName: string
  readonly table: string
  readonly ids: readonly string[]
  /** Some text in it is written in more ways than one, such as North and NORTH. */
  readonly mixed: boolean
  readonly bytes: number
}

const mostColumns = 8

/** Oldest first. */
export function listIndexes(database: Database): CoveringIndex[] {
  return database
    .prepare<[], [string, string]>(
      "SELECT name, tbl_name FROM sqlite_schema WHERE type = 'index' AND name GLOB 'sheetspeak/*/covering/*' ORDER BY rowid",
    )
    .raw()
    .all()
    .map(([name, table]) => {
      const [ids, spelling, bytes] = name.split('/').slice(-3)
      return {
        quotedName: quoteName(name),
        table,
        ids: ids!.split(','),
        mixed: spelling === 'mixed',
        bytes: Number(bytes),
      }
    })
}

export function covers({ ids }: CoveringIndex, { columns }: IndexDesign): boolean {
  return columns.every(({ id }) => ids.includes(id))
}

export function suits(index: CoveringIndex, design: IndexDesign): boolean {
  return covers(index, design) && design.keys.every(({ id }, position) => index.ids[position] === id)
}

function everyMeasure({ measures, having, sort }: Query) {
  return [...measures, ...having.map(({ measure }) => measure), ...sort.flatMap(({ by }) => (isField(by) ? [] : [by]))]
}

export function hasExtremes(query: Query): boolean {
  return everyMeasure(query)
    .flatMap(aggregatesOf)
    .some(({ function: name }) => name === 'min' || name === 'max')
}

/** Whether an index can give tied groups in the order that a plain scan does. */
function keepsOrder(query: Query): boolean {
  if (!query.sort.length || !isGrouped(query)) return true
  if (query.distinct) return query.fields.length === 1 && !query.limit?.per
  const isSequenced = everyMeasure(query).some(
    (measure) => measure.kind === 'acrossGroups' && measure.comparison !== 'share',
  )
  return !query.limit?.per && !isSequenced
}

/** The columns of the query's own table through which it looks up others. */
export function linkKeysOf(query: Query): ColumnRef[] {
  return queryColumns(query).flatMap(({ via }) => (via ? [columnRef(via[0]!.key)] : []))
}

/** For rows that are listed, the index only finds them. For groups and totals it takes the table's place. */
export function designIndex(query: Query, schema: Schema): IndexDesign | undefined {
  const grouped = isGrouped(query)
  const linkKeys = linkKeysOf(query)
  if ((linkKeys.length && !grouped) || !keepsOrder(query)) return undefined
  const table = findTable(schema, query.table)!
  const writer = new ExpressionWriter(schema, table.name, [])
  const position = (field: Field) => table.columns.findIndex(({ name }) => name === leadingColumn(field).name)
  function key(field: Field): Entry[] {
    if (field.kind === 'arithmetic' || leadingColumn(field).via) return []
    const made = field.kind === 'datePart' ? field.part : resolveColumn(schema, table.name, field)!.folded && 'fold'
    return [{ id: made ? `${position(field)}:${made}` : `${position(field)}`, sql: writer.key(field) }]
  }
  function seeks(condition: Condition): 'value' | 'range' | undefined {
    // A day is matched through date(), which the column's own index cannot seek.
    const timed = fieldType(schema, table.name, condition.field) === 'datetime'
    if (condition.kind === 'between') return condition.negated ? undefined : 'range'
    if (condition.kind === 'list') return condition.negated || timed ? undefined : 'range'
    if (condition.kind !== 'compare' || condition.comparator === '!=') return undefined
    return condition.comparator !== '=' ? 'range' : timed ? undefined : 'value'
  }
  const sought = (kind: 'value' | 'range') =>
    query.where
      .flatMap((filter) => (filter.kind !== 'any' && seeks(filter) === kind ? key(filter.field) : []))
      .sort((a, b) => a.id.localeCompare(b.id))
  const tested = conditionsOf(query.where).flatMap(({ field }) => key(field))
  // In the order of a link's key, each look-up finds the row that the one before it did.
  const grouping = grouped ? [...query.fields, ...linkKeys].flatMap(key) : []
  const found = [...sought('value'), ...grouping, ...sought('range').slice(0, 1)]
  const keys = uniqueEntries(found.length || !grouped ? found : tested.slice(0, 1))
  const read = queryColumns(grouped ? query : { ...query, fields: [], sort: [], limit: undefined })
  const columns = uniqueEntries(
    [...read.filter(({ via }) => !via), ...linkKeys].map((ref) => ({ id: `${position(ref)}`, sql: writer.field(ref) })),
  )
  const rowNumber = rowNumberName(table)
  return rowNumber && keys.length && columns.length <= mostColumns ? { keys, columns, rowNumber } : undefined
}

export function uniqueEntries(entries: readonly Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()]
}
