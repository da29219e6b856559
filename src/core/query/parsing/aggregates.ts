import { countOfRows, type Aggregate, type AggregateFunction } from '../query.ts'
import { same } from '../resolve.ts'
import { readField, readKey, type Context } from './fields.ts'
import type { Selection } from './selection.ts'
import { match, outside, type Tree } from './tree.ts'

const templates: readonly (readonly [AggregateFunction, string])[] = [
  ['count', 'COUNT(:x)'],
  ['distinctCount', 'COUNT(DISTINCT :x)'],
  ['sum', 'SUM(:x)'],
  ['average', 'AVG(:x)'],
  ['min', 'MIN(:x)'],
  ['max', 'MAX(:x)'],
  ['median', 'MEDIAN(:x)'],
]

export function readAggregate(context: Context, tree: Tree): Aggregate {
  if (match(tree, 'COUNT(*)', 'COUNT(1)')) return countOfRows
  for (const [name, template] of templates) {
    const operand = match(tree, template)?.x
    if (!operand) continue
    const field = name === 'distinctCount' ? readKey(context, operand).field : readField(context, operand)
    return { kind: 'aggregate', function: name, field }
  }
  const isFunction = tree.kind === 'call' && /^[a-z]/.test(tree.name)
  return outside(isFunction ? `${tree.name.toUpperCase()} used in this way` : 'a total of this shape')
}

/** The one result of a subquery over the rows of the query's own table that pass `where`. */
export function scalarOf(context: Context, selection: Selection, where: readonly Tree[]): Tree {
  const { table, inner, outputs, groupBy, having, limit } = selection
  const isPlain = !inner && outputs.length === 1 && !groupBy.length && !having.length && limit === undefined
  if (!isPlain || table !== context.table || !same(selection.where, where))
    outside('a SELECT inside it over other rows')
  return outputs[0]!.tree
}
