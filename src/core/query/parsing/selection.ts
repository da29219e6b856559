import type { Expr, Select, SelectFrom } from 'sqlite3-parser'
import { columnRef } from '../query.ts'
import { resolveColumn, same } from '../resolve.ts'
import type { Schema } from '../schema.ts'
import { nameKey } from '../sql-text.ts'
import { findColumn, readSources, unknownColumn, type Source } from './sources.ts'
import { chain, descendants, outside, toOrdering, toTree, type Ordering, type Scope, type Tree } from './tree.ts'

export interface Output {
  readonly name?: string
  readonly tree: Tree
  /** Came from a `*` over a sheet. */
  readonly starred?: boolean
}

/** One SELECT. When it reads from another, `inner`, its trees are written in terms of the sheets all the same. */
export interface Selection {
  readonly table: string
  readonly inner?: Selection
  readonly sources: readonly Source[]
  readonly distinct: boolean
  readonly outputs: readonly Output[]
  readonly where: readonly Tree[]
  readonly groupBy: readonly Tree[]
  readonly having: readonly Tree[]
  readonly orderBy: readonly Ordering[]
  readonly limit?: number
}

const aggregateName = /^(count|sum|total|avg|min|max|median)( distinct)?$/

export function hasAggregate(tree: Tree): boolean {
  return descendants(tree).some((part) => part.kind === 'call' && aggregateName.test(part.name))
}

/** What a FROM clause offers to the rest of its SELECT. */
interface Origin {
  readonly table: string
  readonly inner?: Selection
  readonly sources: readonly Source[]
  star(table?: string): readonly Output[]
  find(name: string, table?: string): Tree | undefined
}

function findOutput(outputs: readonly Output[], name: string): Tree | undefined {
  return outputs.find((output) => output.name !== undefined && nameKey(output.name) === nameKey(name))?.tree
}

function readOrigin({ from }: SelectFrom, schema: Schema): Origin {
  if (!from?.select) return outside('no FROM')
  if (from.select.type === 'SelectSelectTable' && !from.joins?.length) {
    const inner = readSelection(from.select.select, schema)
    const { table, outputs } = inner
    return { table, inner, sources: [], star: () => outputs, find: (name) => findOutput(outputs, name) }
  }
  const sources = readSources(from, schema)
  return {
    table: sources.find(({ via }) => !via.length)!.table.name,
    sources,
    find: (name, table) => findColumn(sources, name, table),
    star(table) {
      const named = sources.filter(({ name }) => table === undefined || nameKey(name) === nameKey(table))
      if (!named.length) unknownColumn(`${table}.*`)
      return named.flatMap(({ table, via }) =>
        table.columns.map(({ name }) => ({ name, tree: columnRef(name, via), starred: true })),
      )
    },
  }
}

/** An inner join that supplies no column is there to drop the rows with a blank key, which a lookup would keep. */
function refuseFilteringJoins({ sources, table }: Origin, trees: readonly Tree[], schema: Schema): void {
  const paths = trees.flatMap(descendants).flatMap((tree) => (tree.kind === 'column' && tree.via ? [tree.via] : []))
  for (const { via, isLeftJoined } of sources) {
    if (isLeftJoined || !via.length || paths.some((path) => same(path.slice(0, via.length), via))) continue
    const key = resolveColumn(schema, table, columnRef(via.at(-1)!.key, via.slice(0, -1)))
    if (key?.blankCount) outside('a join whose only effect is to drop rows')
  }
}

function readLimit({ limit }: Select): number | undefined {
  if (!limit) return undefined
  if (limit.offset) outside('OFFSET')
  return limit.expr.type === 'NumericLiteral' ? Number(limit.expr.value) : outside('a LIMIT that is not a number')
}

/** An expression without the brackets and the NOCASE that SQLite looks through for an alias. */
function unwrap(expression: Expr): Expr {
  if (expression.type === 'ParenthesizedExpr' && expression.exprs.length === 1) return unwrap(expression.exprs[0]!)
  return expression.type === 'CollateExpr' && /^nocase$/i.test(expression.collation)
    ? unwrap(expression.expr)
    : expression
}

export function readSelection(statement: Select, schema: Schema): Selection {
  const { select } = statement
  if (statement.with) outside('WITH')
  if (statement.compounds?.length) outside('UNION, INTERSECT or EXCEPT')
  if (select.type !== 'SelectFrom') return outside('VALUES')
  const origin = readOrigin(select, schema)
  const aliases: Output[] = []

  function read(expression: Expr, visible = aliases): Tree {
    const scope: Scope = {
      column: (name, table) =>
        origin.find(name, table) ??
        (table === undefined ? findOutput(visible, name) : undefined) ??
        unknownColumn(name),
      subquery: (inner) => readSelection(inner, schema),
    }
    const aggregates = () => hasAggregate(toTree(expression, { ...scope, column: (name) => columnRef(name) }))
    if (origin.inner && aggregates()) outside('a total over the rows of another SELECT')
    return toTree(expression, scope)
  }

  const outputs = select.columns.flatMap((column): readonly Output[] => {
    if (column.type === 'StarResultColumn') return origin.star()
    if (column.type === 'TableStarResultColumn') return origin.star(column.table.text)
    const { expr, alias } = column
    const tree = read(expr, [])
    if (alias) aliases.push({ name: alias.name.text, tree })
    const ownName = expr.type === 'Id' ? expr.name : expr.type === 'QualifiedExpr' ? expr.column.text : undefined
    const name = alias?.name.text ?? ownName
    const passedOn = origin.inner?.outputs.find((output) => output.name === ownName && output.tree === tree)
    return [{ ...passedOn, name, tree }]
  })

  function readKey(expression: Expr): Tree {
    if (expression.type !== 'NumericLiteral') return read(expression)
    return outputs[Number(expression.value) - 1]?.tree ?? outside(`no result column number ${expression.value}`)
  }

  const tests = (expression?: Expr) => (expression ? chain(read(expression), 'And') : [])
  const where = tests(select.whereClause)
  const having = tests(select.having)
  const groupBy = (select.groupBy ?? []).map(readKey)
  // Only in ORDER BY does an alias come before a column of the same name.
  const orderBy = (statement.orderBy ?? []).map((item) => {
    const key = unwrap(item.expr)
    return toOrdering(item, (key.type === 'Id' && findOutput(aliases, key.name)) || readKey(key))
  })
  refuseFilteringJoins(
    origin,
    [...where, ...having, ...groupBy, ...[...outputs, ...orderBy].map(({ tree }) => tree)],
    schema,
  )
  const { table, inner, sources } = origin
  const distinct = select.distinctness === 'Distinct'
  return { table, inner, sources, distinct, outputs, where, groupBy, having, orderBy, limit: readLimit(statement) }
}
