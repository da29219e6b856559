import type { Database } from 'better-sqlite3'
import { isField, type ColumnRef, type Query } from '../query/query.ts'
import { fieldType, findTable, isGrouped } from '../query/resolve.ts'
import type { Schema } from '../query/schema.ts'
import { ExpressionWriter } from '../query/sql-expressions.ts'
import { quoteName } from '../query/sql-text.ts'
import { toSql, type Tuning } from '../query/to-sql.ts'
import {
  covers,
  designIndex,
  hasExtremes,
  indexMarker,
  linkKeysOf,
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

/** The first step that reads a table. */
function outerLoop(steps: string): string {
  return /^(SCAN|SEARCH) .*/m.exec(steps)?.[0] ?? ''
}

/** In an inner loop that does not seek a link's key, an index is read again for each row of the other table. */
function readsIndexOnce(query: Query, steps: string): boolean {
  const step = steps.split('\n').find((line) => line.includes('/covering/')) ?? ''
  const seeks = ({ name }: ColumnRef) => step.includes(`(${name}=?`) || step.includes(` AND ${name}=?`)
  return step === outerLoop(steps) || linkKeysOf(query).some(seeks)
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
  const filters = [indexMarker(rowNumber), ...query.where.map((filter) => writer.filter(filter))]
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
  const rowNumber = `${quoteName(query.table)}.${design.rowNumber}`
  const tuning: Tuning = { index: index.quotedName, where: [indexMarker(rowNumber)], ties }
  // The index knows nothing of how another table spells its text.
  const mayBeMixed = query.fields.some(
    (field) =>
      field.kind === 'column' && fieldType(schema, query.table, field) === 'text' && (index.mixed || field.via),
  )
  if (!mayBeMixed) return { tuning }
  // A scan spells a group as its first row does. SQLite takes the spelling from the row of a lone MIN or MAX.
  const mayRunBackwards =
    ties === 'index' && query.sort.some(({ by, direction }) => isField(by) && direction === 'descending')
  if (query.distinct || hasExtremes(query) || mayRunBackwards || outerLoop(plainSteps).startsWith('SEARCH')) return {}
  return { tuning: { ...tuning, having: [`MIN(${rowNumber}) > 0`] } }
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
  const isScan = outerLoop(plainSteps) === `SCAN ${query.table}`
  if (grouped) {
    const looksUp = linkKeysOf(query).length > 0
    const index = isScan ? (suited ?? covering[0]) : looksUp ? undefined : suited
    const plan = index ? planGroups(query, schema, design, index, plainSteps) : {}
    return !looksUp || readsIndexOnce(query, stepsOf(database, toSql(query, schema, plan.tuning))) ? plan : {}
  }
  const stopsEarly = query.limit && !query.sort.length
  return suited && isScan && !stopsEarly ? planListing(database, query, schema, design, suited) : {}
}
