import type { Span, Word } from './words.ts'

export interface Unit {
  readonly name: string
  readonly dimension: string
  /** In the dimension's smallest unit. */
  readonly size: number
}

// `m`, `min` and `second` are left out: they more often mean million, minimum and 2nd.
const sizes = {
  time: {
    'milliseconds ms msec': 1,
    'seconds secs sec': 1e3,
    'minutes minute mins': 6e4,
    'hours hour hrs hr': 36e5,
    'days day': 864e5,
    'weeks week': 6048e5,
  },
  length: {
    'millimetres millimeters mm': 1,
    'centimetres centimeters cm': 10,
    'metres meters': 1e3,
    'kilometres kilometers km': 1e6,
    'miles mile mi': 1_609_344,
  },
  mass: {
    'grams gram g': 1,
    'kilograms kilogram kilos kilo kg': 1e3,
    'tonnes tonne': 1e6,
    'pounds pound lbs lb': 453.59237,
    'ounces ounce oz': 28.349523125,
  },
  data: { 'bytes byte': 1, 'kilobytes kb': 1e3, 'megabytes mb': 1e6, 'gigabytes gb': 1e9 },
}

const units = new Map<string, Unit>()
for (const [dimension, group] of Object.entries(sizes)) {
  for (const [spellings, size] of Object.entries(group)) {
    const names = spellings.split(' ')
    const unit = { name: names[0]!, dimension, size }
    for (const name of names) units.set(name, unit)
  }
}

export function unitOf(word: Word | undefined): Unit | undefined {
  return word && units.get(word.key)
}

/** The unit of a number: the next word or, in "2 to 5 hours", the word after the range. */
export function unitAfter(words: readonly Word[], { last }: Span): Unit | undefined {
  const rest = words.slice(last + 1, last + 7)
  const range = ['to', 'and', '-'].includes(rest[0]?.text ?? '') && /^\d/.test(rest[1]?.text ?? '')
  return unitOf(range ? rest.slice(1).find(({ text }) => !/^[\d.,]/.test(text)) : rest[0])
}

/** The unit that a column's name gives it, as in `Weight (kg)`. A rate such as "miles per hour" has none. */
export function unitOfName(words: readonly Word[]): Unit | undefined {
  // `Day` and `Week Sales` place a row in time, where `Days` measures it.
  const named = words.flatMap((word) => (word.key === 'day' || word.key === 'week' ? [] : (unitOf(word) ?? [])))
  return named.length === 1 && !words.some(({ text, key }) => text === '/' || key === 'per') ? named[0] : undefined
}

export function convert(value: number, from: Unit | undefined, to: Unit | undefined): number {
  return from && to && from.dimension === to.dimension ? Number(((value * from.size) / to.size).toPrecision(12)) : value
}
