import type { LinkedColumn, LinkedTable, Linking, Mention } from '../../linking/linking.ts'
import {
  aggregateFunctions,
  arithmeticOperators,
  comparators,
  comparisons,
  dateParts,
  directions,
  patternPositions,
} from '../../query/query.ts'

// The orders of `keywords` and `slots` index trained weights: add only at their ends.

export const keywords = [
  ...([
    'decline',
    'end',
    'rows',
    'plain',
    'done',
    'distinct',
    'where',
    'or',
    'also',
    'having',
    'sort',
    'limit',
  ] as const),
  ...(['per', 'portion', 'between', 'blank', 'not', 'yes', 'no', 'zero', 'one', 'remove', 'add', 'reorder'] as const),
  ...aggregateFunctions,
  ...dateParts,
  ...arithmeticOperators,
  ...comparisons,
  ...comparators,
  ...patternPositions,
  ...directions,
] as const
export type Keyword = (typeof keywords)[number]

/** What the decoder is choosing, and the loss term that the choice belongs to. */
export const slots = {
  table: 'select',
  item: 'select',
  key: 'select',
  operand: 'select',
  function: 'aggregation',
  measure: 'aggregation',
  secondAggregate: 'aggregation',
  clause: 'where',
  filterColumn: 'where',
  test: 'where',
  value: 'where',
  lastWord: 'where',
  highValue: 'where',
  afterCondition: 'where',
  havingItem: 'where',
  havingTest: 'where',
  havingValue: 'where',
  sortItem: 'order',
  direction: 'order',
  limitCount: 'order',
  perColumn: 'order',
  removedColumn: 'select',
} as const
export type Slot = keyof typeof slots
export type LossTerm = (typeof slots)[Slot]

/** Something that the decoder can point at. A number is the index of a word of the question. */
export type Item = Keyword | LinkedTable | LinkedColumn | Mention | number

export function itemsOf({ tables, columns, mentions, words }: Linking): Item[] {
  return [...keywords, ...tables, ...columns, ...mentions, ...words.keys()]
}

export interface Choice {
  readonly slot: Slot
  readonly options: readonly Item[]
}

export interface Step extends Choice {
  readonly picked: Item
}

/** A step with, where the model has scored it, the probability of each option. */
export interface ScoredStep extends Step {
  readonly odds?: readonly number[]
}

/** A part of the grammar: it offers choices, is told what was picked, and returns what those picks spell. */
export type Rule<Result> = Generator<Choice, Result, Item>

export function* choose<const Option extends Item>(slot: Slot, options: readonly Option[]): Rule<Option> {
  return (yield { slot, options }) as Option
}

export function isOneOf<const Option>(options: readonly Option[], item: unknown): item is Option {
  return options.includes(item as Option)
}

export function isKind<Given extends Item, Kind extends Extract<Item, object>['kind']>(
  item: Given,
  kind: Kind,
): item is Extract<Given, { kind: Kind }> {
  return typeof item === 'object' && item.kind === kind
}

export function when<const Option>(condition: unknown, ...options: Option[]): Option[] {
  return condition ? options : []
}
