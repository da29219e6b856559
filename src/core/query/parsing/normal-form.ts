import { columnRef } from '../query.ts'
import { resolveColumn } from '../resolve.ts'
import type { Schema } from '../schema.ts'
import { isReal, matchDivision, numberOf, type Context } from './fields.ts'
import { matchComparison } from './filters.ts'
import type { Selection } from './selection.ts'
import { chain, match, type Ordering, type Tree } from './tree.ts'

const call = (name: string, ...operands: Tree[]): Tree => ({ kind: 'call', name, operands })
const literal = (value: string | number | null): Tree => ({ kind: 'literal', value, real: false })

/** These give a value whenever all their operands have one, in a row or in a group that has rows. */
const keepsValues = /^(sum|avg|min|max|median|strftime|date|fold|Cast to integer|Add|Subtract|Multiply|Concat)$/

function isNeverBlank(context: Context, tree: Tree): boolean {
  if (tree.kind === 'literal') return tree.value !== null
  if (tree.kind === 'column') return !tree.via && !resolveColumn(context.schema, context.table, tree)!.blankCount
  if (tree.kind !== 'call') return false
  if (tree.name === 'count' || tree.name === 'count distinct') return true
  return keepsValues.test(tree.name) && tree.operands.every((operand) => isNeverBlank(context, operand))
}

function normalOrder(context: Context, { tree, direction, blanksFirst }: Ordering): Ordering {
  const showsBlanksFirst = Boolean(blanksFirst) && !isNeverBlank(context, tree)
  return { tree: normalTree(context, tree), direction, isDefault: false, blanksFirst: showsBlanksFirst }
}

/** A test of a field against a value, with the value on the right. */
function normalComparison(context: Context, tree: Tree): Tree | undefined {
  const comparison = matchComparison(tree)
  if (comparison?.right.kind !== 'literal' || comparison.right.value === null || match(tree, ':x IS :y'))
    return undefined
  const { left, comparator, right } = comparison
  const year = typeof right.value === 'string' && /^\d{4}$/.test(right.value) && match(left, "strftime('%Y', :x)")
  const sides = year ? [call('Cast to integer', left), literal(Number(right.value))] : [left, right]
  const test = call(comparator, ...sides.map((side) => normalTree(context, side)))
  const keepsBlanks = match(tree, ':x IS NOT :y') && !isNeverBlank(context, left)
  return keepsBlanks ? call('Or', test, call('Is', normalTree(context, sides[0]!), literal(null))) : test
}

/** Rewrites an expression only in ways that keep its value in every row, blank or not. */
function normalTree(context: Context, tree: Tree): Tree {
  const normal = (inner: Tree) => normalTree(context, inner)
  switch (tree.kind) {
    case 'literal':
      return literal(tree.value)
    case 'window': {
      const order = tree.order.map((item) => normalOrder(context, item))
      return { kind: 'window', call: normal(tree.call), partition: tree.partition.map(normal), order }
    }
    case 'subquery':
      return call(JSON.stringify(normalForm(tree.selection, context.schema)))
    case 'call':
      break
    default:
      return tree
  }
  if (match(tree, 'COUNT(1)')) return call('count')
  const blank = match(tree, ':x IS NULL')
  if (blank) return call('Is', normal(blank.x), literal(null))
  const division = isReal(context, tree) && matchDivision(context, tree)
  if (division) return call('Divide exactly', normal(division.x), normal(division.y))
  if (tree.name === 'Or') {
    const canHold = (choice: Tree) => {
      const tested = match(choice, ':x IS NULL')
      return !tested || !isNeverBlank(context, tested.x)
    }
    const possible = chain(tree, 'Or').filter(canHold)
    const choices = possible.flatMap((choice) => chain(normal(choice), 'Or'))
    return choices.length === 1 ? choices[0]! : call('Or', ...choices)
  }
  const commutes = (tree.name === 'Add' || tree.name === 'Multiply') && numberOf(tree.operands[0]!) !== undefined
  const operands = commutes ? tree.operands.toReversed() : tree.operands
  return normalComparison(context, tree) ?? call(tree.name, ...operands.map(normal))
}

export type NormalForm = Record<'joins' | 'columns' | 'filters' | 'groups' | 'order' | 'limit' | 'inner', unknown>

/** Two SELECTs whose normal forms are equal give the same rows in the same order. Only their headings may differ. */
export function normalForm(selection: Selection, schema: Schema): NormalForm {
  const { table, sources, inner, outputs, distinct, where, having, groupBy, orderBy, limit } = selection
  const context = { schema, table }
  const normal = (tree: Tree) => normalTree(context, tree)
  // A lookup drops no row and adds none, so only the joins that are not lookups count.
  const joins = sources.filter(({ via, isLeftJoined, isFolded }) => {
    const target = via.length && resolveColumn(schema, table, columnRef(via.at(-1)!.target, via))
    return target && (!isLeftJoined || Boolean(target.folded) !== isFolded)
  })
  return {
    joins: [table, ...joins.map(({ via }) => via)],
    filters: [where.map(normal), having.map(normal)],
    groups: [distinct, groupBy.map(normal)],
    columns: outputs.map(({ tree }) => normal(tree)),
    order: orderBy.map((item) => normalOrder(context, item)),
    limit,
    inner: inner && normalForm(inner, schema),
  }
}
