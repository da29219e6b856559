import type { Cell, Column, ColumnType, Value } from '../query/schema.ts'
import { fold } from '../query/text.ts'

const flagSpellings = [
  ['yes', 'no'],
  ['y', 'n'],
  ['true', 'false'],
  ['t', 'f'],
  ['1', '0'],
] as const

function findFlag(values: readonly Value[]): Column['flag'] {
  if (values.length !== 2) return undefined
  for (const spellings of flagSpellings) {
    const [yes, no] = spellings.map((spelling) => values.find((value) => fold(String(value)) === spelling))
    if (yes !== undefined && no !== undefined) return { yes, no }
  }
  return undefined
}

/** Describes a column from its typed cells, one at a time. It stops telling values apart past `maxValues`. */
export class ColumnProfile {
  folded = false
  readonly #name: string
  readonly #type: ColumnType
  readonly #maxValues: number
  #counts?: Map<Value, { count: number }> = new Map()
  #blankCount = 0
  #min?: Value
  #max?: Value

  constructor(name: string, type: ColumnType, maxValues: number) {
    this.#name = name
    this.#type = type
    this.#maxValues = maxValues
  }

  add(cell: Cell): void {
    if (cell === null) return void this.#blankCount++
    const seen = this.#counts?.get(cell)
    if (seen) return void seen.count++
    // A copy, because a slice of a file's text keeps all of that text in memory.
    this.#counts?.set(typeof cell === 'string' && cell.length > 12 ? Buffer.from(cell).toString() : cell, { count: 1 })
    if (this.#counts && this.#counts.size > this.#maxValues) this.#counts = undefined
    if (this.#type === 'text') {
      this.folded ||= /\P{ASCII}/u.test(String(cell)) && /(?!\p{ASCII})\p{Cased}/u.test(String(cell))
      return
    }
    if (this.#min === undefined || cell < this.#min) this.#min = cell
    if (this.#max === undefined || cell > this.#max) this.#max = cell
  }

  /** The distinct values, ignoring case, the most frequent first. There are none to give past `maxValues`. */
  values(): Value[] | undefined {
    if (!this.#counts) return undefined
    if (this.#type !== 'text') return [...this.#counts.keys()]
    const groups = new Map<string, { value: Value; count: number }>()
    for (const [value, { count }] of this.#counts) {
      const key = fold(String(value))
      const group = groups.get(key)
      if (group) group.count += count
      else groups.set(key, { value, count })
    }
    return [...groups.values()].sort((a, b) => b.count - a.count).map(({ value }) => value)
  }

  /** Takes the result of `values`, or else a count made elsewhere. */
  describe(distinct: readonly Value[] | number): Column {
    const flag = typeof distinct === 'number' ? undefined : findFlag(distinct)
    return {
      name: this.#name,
      type: this.#type,
      distinctCount: typeof distinct === 'number' ? distinct : distinct.length,
      blankCount: this.#blankCount,
      ...(flag && { flag }),
      ...(typeof this.#min === 'number' &&
        typeof distinct !== 'number' &&
        distinct.length <= 100 && { numbers: distinct.map(Number) }),
      ...(this.folded && { folded: true }),
      ...(this.#min !== undefined && { min: this.#min, max: this.#max }),
    }
  }
}

/** Describes a column from its typed cells. */
export function profileColumn(name: string, type: ColumnType, cells: readonly Cell[]): Column {
  const profile = new ColumnProfile(name, type, Infinity)
  for (const cell of cells) profile.add(cell)
  return profile.describe(profile.values()!)
}
