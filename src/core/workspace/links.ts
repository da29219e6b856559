import type { Database } from 'better-sqlite3'
import { findTable, same } from '../query/resolve.ts'
import type { Column, Link, Schema, Table } from '../query/schema.ts'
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

export interface ListedLink {
  readonly owner: string
  readonly link: Link
  /** A `broken` link is confirmed but not in use: its target is gone, has blanks or repeats, or differs in type. */
  readonly state: 'detected' | 'confirmed' | 'removed' | 'broken'
}

/** What the analyst chose for a table's links. A choice rests while its key or the other table is away. */
function readChoices(database: Database, schema: Schema, owner: Table) {
  return database
    .prepare<[string], Link & { confirmed: number }>(
      'SELECT key, target_table AS "table", target, confirmed FROM "sheetspeak/link_choices" WHERE table_name = ?',
    )
    .all(owner.name)
    .filter(({ key, table }) => findTable(schema, table) && owner.columns.some(({ name }) => name === key))
    .map(({ confirmed, ...link }) => ({ link, confirmed: confirmed === 1 }))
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
  const choices = readChoices(database, schema, owner)
  return owner.columns.flatMap((key) => {
    const chosen = choices.filter(({ link }) => link.key === key.name)
    const kept = chosen.find(({ confirmed }) => confirmed)?.link
    const isKept = ({ table, target }: Target) =>
      table.name === kept?.table && target.name === kept.target && target.type === key.type
    const isOpen = ({ table }: Target) => !chosen.some(({ link }) => link.table === table.name)
    const found = kept ? targets.find(isKept) : findTarget(database, owner, key, targets.filter(isOpen))
    if (!found) return []
    const { table, target } = found
    const index = companionName(database, table.name, 'target', table.columns.indexOf(target))
    database.exec(`CREATE INDEX IF NOT EXISTS ${index} ON ${quoteName(table.name)} (${quoteName(target.name)})`)
    return [{ key: key.name, table: table.name, target: target.name }]
  })
}

/** Works out the many-to-one keys of all tables, or of `only` one, and indexes their targets. */
export function refreshLinks(database: Database, only?: string): void {
  const firstNames = new Map(readSources(database).map(({ name, firstName }) => [name, firstName]))
  const schema = readSchema(database).map((table) => ({ ...table, firstName: firstNames.get(table.name)! }))
  for (const table of schema) {
    if (only === undefined || table.name === only) recordLinks(database, table.name, findLinks(database, schema, table))
  }
}

/** The links in use, and those that the analyst removed or that no longer hold, in the order of their keys. */
export function listLinks(database: Database, schema: Schema): ListedLink[] {
  return schema.flatMap((table) => {
    const choices = readChoices(database, schema, table)
    const chosen = choices.map(({ link, confirmed }) => {
      const isInUse = table.links.some((used) => same(used, link))
      return { link, state: confirmed ? (isInUse ? 'confirmed' : 'broken') : 'removed' } as const
    })
    const detected = table.links
      .filter((used) => !choices.some(({ link }) => same(used, link)))
      .map((link) => ({ link, state: 'detected' }) as const)
    const position = ({ key }: Link) => table.columns.findIndex(({ name }) => name === key)
    return [...detected, ...chosen]
      .sort((a, b) => position(a.link) - position(b.link) || a.link.table.localeCompare(b.link.table))
      .map((listed) => ({ ...listed, owner: table.name }))
  })
}
