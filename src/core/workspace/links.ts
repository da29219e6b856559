import type { Database } from 'better-sqlite3'
import type { Column, Link, Table } from '../query/schema.ts'
import { quoteName } from '../query/sql-text.ts'
import { type Evidence, evidenceFor, evidenceKinds, possibleTargets } from './link-evidence.ts'
import { companionName, readSchema, readSources, recordLinks } from './tables.ts'

/** A table that was renamed keeps the links that its first name gave it. */
interface NamedTable extends Table {
  readonly firstName: string
}

interface Target {
  readonly table: NamedTable
  readonly target: Column
}

/** How many of a key's distinct values may name no row. */
function allowedOrphans({ distinctCount }: Column, evidence: Evidence): number {
  if (evidence === 'personRole' || evidence === 'valuesOnly') return Math.floor(distinctCount / 50)
  return distinctCount < 3 ? 0 : Math.ceil(distinctCount / 10)
}

function isContained(database: Database, owner: Table, key: Column, { table, target }: Target, allowed: number) {
  if (key.distinctCount - allowed > table.rowCount) return false
  const compared = ({ name }: Column) => (target.folded ? `fold(${quoteName(name)})` : quoteName(name))
  const orphans = database.prepare(
    `SELECT DISTINCT ${compared(key)} FROM ${quoteName(owner.name)}
     WHERE ${compared(key)} NOT IN (SELECT ${compared(target)} FROM ${quoteName(table.name)}) LIMIT ${allowed + 1}`,
  )
  return orphans.all().length <= allowed
}

function evidenceUnderEitherName(owner: NamedTable, key: Column, { table, target }: Target): Evidence | undefined {
  const first = evidenceFor({ ...owner, name: owner.firstName }, key, { ...table, name: table.firstName }, target)
  if (first || (owner.name === owner.firstName && table.name === table.firstName)) return first
  return evidenceFor(owner, key, table, target)
}

/** The one row-for-row look-up that a column gives. Where two tables fit equally well, it gives none. */
function findTarget(
  database: Database,
  owner: NamedTable,
  key: Column,
  targets: readonly Target[],
): Target | undefined {
  const byEvidence = Map.groupBy(targets, (target) => evidenceUnderEitherName(owner, key, target))
  for (const evidence of evidenceKinds) {
    const allowed = allowedOrphans(key, evidence)
    const fitting = (byEvidence.get(evidence) ?? []).filter((one) => isContained(database, owner, key, one, allowed))
    if (!fitting.length) continue
    if (fitting.some(({ table }) => table !== fitting[0]!.table)) return undefined
    return fitting.find(({ target }) => target.name === key.name) ?? fitting[0]
  }
  return undefined
}

function findLinks(database: Database, schema: readonly NamedTable[], owner: NamedTable): Link[] {
  const targets = schema
    .filter((table) => table !== owner)
    .flatMap((table) => possibleTargets(table).map((target) => ({ table, target })))
  return owner.columns.flatMap((key) => {
    const found = findTarget(database, owner, key, targets)
    if (!found) return []
    const { table, target } = found
    const index = companionName(database, table.name, 'target', table.columns.indexOf(target))
    database.exec(`CREATE INDEX IF NOT EXISTS ${index} ON ${quoteName(table.name)} (${quoteName(target.name)})`)
    return [{ key: key.name, table: table.name, target: target.name }]
  })
}

/** Detects the many-to-one keys between all tables, and indexes their targets. */
export function refreshLinks(database: Database): void {
  const firstNames = new Map(readSources(database).map(({ name, firstName }) => [name, firstName]))
  const schema = readSchema(database).map((table) => ({ ...table, firstName: firstNames.get(table.name)! }))
  for (const table of schema) recordLinks(database, table.name, findLinks(database, schema, table))
}
