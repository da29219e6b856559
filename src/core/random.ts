import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** A stream of random choices that its seed repeats. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plus>

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed)
    // Neighbouring seeds start with near-identical numbers.
    this.#generator.jump()
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return uniformFloat64(this.#generator)
  }

  /** Includes both ends. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1))
  }

  chance(probability: number): boolean {
    return this.next() < probability
  }

  pick<Item>(list: readonly Item[]): Item {
    if (!list.length) throw new RangeError('There is nothing to pick from')
    return list[this.integer(0, list.length - 1)]!
  }

  weighted<Item>(choices: readonly (readonly [weight: number, item: Item])[]): Item {
    let remaining = this.next() * choices.reduce((total, [weight]) => total + weight, 0)
    for (const [weight, item] of choices) {
      if (remaining < weight) return item
      remaining -= weight
    }
    throw new RangeError('There is nothing to pick from')
  }

  /** A shuffled copy. */
  shuffle<Item>(list: readonly Item[]): Item[] {
    return this.sample(list, list.length)
  }

  /** Up to `count` of the items, each at most once, in random order. */
  sample<Item>(list: readonly Item[], count: number): Item[] {
    const items = [...list]
    const size = Math.max(0, Math.min(count, items.length))
    for (let index = 0; index < size; index++) {
      const other = this.integer(index, items.length - 1)
      const chosen = items[other]!
      items[other] = items[index]!
      items[index] = chosen
    }
    return items.slice(0, size)
  }
}
