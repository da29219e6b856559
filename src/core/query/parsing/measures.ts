import { countOfRows, type AcrossGroups, type Aggregate, type Field, type Measure, type Portion } from '../query.ts'
import { aggregateType, same, sequenceKeys } from '../resolve.ts'
import { readAggregate, scalarOf } from './aggregates.ts'
import { matchDivision, readField, readKey, readOperation, readOrderedField, type Context } from './fields.ts'
import { readFilter } from './filters.ts'
import { chain, match, outside, type Tree, type WindowTree } from './tree.ts'

export interface GroupContext extends Context {
  /** The group keys. */
  readonly fields: readonly Field[]
  readonly where: readonly Tree[]
}

/** The part and the whole of `100 * part / whole`, wherever the 100 stands. */
function matchPercentage(context: Context, tree: Tree): { x: Tree; y: Tree } | undefined {
  const scaled = (tree: Tree) => match(tree, '100 * :x', ':x * 100')?.x
  const ratio = scaled(tree)
  if (ratio) return matchDivision(context, ratio)
  const sides = matchDivision(context, tree)
  const part = sides && scaled(sides.x)
  return part && { x: part, y: sides.y }
}

function toPortion(context: Context, of: Aggregate, test: Tree): Portion {
  return { kind: 'portion', of, matching: chain(test, 'And').map((tree) => readFilter(context, tree)) }
}

/** A count or sum over the rows that pass a test. */
function readPart(context: Context, tree: Tree): Portion | undefined {
  const counted = match(
    tree,
    'SUM(CASE WHEN :y THEN 1 ELSE 0 END)',
    'SUM(CASE WHEN :y THEN 1 END)',
    'COUNT(CASE WHEN :y THEN 1 END)',
  )
  if (counted) return toPortion(context, countOfRows, counted.y)
  const summed = match(
    tree,
    'TOTAL(:x) FILTER (WHERE :y)',
    'SUM(CASE WHEN :y THEN :x ELSE 0 END)',
    'SUM(CASE WHEN :y THEN :x END)',
  )
  if (summed)
    return toPortion(context, { kind: 'aggregate', function: 'sum', field: readField(context, summed.x) }, summed.y)
  if (tree.kind === 'call' && tree.name === 'Filter') {
    return toPortion(context, readAggregate(context, tree.operands[0]!), tree.operands[1]!)
  }
  const test = match(tree, 'SUM(:x)')?.x
  const isTest =
    test?.kind === 'call' && /^(Equals|NotEquals|Is|Less|Greater|Between|In|Like|And|Or|Not)/.test(test.name)
  return isTest ? toPortion(context, countOfRows, test) : undefined
}

/** The aggregate in `name(aggregate) OVER (...)`, where the window must run through the groups as a query's does. */
function readSequence(context: GroupContext, name: 'SUM' | 'LAG', window: WindowTree): Aggregate {
  const figure = match(window.call, `${name}(:x)`, `${name}(:x, 1)`)?.x
  const [order, ...further] = window.order
  if (!figure || !order || !context.fields.length)
    return outside('a window function other than a running total or change')
  const { along, within } = sequenceKeys(context.schema, context)
  const partition = window.partition
    .filter((tree) => name === 'SUM' || !same(match(tree, ':x IS NULL')?.x, order.tree))
    .map((tree) => readKey(context, tree).field)
  const covers = (these: readonly Field[], those: readonly Field[]) =>
    those.every((field) => these.some((other) => same(field, other)))
  const isForward =
    order.direction === 'ascending' && !further.length && same(readOrderedField(context, order.tree), along)
  if (!isForward || !covers(partition, within) || !covers(within, partition)) {
    outside('a window that does not follow the date, or else the last group column, within the other group columns')
  }
  return readAggregate(context, figure)
}

function readChange(context: GroupContext, tree: Tree): { of: Aggregate; previous: Tree } | undefined {
  const sides = match(tree, ':x - :y')
  if (sides?.y.kind !== 'window') return undefined
  const of = readSequence(context, 'LAG', sides.y)
  return same(readAggregate(context, sides.x), of)
    ? { of, previous: sides.y }
    : outside('a change between two different totals')
}

/** The aggregate that `tree` takes over all groups together. */
function matchGrandTotal(context: GroupContext, tree: Tree): Tree | undefined {
  if (tree.kind === 'subquery') return scalarOf(context, tree.selection, context.where)
  return tree.kind === 'window' && !tree.partition.length && !tree.order.length
    ? match(tree.call, 'SUM(:x)')?.x
    : undefined
}

function readPercentage(context: GroupContext, part: Tree, whole: Tree): Portion | AcrossGroups {
  const change = readChange(context, part)
  if (change && same(change.previous, match(whole, 'ABS(:x)')?.x ?? whole))
    return { kind: 'acrossGroups', comparison: 'growth', of: change.of }
  const total = matchGrandTotal(context, whole)
  if (same(total, part)) return { kind: 'acrossGroups', comparison: 'share', of: readAggregate(context, part) }
  const portion = readPart(context, part)
  if (portion && same(portion.of, readAggregate(context, whole))) return portion
  return outside('a percentage whose part and whole are different totals')
}

export function readMeasure(context: GroupContext, tree: Tree): Measure {
  if (tree.kind === 'window')
    return { kind: 'acrossGroups', comparison: 'running', of: readSequence(context, 'SUM', tree) }
  const change = readChange(context, tree)
  if (change) return { kind: 'acrossGroups', comparison: 'change', of: change.of }
  const percentage = matchPercentage(context, tree)
  if (percentage) return readPercentage(context, percentage.x, percentage.y)
  const operation = readOperation(
    context,
    tree,
    (operand) => readAggregate(context, operand),
    (aggregate) => aggregateType(context.schema, context.table, aggregate),
  )
  return operation ? { kind: 'calculation', ...operation } : readAggregate(context, tree)
}
