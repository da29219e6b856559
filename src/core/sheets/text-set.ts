function grown<Items extends Int32Array | Uint16Array>(items: Items, length: number): Items {
  const larger = new (items.constructor as new (length: number) => Items)(length)
  larger.set(items)
  return larger
}

/**
 * Numbers distinct texts from 0, in the order that they come. Unlike a `Map`, it keeps their letters side by side, so
 * it is faster, gives the garbage collector nothing to do, and does not hold on to the file that they are slices of.
 */
export class TextSet {
  size = 0
  #letters = new Uint16Array(256)
  /** Where each text starts in `#letters`, and then where the next will. */
  #starts = new Int32Array(16)
  /** A hash table with open addressing. A slot is two numbers: a hash, and 1 more than its text's place. */
  #slots = new Int32Array(32)

  /** Gives the text's place, whether or not it is new. */
  add(text: string): number {
    const { length } = text
    const end = this.#starts[this.size]!
    if (end + length > this.#letters.length) this.#letters = grown(this.#letters, Math.ceil((end + length) * 1.5))
    const letters = this.#letters
    let hash = length
    for (let index = 0; index < length; index++) {
      hash = Math.imul(hash ^ (letters[end + index] = text.charCodeAt(index)), 0x9e3779b1)
    }
    const slots = this.#slots
    const last = slots.length - 2
    let slot = (hash >>> Math.clz32(last)) & last
    for (; slots[slot + 1]; slot = (slot + 2) & last) {
      if (slots[slot] !== hash) continue
      const place = slots[slot + 1]! - 1
      const start = this.#starts[place]!
      if (this.#starts[place + 1]! - start !== length) continue
      let index = 0
      while (index < length && letters[start + index] === letters[end + index]) index++
      if (index === length) return place
    }
    slots[slot] = hash
    slots[slot + 1] = ++this.size
    if (this.size === this.#starts.length) this.#starts = grown(this.#starts, this.size * 2)
    this.#starts[this.size] = end + length
    if (this.size * 4 > slots.length) this.#spread()
    return this.size - 1
  }

  #spread(): void {
    const earlier = this.#slots
    const slots = (this.#slots = new Int32Array(earlier.length * 2))
    const last = slots.length - 2
    for (let from = 0; from < earlier.length; from += 2) {
      if (!earlier[from + 1]) continue
      let slot = (earlier[from]! >>> Math.clz32(last)) & last
      while (slots[slot + 1]) slot = (slot + 2) & last
      slots[slot] = earlier[from]!
      slots[slot + 1] = earlier[from + 1]!
    }
  }
}
