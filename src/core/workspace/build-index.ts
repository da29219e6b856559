import type { Database } from 'better-sqlite3'
import { checkQuery } from '../query/check.ts'
import type { Query } from '../query/query.ts'
import { findTable } from '../query/resolve.ts'
import type { Column, Table } from '../query/schema.ts'
import { quoteName } from '../query/sql-text.ts'
import { designIndex, indexMarker, listIndexes, suits, uniqueEntries } from './covering-index.ts'
import { explainFailure } from './failures.ts'
import { companionName, readRevision } from './tables.ts'
import type { Workspace } from './workspace.ts'

/** A smaller table is scanned in a few milliseconds. */
const fewestRows = 50_000
/** For all the covering indexes of a workspace. */
const diskBudgetBytes = 512 * 2 ** 20
const sampledRows = 1000
const rowOverheadBytes = 8

/** The index that a query lacks, if it could be kept. */
function missingIndex(workspace: Workspace, query: Query, budgetBytes: number) {
  const { database } = workspace
  const { schema } = workspace.catalogue()
  const design = checkQuery(query, schema) ? undefined : designIndex(query, schema)
  if (!design || listIndexes(database).some((index) => index.table === query.table && suits(index, design)))
    return undefined
  const table = findTable(schema, query.table)!
  const entries = uniqueEntries([...design.keys, ...design.columns])
  const sizes = entries.map(({ sql }) => `1 + iif(typeof(${sql}) = 'real', 8, ifnull(octet_length(${sql}), 0))`)
  const rowBytes = database
    .prepare(`SELECT avg(${sizes.join(' + ')}) FROM (SELECT * FROM ${quoteName(table.name)} LIMIT ${sampledRows})`)
    .pluck()
    .get() as number
  const bytes = Math.ceil(table.rowCount * (rowBytes + rowOverheadBytes))
  const columns = design.columns.map(({ id }) => table.columns[Number(id)]!)
  return bytes > budgetBytes / 2
    ? undefined
    : { table, design, entries, columns, bytes, revision: readRevision(database) }
}

export function wantsIndex(workspace: Workspace, query: Query): boolean {
  return workspace.read(() => {
    const rowCount = findTable(workspace.catalogue().schema, query.table)?.rowCount ?? 0
    return rowCount >= fewestRows && missingIndex(workspace, query, diskBudgetBytes) !== undefined
  })
}

function hasMixedSpelling(database: Database, table: Table, { name, type, distinctCount }: Column): boolean {
  if (type !== 'text') return false
  const spellings = `SELECT count(DISTINCT ${quoteName(name)} COLLATE BINARY) FROM ${quoteName(table.name)}`
  return database.prepare(spellings).pluck().get() !== distinctCount
}

/** Builds the covering index that a query lacks, and drops the oldest ones to keep within the budget. */
export function buildIndex(workspace: Workspace, query: Query, budgetBytes = diskBudgetBytes): void {
  const { database } = workspace
  // Whatever only reads comes before the write lock.
  const wanted = workspace.read(() => {
    const index = missingIndex(workspace, query, budgetBytes)
    return index && { ...index, mixed: index.columns.some((column) => hasMixedSpelling(database, index.table, column)) }
  })
  if (!wanted) return
  const { table, design, entries, bytes, mixed, revision } = wanted
  const build = database.transaction(() => {
    if (missingIndex(workspace, query, budgetBytes)?.revision !== revision) return
    let totalBytes = bytes
    for (const index of listIndexes(database).reverse()) {
      totalBytes += index.bytes
      if (totalBytes > budgetBytes) database.exec(`DROP INDEX ${index.quotedName}`)
    }
    const ids = entries.map(({ id }) => id).join()
    const name = companionName(database, table.name, 'covering', ids, mixed ? 'mixed' : 'even', bytes)
    const columns = entries.map(({ sql }) => sql).join(', ')
    database.exec(
      `CREATE INDEX ${name} ON ${quoteName(table.name)} (${columns}) WHERE ${indexMarker(design.rowNumber)}`,
    )
    // Statistics let SQLite seek a range within each group. With a limit they hold counts only, and no cell.
    database.exec(`PRAGMA analysis_limit = 100000; ANALYZE ${name}`)
  })
  try {
    build.immediate()
  } catch (cause) {
    throw explainFailure('An index that would speed up later questions was not built.', cause)
  }
}
