import { same } from '../resolve.ts'

export interface Choice<Item> {
  readonly label: string
  readonly item: Item
}

/** A list to choose from must hold what is chosen, even if it would not be offered. */
export function including<Item>(items: readonly Item[], current: Item | undefined): readonly Item[] {
  return current === undefined || items.some((item) => same(item, current)) ? items : [...items, current]
}

export function choicesOf<Item extends string>(labels: Record<Item, string>): Choice<Item>[] {
  return (Object.keys(labels) as Item[]).map((item) => ({ item, label: labels[item] }))
}
