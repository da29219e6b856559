import { same } from '../resolve.ts'
import { numberOf } from './fields.ts'
import { matchComparison } from './filters.ts'
import type { Selection } from './selection.ts'
import { match, outside, type Ordering, type Tree } from './tree.ts'

/** The first `count` rows, in `order`, for each value of `per`. */
export interface Ranking {
  readonly count: number
  readonly per: Tree
  readonly order: readonly Ordering[]
}

/** What the SELECTs wrapped round the one that reads the sheets add to it. */
export interface Layers {
  readonly core: Selection
  readonly outerTests: readonly Tree[]
  readonly ranking?: Ranking
}

function readRanking(test: Tree, { orderBy, limit }: Selection): Ranking | undefined {
  const comparison = matchComparison(test)
  if (comparison?.left.kind !== 'window' || !match(comparison.left.call, 'ROW_NUMBER()')) return undefined
  const { left: rank, comparator } = comparison
  const bound = numberOf(comparison.right) ?? NaN
  const count =
    comparator === '<' ? bound - 1 : comparator === '<=' || (comparator === '=' && bound === 1) ? bound : NaN
  const [per, ...further] = rank.partition
  if (Number.isNaN(count) || !per || further.length || limit !== undefined) {
    return outside('a ranking other than the top rows for each value of one column')
  }
  const ascending = (tree: Tree): Ordering => ({ tree, direction: 'ascending', isDefault: false })
  const starts = (order: readonly Ordering[]) =>
    orderBy.every(
      ({ tree, direction }, index) => same(tree, order[index]?.tree) && direction === order[index]!.direction,
    )
  if (!starts([ascending(per), ascending(rank)]) && !starts([ascending(per), ...rank.order])) {
    outside('the top rows of each group put in another order')
  }
  return { count, per, order: rank.order }
}

export function readLayers(outermost: Selection): Layers {
  const layers = [outermost]
  while (layers[0]!.inner) layers.unshift(layers[0]!.inner)
  const [core, ...outer] = layers as [Selection, ...Selection[]]
  const outerTests: Tree[] = []
  let ranking: Ranking | undefined
  for (const layer of outer) {
    const inner = layer.inner!
    const reshapes = layer.distinct || layer.groupBy.length || layer.having.length
    if (reshapes || inner.distinct || inner.limit !== undefined || inner.orderBy.length) {
      outside('a SELECT that groups, sorts or cuts short the rows for another SELECT')
    }
    const isNumbered = inner.outputs.some(({ tree }) => tree.kind === 'window' && match(tree.call, 'ROW_NUMBER()'))
    for (const test of layer.where) {
      const found = readRanking(test, outermost)
      if (ranking || (isNumbered && !found)) outside('a filter on rows that are already ranked')
      if (found) ranking = found
      else outerTests.push(test)
    }
  }
  return { core, outerTests, ranking }
}
