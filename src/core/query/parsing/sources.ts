import type { FromClause, SelectTable } from 'sqlite3-parser'
import { columnRef, type ColumnRef } from '../query.ts'
import type { Link, Schema, Table } from '../schema.ts'
import { nameKey } from '../sql-text.ts'
import { chain, match, outside, OutsideGrammar, toTree, type Scope, type Tree } from './tree.ts'

/** SQLite's flags for the words before JOIN. */
const joinFlags = { natural: 4, left: 8, right: 16 }

/** A table of a FROM clause, and how the rows of the query's table look it up. */
export interface Source {
  readonly name: string
  readonly table: Table
  readonly via: readonly Link[]
  readonly isLeftJoined: boolean
  /** Its keys are matched through `fold()`. */
  readonly isFolded?: boolean
}

export function unknownColumn(name: string): never {
  throw new OutsideGrammar(`The SQL names a column ${name} that its sheets do not have. Check the spelling.`)
}

/** The source that has a column, and the column's name as the sheet spells it. */
function locate(
  sources: readonly Source[],
  name: string,
  table?: string,
): { source: Source; name: string } | undefined {
  const found = sources
    .filter((source) => table === undefined || nameKey(source.name) === nameKey(table))
    .flatMap((source) =>
      source.table.columns
        .filter((column) => nameKey(column.name) === nameKey(name))
        .map(({ name }) => ({ source, name })),
    )
  if (found.length > 1)
    throw new OutsideGrammar(`Two of the sheets have a column ${name}. Put the sheet's name before it.`)
  return found[0]
}

export function findColumn(sources: readonly Source[], name: string, table?: string): ColumnRef | undefined {
  const found = locate(sources, name, table)
  return found && columnRef(found.name, found.source.via)
}

function toSource(item: SelectTable, schema: Schema, isLeftJoined: boolean): Source {
  if (item.type !== 'TableSelectTable') return outside('a join to something other than a sheet')
  const name = item.tblName.objName.text
  const table = schema.find((table) => nameKey(table.name) === nameKey(name))
  if (!table) throw new OutsideGrammar(`There is no sheet named ${name}. Check the spelling.`)
  return { name: item.alias?.name.text ?? name, table, via: [], isLeftJoined }
}

/** The tables of a FROM clause. They must form a tree of lookups from one table, the only one with no `via`. */
export function readSources(from: FromClause, schema: Schema): Source[] {
  const { select, joins = [] } = from
  const sources = [toSource(select!, schema, false)]
  const located = new Map<Tree, Source>()
  const scope: Scope = {
    column(name, table) {
      const found = locate(sources, name, table) ?? unknownColumn(name)
      const ref = columnRef(found.name)
      located.set(ref, found.source)
      return ref
    },
    subquery: () => outside('a SELECT in a join'),
  }

  for (const { operator, table } of joins) {
    const flags = (operator.type === 'TypedJoinJoinOperator' && operator.joinType) || 0
    if (flags & (joinFlags.natural | joinFlags.right)) outside('a natural, right or full join')
    sources.push(toSource(table, schema, Boolean(flags & joinFlags.left)))
  }

  const lookups = new Map<Source, { owner: Source; link: Link; isFolded: boolean }>()
  for (const [index, { constraint }] of joins.entries()) {
    if (!constraint) continue
    if (constraint.type !== 'OnJoinConstraint') return outside('USING in place of ON')
    const joined = sources[index + 1]!
    for (const test of chain(toTree(constraint.expr, scope), 'And')) {
      const sides = match(test, 'fold(:x) = fold(:y)', ':x = :y')
      const pairs = sides ? [[sides.x, sides.y] as const, [sides.y, sides.x] as const] : []
      const readings = pairs.flatMap(([key, target]) => {
        if (key.kind !== 'column' || target.kind !== 'column') return []
        const [owner, found] = [located.get(key)!, located.get(target)!]
        const link = owner.table.links.find(
          (link) => link.key === key.name && link.table === found.table.name && link.target === target.name,
        )
        return link && owner !== found && !lookups.has(found) ? [{ owner, found, link }] : []
      })
      const reading = readings.find(({ found }) => found === joined) ?? (joined.isLeftJoined ? undefined : readings[0])
      if (!reading) return outside('a join that does not look up one row through a link between the sheets')
      lookups.set(reading.found, { ...reading, isFolded: Boolean(match(test, 'fold(:x) = fold(:y)')) })
    }
  }

  function pathTo(source: Source, depth: number): Link[] {
    const lookup = lookups.get(source)
    if (depth > sources.length) outside('joins that go round in a circle')
    if (!lookup && source.isLeftJoined) outside('a join that has no ON')
    return lookup ? [...pathTo(lookup.owner, depth + 1), lookup.link] : []
  }
  if (lookups.size !== sources.length - 1) outside('a join that has no ON')
  return sources.map((source) => ({ ...source, via: pathTo(source, 0), isFolded: lookups.get(source)?.isFolded }))
}
