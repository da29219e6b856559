const listedCount = 100
const number = new Float64Array(1)
const halves = new Int32Array(number.buffer)

/** Tells distinct numbers apart in a fraction of the time and memory that a `Set` needs for a million. */
export class NumberSet {
  size = 0
  readonly #first: number[] = []
  /** A hash table with open addressing, in which NaN marks a free slot. */
  #slots = new Float64Array(16).fill(NaN)
  #placedCount = 0
  /** Row numbers and many ids count up by one, and an opening run of those needs no slots. The end is one past it. */
  #runStart = 0
  #runEnd = 0

  get sizeBytes(): number {
    return this.#slots.byteLength
  }

  /** The numbers in the order that they came, if they are few. */
  list(): readonly number[] | undefined {
    return this.size <= listedCount ? this.#first : undefined
  }

  add(value: number): void {
    if (!this.size && Number.isInteger(value) && Math.abs(value) < 1e15) this.#runStart = this.#runEnd = value
    if (value >= this.#runStart && value < this.#runEnd && Number.isInteger(value)) return
    // Adding zero turns -0 into 0.
    if (value === this.#runEnd && !this.#placedCount) this.#runEnd++
    else if (this.#place(value + 0)) this.#placedCount++
    else return
    if (++this.size <= listedCount) this.#first.push(value + 0)
    if (this.#placedCount * 2 <= this.#slots.length) return
    const earlier = this.#slots
    this.#slots = new Float64Array(earlier.length * 2).fill(NaN)
    for (let slot = 0; slot < earlier.length; slot++) if (!Number.isNaN(earlier[slot])) this.#place(earlier[slot]!)
  }

  /** Says whether the number is new. */
  #place(value: number): boolean {
    const slots = this.#slots
    const last = slots.length - 1
    number[0] = value
    const mixed = Math.imul(halves[0]! ^ Math.imul(halves[1]!, 0x9e3779b1), 0x85ebca6b)
    // The top bits choose the slot, so a table that grows is copied from front to back.
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> Math.clz32(last)
    for (; !Number.isNaN(slots[slot]); slot = (slot + 1) & last) if (slots[slot] === value) return false
    slots[slot] = value
    return true
  }
}
