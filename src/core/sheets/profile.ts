import type { Cell, Column, ColumnType, Value } from '../query/schema.ts'
import { fold } from '../query/text.ts'
import { NumberSet } from './number-set.ts'
import { detach } from './sheet.ts'

/** What a text costs to keep, besides its letters. */
const entryBytes = 200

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

function digitsOf(moment: string): number {
  let digits = 0
  for (let index = 0; index < moment.length; index++) {
    const digit = moment.charCodeAt(index) - 48
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit
  }
  return digits
}

/** What a column's cells add up to. */
export interface Profile extends Omit<Column, 'name' | 'type' | 'distinctCount'> {
  /** Absent if there were too many values to tell apart. */
  readonly distinctCount?: number
  /** A text column's distinct values, ignoring case, the most frequent first. Absent if there were too many. */
  readonly values?: readonly string[]
}

export interface Tally {
  readonly text: string
  count: number
}

/** Profiles a column from its typed cells, one at a time. */
export class ColumnProfiler {
  readonly #type: ColumnType
  #numbers? = new NumberSet()
  #tallies? = new Map<string, Tally>()
  #textBytes = 0
  #folded = false
  #blankCount = 0
  #least = Infinity
  #greatest = -Infinity
  #earliest?: string
  #latest?: string

  constructor(type: ColumnType) {
    this.#type = type
  }

  /** The memory that telling values apart takes. */
  get sizeBytes(): number {
    return this.#textBytes + (this.#numbers?.sizeBytes ?? 0)
  }

  /** Frees that memory, and tells no more values apart. */
  forgetValues(): void {
    this.#numbers = this.#tallies = undefined
    this.#textBytes = 0
  }

  addBlank(): void {
    this.#blankCount++
  }

  addNumber(value: number): void {
    if (value < this.#least) this.#least = value
    if (value > this.#greatest) this.#greatest = value
    this.#numbers?.add(value)
  }

  /** Gives the text's tally, on which its repeats may be counted directly. */
  addText(text: string): Tally {
    const seen = this.#tallies?.get(text)
    if (seen) {
      seen.count++
      return seen
    }
    if (this.#type === 'text') this.#folded ||= /[^ -~]/.test(text) && /(?!\p{ASCII})\p{Cased}/u.test(text)
    else {
      if (this.#earliest === undefined || text < this.#earliest) this.#earliest = text
      if (this.#latest === undefined || text > this.#latest) this.#latest = text
    }
    // Moments seldom repeat, and their digits take less room than their text.
    if (this.#type === 'datetime') this.#numbers?.add(digitsOf(text))
    if (this.#type === 'datetime' || !this.#tallies) return { text, count: 1 }
    const tally = { text: detach(text), count: 1 }
    this.#tallies.set(tally.text, tally)
    this.#textBytes += entryBytes + 2 * text.length
    return tally
  }

  profile(): Profile {
    const texts = this.#distinctTexts()
    const numbers = this.#least <= this.#greatest ? this.#numbers?.list() : undefined
    const flag = findFlag(numbers ?? texts ?? [])
    return {
      distinctCount: texts && texts.length + this.#numbers!.size,
      blankCount: this.#blankCount,
      ...(flag && { flag }),
      ...(numbers && { numbers }),
      ...(this.#folded && { folded: true }),
      ...(this.#least <= this.#greatest && { min: this.#least, max: this.#greatest }),
      ...(this.#earliest !== undefined && { min: this.#earliest, max: this.#latest }),
      ...(this.#type === 'text' && { values: texts }),
    }
  }

  #distinctTexts(): string[] | undefined {
    if (!this.#tallies) return undefined
    const groups = new Map<string, Tally>()
    for (const { text, count } of this.#tallies.values()) {
      const key = fold(text)
      const group = groups.get(key)
      if (group) group.count += count
      else groups.set(key, { text, count })
    }
    return [...groups.values()].sort((a, b) => b.count - a.count).map(({ text }) => text)
  }
}

/** Describes a column from its typed cells. */
export function profileColumn(name: string, type: ColumnType, cells: readonly Cell[]): Column {
  const profiler = new ColumnProfiler(type)
  for (const cell of cells) {
    if (cell === null) profiler.addBlank()
    else if (typeof cell === 'number') profiler.addNumber(cell)
    else profiler.addText(cell)
  }
  const profile = profiler.profile()
  return describeColumn({ name, type }, profile, profile.distinctCount!)
}

export function describeColumn(
  { name, type, format, decimalComma }: Pick<Column, 'name' | 'type' | 'format' | 'decimalComma'>,
  { values: _values, ...profile }: Profile,
  distinctCount: number,
): Column {
  return { name, type, ...profile, distinctCount, ...(format && { format }), ...(decimalComma && { decimalComma }) }
}
