import type { ColumnBlueprint } from '../corpus/blueprint.ts'
import type { Random } from '../../core/random.ts'
import type { Binding, Phrase } from './draft.ts'

const smallNumbers = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const counts = [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 6, 7, 8, 10, 10, 10, 10, 10, 12, 15, 20, 25, 50]

function spellSmall(value: number, random: Random): Phrase {
  return { words: (random.chance(0.25) && smallNumbers[value]) || String(value), label: String(value) }
}

/** How many rows or groups to keep. */
export function drawCount(random: Random): Phrase {
  return spellSmall(random.pick(counts), random)
}

function rangeOf({ slot, subject }: Binding): NonNullable<ColumnBlueprint['range']> | undefined {
  if (slot === 'few') return { min: 2, max: 40, decimals: 0 }
  if (slot === 'percentage') return { min: 5, max: 90, decimals: 0 }
  const range = subject?.column.range
  return range && slot === 'total' ? { min: range.max / 2, max: range.max * 20, decimals: 0 } : range
}

/** A threshold as people choose them: within the column's range, mostly round, and above `floor`. */
export function drawThreshold(binding: Binding, random: Random, floor = -Infinity): number | undefined {
  const range = rangeOf(binding)
  if (!range) return undefined
  const min = Math.max(range.min, floor)
  if (binding.subject?.column.kind === 'year')
    return floor < range.max ? random.integer(Math.max(min, floor + 1), range.max) : undefined
  const raw = min + (range.max - min) * random.next() ** (binding.slot === 'few' ? 2.5 : 1.3)
  const isNarrow = range.max - range.min < Math.abs(range.max) / 2
  const digits =
    random.weighted([
      [6, 1],
      [3, 2],
      [0.7, 3],
    ]) + Number(isNarrow)
  const value = Number(Number(raw.toPrecision(digits)).toFixed(range.decimals))
  return value > floor ? value + 0 : undefined
}

function spellDigits(value: number, random: Random): string {
  if (value >= 1e6 && value % 1e5 === 0 && random.chance(0.8))
    return value / 1e6 + random.pick(['m', 'M', ' million', ' million'])
  if (value >= 1e3 && value < 1e6 && value % 500 === 0 && random.chance(0.3))
    return value / 1e3 + random.pick(['k', 'k', 'k', 'k', 'K', ' thousand'])
  return value >= 1e3 && random.chance(0.4) ? value.toLocaleString('en-US') : String(value)
}

/** `asMoney` makes sure of a currency, which is then all that says which column is meant. */
export function spellThreshold(value: number, { slot, subject }: Binding, random: Random, asMoney = false): Phrase {
  const kind = slot === 'percentage' ? 'percent' : subject?.column.kind
  const label = String(value)
  if (!kind || (kind === 'grade' && random.chance(0.4))) return spellSmall(value, random)
  if (kind === 'year' || value < 0) return { words: label, label }
  if (kind === 'percent')
    return { words: label + random.pick(['%', '%', '%', '%', ' percent', value > 2 ? '' : '%']), label }
  const digits = spellDigits(value, random)
  if (!asMoney && !((kind === 'money' || kind === 'price') && random.chance(0.3))) return { words: digits, label }
  if (random.chance(0.12)) return { words: `${digits} ${random.pick(['dollars', 'pounds', 'euros', 'USD'])}`, label }
  const symbol = /[$£€]/.exec(subject!.column.headers.join())?.[0] ?? random.pick(['$', '$', '$', '£', '€'])
  return { words: symbol + digits, label }
}
