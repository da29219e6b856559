import { checkQuery } from './check.ts'
import { numberOf, readField, readKey, readOrderedField, type Context } from './parsing/fields.ts'
import { matchComparison, readFilter } from './parsing/filters.ts'
import { readLayers } from './parsing/layers.ts'
import { readMeasure, type GroupContext } from './parsing/measures.ts'
import { hasAggregate, readSelection, type Selection } from './parsing/selection.ts'
import { outside, OutsideGrammar, parseSelect, type Tree } from './parsing/tree.ts'
import { columnRef, isField, type ColumnRef, type Field, type Having, type Query, type Sort } from './query.ts'
import { columnsOf, findTable, followLinks, resolveColumn, same } from './resolve.ts'
import type { Schema } from './schema.ts'

export { OutsideGrammar }

/** Whether all rows that share a value of `key` share a value of `column`. */
function determines({ schema, table }: Context, key: Field, column: ColumnRef): boolean {
  if (key.kind !== 'column') return false
  if (same(key, column)) return true
  const [keyPath = [], path = []] = [key.via, column.via]
  if (!same(path.slice(0, keyPath.length), keyPath)) return false
  const isUnique = resolveColumn(schema, table, key)!.distinctCount === followLinks(schema, table, keyPath)!.rowCount
  return isUnique || path[keyPath.length]?.key === key.name
}

function withMissing<Item>(items: readonly Item[], wanted: readonly Item[]): Item[] {
  return wanted.reduce((all, item) => (all.some((other) => same(item, other)) ? all : [...all, item]), [...items])
}

function readGroupKeys(context: Context, shown: readonly Field[], { groupBy, distinct }: Selection): Field[] {
  const keys = groupBy.map((tree) => readKey(context, tree).field)
  const isFixed = (field: Field) =>
    keys.some((key) => same(key, field)) ||
    columnsOf(field).every((column) => keys.some((key) => determines(context, key, column)))
  if (!shown.every(isFixed)) outside('a column that is neither grouped by nor totalled')
  const fields = withMissing(shown, keys)
  return distinct && fields.length > shown.length ? outside('DISTINCT over groups') : fields
}

function readHaving(context: GroupContext, tree: Tree): Having {
  const comparison = matchComparison(tree)
  const value = comparison && numberOf(comparison.right)
  if (!comparison || value === undefined) return outside('a filter on groups other than a total compared with a number')
  const measure = readMeasure(context, comparison.left)
  if (measure.kind === 'acrossGroups') return outside('a filter on a share, running total or change')
  return { measure, comparator: comparison.comparator, value }
}

function showsWholeRows({ schema, table }: Context, { outputs }: Selection): boolean {
  const columns = findTable(schema, table)!.columns.map(({ name }) => columnRef(name))
  return same(
    outputs.map(({ tree, starred }) => starred && tree),
    columns,
  )
}

function toQuery(selection: Selection, schema: Schema): Query {
  const { core, outerTests, ranking } = readLayers(selection)
  const { table } = core
  const trees = selection.outputs.map(({ tree }) => tree)
  const grouped = core.groupBy.length > 0 || core.outputs.some(({ tree }) => hasAggregate(tree))
  const shown = trees.filter((tree) => !hasAggregate(tree)).map((tree) => readField({ schema, table }, tree))
  const isWhole = !core.distinct && showsWholeRows({ schema, table }, selection)
  const fields = grouped ? readGroupKeys({ schema, table }, shown, core) : isWhole ? [] : shown
  const context = { schema, table, fields, where: core.where }

  const where = [...core.where, ...(grouped ? [] : outerTests)].map((tree) => readFilter(context, tree))
  const having = [...core.having, ...(grouped ? outerTests : [])].map((tree) => readHaving(context, tree))
  const order = ranking?.order ?? selection.orderBy
  const sort = order.map(({ tree, direction }): Sort => ({
    by: hasAggregate(tree) ? readMeasure(context, tree) : readOrderedField(context, tree),
    direction,
  }))
  const sortedBy = sort.map(({ by }) => by)
  const isKeyOrder = (grouped || core.distinct) && order.every(({ isDefault }) => isDefault) && same(sortedBy, fields)

  const selected = trees.filter(hasAggregate).map((tree) => readMeasure(context, tree))
  const tested = [...having.map(({ measure }) => measure), ...sortedBy.flatMap((by) => (isField(by) ? [] : [by]))]
  if (tested.length && !grouped) outside('a total to sort or filter by, but no GROUP BY')
  // A wrapping SELECT is how `toSql` leaves out a measure that it sorts or filters by.
  const measures = selection.inner && selected.length ? selected : withMissing(selected, tested)
  if (core.having.length && [...selected, ...tested].some(({ kind }) => kind === 'acrossGroups')) {
    outside('a share, running total or change over only the groups that pass HAVING')
  }

  const perGroup = ranking && { count: ranking.count, per: readKey(context, ranking.per).field }
  const limit = perGroup ?? (selection.limit === undefined ? undefined : { count: selection.limit })
  const distinct = (grouped || core.distinct) && !measures.length
  return {
    table,
    fields,
    measures,
    distinct,
    where,
    having,
    sort: isKeyOrder && !ranking ? [] : sort,
    ...(limit && { limit }),
  }
}

/**
 * The query that a SELECT means, or an `OutsideGrammar` error. A group key that is not selected joins the fields, and
 * a total that is only sorted or filtered by joins the measures. Blanks follow the query's conventions: a negation
 * keeps them, they sort last, and a row whose lookup finds nothing is kept.
 */
export function fromSql(sql: string, schema: Schema): Query {
  const query = toQuery(readSelection(parseSelect(sql), schema), schema)
  const problem = checkQuery(query, schema)
  if (problem) throw new OutsideGrammar(problem)
  return query
}
