import type { Database } from 'better-sqlite3'
import { isField, type Query } from '../query/query.ts'
import { fieldType, findTable, isGrouped } from '../query/resolve.ts'
import type { Schema } from '../query/schema.ts'
import { ExpressionWriter } from '../query/sql-expressions.ts'
import { toSql, type Tuning } from '../query/to-sql.ts'
import {
  covers,
  designIndex,
  hasExtremes,
  indexMarker,
  listIndexes,
  suits,
  type CoveringIndex,
  type IndexDesign,
} from './covering-index.ts'

/** The fastest way to a query's rows. They are those of its plain SQL, in the same order. */
export interface Plan {
  readonly tuning?: Tuning
  /** Counts the rows that pass the filters, where that is much quicker than listing them. */
  readonly countMatches?: () => number
}

/** Past this share of a table, looking rows up one by one is slower than a scan. */
const mostLookedUpShare = 1 / 20
const alwaysLookedUpRows = 1000

/** How SQLite would run a statement, a line for each step. */
export function stepsOf(database: Database, sql: string): string {
  const steps = database.prepare<[], { detail: string }>(`EXPLAIN QUERY PLAN ${sql}`).all()
  return steps.map(({ detail }) => detail).join('\n')
}

function planListing(
  database: Database,
  query: Query,
  schema: Schema,
  design: IndexDesign,
  index: CoveringIndex,
): Plan {
  const table = findTable(schema, query.table)!
  const { rowNumber } = design
  const writer = new ExpressionWriter(schema, table.name, [])
  const filters = [indexMarker(design), ...query.where.map((filter) => writer.filter(filter))]
  const matches = `${writer.from(index.quotedName)[0]} WHERE ${filters.join(' AND ')}`
  const count = (from: string) => database.prepare(`SELECT count(*) ${from}`).pluck().get() as number
  const most = Math.max(alwaysLookedUpRows, Math.floor(table.rowCount * mostLookedUpShare))
  const found = count(`FROM (SELECT 1 ${matches} LIMIT ${most})`)
  if (found === most) return { countMatches: () => count(matches) }
  // IN visits the rows in the table's order.
  return { tuning: { where: [`${rowNumber} IN (SELECT ${rowNumber} ${matches})`] }, countMatches: () => found }
}

function planGroups(query: Query, schema: Schema, design: IndexDesign, index: CoveringIndex, plainSteps: string): Plan {
  const ties = plainSteps.includes('FOR GROUP BY') ? 'sorter' : 'index'
  const tuning: Tuning = { index: index.quotedName, where: [indexMarker(design)], ties }
  const hasText = query.fields.some(
    (field) => field.kind === 'column' && fieldType(schema, query.table, field) === 'text',
  )
  if (!index.mixed || !hasText) return { tuning }
  // A scan spells a group as its first row does. SQLite takes the spelling from the row of a lone MIN or MAX.
  const mayRunBackwards =
    ties === 'index' && query.sort.some(({ by, direction }) => isField(by) && direction === 'descending')
  if (query.distinct || hasExtremes(query) || mayRunBackwards || /^SEARCH/m.test(plainSteps)) return {}
  return { tuning: { ...tuning, having: [`MIN(${design.rowNumber}) > 0`] } }
}

export function planQuery(database: Database, query: Query, schema: Schema): Plan {
  const grouped = isGrouped(query)
  if (!grouped && !query.where.length) return { countMatches: () => findTable(schema, query.table)!.rowCount }
  const indexes = listIndexes(database).filter(({ table }) => table === query.table)
  const design = indexes.length ? designIndex(query, schema) : undefined
  if (!design) return {}
  const covering = indexes.filter((index) => covers(index, design)).sort((a, b) => a.bytes - b.bytes)
  if (!covering.length) return {}
  const suited = covering.find((index) => suits(index, design))
  const plainSteps = stepsOf(database, toSql(query, schema))
  // The plain SQL may have an index of its own, and then an order of its own.
  const isScan = !/USING (COVERING )?INDEX/.test(plainSteps)
  if (grouped) {
    const index = suited ?? (isScan ? covering[0] : undefined)
    return index ? planGroups(query, schema, design, index, plainSteps) : {}
  }
  const stopsEarly = query.limit && !query.sort.length
  return suited && isScan && !stopsEarly ? planListing(database, query, schema, design, suited) : {}
}
