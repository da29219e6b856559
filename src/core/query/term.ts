import type { AggregateFunction, Filter, Measure } from './query.ts'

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
