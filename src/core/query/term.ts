import {
  columnRef,
  conditionsOf,
  wholeRows,
  type AggregateFunction,
  type Filter,
  type Measure,
  type Query,
} from './query.ts'
import { aggregatesOf, queryColumns, same } from './resolve.ts'

export type Meaning =
  | { readonly kind: 'column'; readonly column: string }
  | { readonly kind: 'value'; readonly column: string; readonly value: string }
  | { readonly kind: 'filters'; readonly filters: readonly Filter[] }
  | { readonly kind: 'measure'; readonly measure: Measure }
  | { readonly kind: 'function'; readonly function: AggregateFunction }
  | { readonly kind: 'limit'; readonly count: number }

/** A phrase of the analyst's own, such as "big deals", and what it stands for in one table. */
export interface Term {
  readonly phrase: string
  readonly table: string
  readonly meaning: Meaning
}

/** A query's own filters, and those of its percentages. */
export function allFilters({ where, measures }: Query): Filter[] {
  return [...where, ...measures.flatMap((measure) => (measure.kind === 'portion' ? measure.matching : []))]
}

/** Whether a query has in it what a term would stand for. */
export function usesMeaning(query: Query, meaning: Meaning): boolean {
  const aggregates = query.measures.flatMap(aggregatesOf)
  switch (meaning.kind) {
    case 'column':
      return queryColumns(query).some((column) => same(column, columnRef(meaning.column)))
    case 'value':
      return conditionsOf(allFilters(query)).some((condition) => {
        const values =
          condition.kind === 'list' ? condition.values : condition.kind === 'compare' ? [condition.value] : []
        return same(condition.field, columnRef(meaning.column)) && values.includes(meaning.value)
      })
    case 'filters':
      return meaning.filters.every((filter) => allFilters(query).some((other) => same(other, filter)))
    case 'measure':
      return [...query.measures, ...aggregates].some((measure) => same(measure, meaning.measure))
    case 'function':
      return aggregates.some((aggregate) => aggregate.function === meaning.function)
    case 'limit':
      return query.limit?.count === meaning.count
  }
}

/** The simplest query that has a term's meaning in it, or just the table's rows where the meaning needs no column. */
export function exampleOf({ table, meaning }: Term): Query {
  const rows = wholeRows(table)
  switch (meaning.kind) {
    case 'column':
      return { ...rows, fields: [columnRef(meaning.column)] }
    case 'value':
      return {
        ...rows,
        where: [{ kind: 'compare', field: columnRef(meaning.column), comparator: '=', value: meaning.value }],
      }
    case 'filters':
      return { ...rows, where: meaning.filters }
    case 'measure':
      return { ...rows, measures: [meaning.measure.kind === 'acrossGroups' ? meaning.measure.of : meaning.measure] }
    case 'function':
      return rows
    case 'limit':
      return { ...rows, limit: { count: meaning.count } }
  }
}
