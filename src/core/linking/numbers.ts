import { cardinalSource, countingPattern, ordinalSource, spelledValue } from './numbers-words.ts'

export interface FoundNumber {
  /** Character offsets into the question; the end is exclusive. */
  readonly start: number
  readonly end: number
  /** As written: 10 for 10%. */
  readonly value: number
  readonly percent?: boolean
}

const scales: Readonly<Record<string, number>> = {
  dozen: 12,
  hundred: 100,
  k: 1e3,
  grand: 1e3,
  thousand: 1e3,
  lakh: 1e5,
  m: 1e6,
  mm: 1e6,
  mn: 1e6,
  mil: 1e6,
  mln: 1e6,
  million: 1e6,
  crore: 1e7,
  b: 1e9,
  bn: 1e9,
  billion: 1e9,
  trillion: 1e12,
}

const multiples: Readonly<Record<string, number>> = { once: 1, twice: 2, double: 2, thrice: 3, triple: 3, half: 0.5 }

const currency = '[$£€¥₹]'
const scaleWord = '(?:dozen|hundred|thousand|million|billion|grand(?! total))\\b'
const sign = `(?<![\\w%)])[-−–](?=${currency}?[\\d.])|\\b(?:minus|negative) `
const digits =
  '(?:\\d{1,3}(?:,\\d{3})+|\\d\\d?(?:,\\d\\d)+,\\d{3})(?!\\d)(?:\\.\\d+)?|\\d+(?:\\.\\d+)?|(?<![\\w.])\\.\\d+'
const words = `(?:half an?|(?:a )?quarter(?: of a)?)(?= ${scaleWord})|${ordinalSource}|${cardinalSource}|a(?= ${scaleWord})|(?=${scaleWord})(?!grand)`
const numberPattern = countingPattern(
  `(?<sign>${sign})?(?<currency>${currency} ?)?(?:(?<digits>${digits})(?:(?:st|nd|rd|th)\\b)?|\\b(?<words>${words}))` +
    `(?<suffix> ?(?<scale>${Object.keys(scales).join('|')})(?![\\w²³])|(?<percent> ?(?:%|(?:per ?cent|pct)\\b)))?`,
  (source) => new RegExp(source, 'gi'),
)
const multiplePattern = new RegExp(`\\b(?:${Object.keys(multiples).join('|')})\\b`, 'gi')
/** "Over an hour" and "less than a dollar" compare with 1. */
const singlePattern =
  /(?<=\b(?:over|under|than|above|below|within|least|most) )an?(?= (?:dollar|euro|pound|minute|hour|day|week|month|year|mile|kilo\w*|metre|meter|tonne)\b)/gi
const decimalCommaPattern = /(?<![\w,.-])-?\d+,\d\d?(?!\d|[,.]\d)/g
const rangeJoint = new RegExp(`^\\s*(?:[-–—]|to|and|or)\\s*${currency}?$`, 'i')

function scaled(value: number, scale: number): number {
  return Number((value * scale).toPrecision(15))
}

/** Every number that a question may mean, in order. Readings may overlap. */
export function findNumbers(question: string): FoundNumber[] {
  const found: FoundNumber[] = []
  let previousBare: FoundNumber | undefined
  for (const match of question.matchAll(numberPattern(question))) {
    if (!match[0]) continue
    const { sign, currency = '', digits, words = '', suffix = '', scale, percent } = match.groups!
    const size = digits ? Number(digits.replaceAll(',', '')) : spelledValue(words)
    if (!Number.isFinite(size * 1e12)) continue
    const start = match.index + (sign ? 0 : currency.length)
    const end = match.index + match[0].length
    const bare = { start, end: end - suffix.length, value: sign && size ? -size : size }

    const scaleName = scale?.toLowerCase()
    const withSuffix = (number: FoundNumber): FoundNumber =>
      scaleName ? { ...number, value: scaled(number.value, scales[scaleName]!) } : { ...number, percent: true }
    // The ends of "10 to 20k" share the suffix.
    if (suffix && previousBare && previousBare.value && previousBare.value < bare.value) {
      if (rangeJoint.test(question.slice(previousBare.end, start))) {
        if (percent) found.pop()
        found.push(withSuffix(previousBare))
      }
    }
    // 10mm is millimetres, and only $10mm millions.
    if (suffix && (scaleName !== 'mm' || currency)) found.push(withSuffix({ ...bare, end }))
    // 100m may be metres, and a column may be kept in millions.
    if (!suffix || (digits && scale)) found.push(bare)
    // In "revenue minus 5" and "10 -20" the sign is a word or dash of its own.
    if (sign && size && (sign.length > 1 || /\d\s*$/.test(question.slice(0, start)))) {
      const unsigned = { start: start + sign.length + currency.length, end, value: size }
      found.push(suffix ? withSuffix(unsigned) : unsigned)
    }
    previousBare = suffix || sign ? undefined : bare
  }

  for (const { 0: text, index: start } of question.matchAll(decimalCommaPattern)) {
    found.push({ start, end: start + text.length, value: Number(text.replace(',', '.')) })
  }
  for (const { 0: word, index: start } of question.matchAll(singlePattern))
    found.push({ start, end: start + word.length, value: 1 })
  for (const { 0: word, index: start } of question.matchAll(multiplePattern)) {
    if (found.some((number) => number.start <= start && start < number.end)) continue
    const number = { start, end: start + word.length, value: multiples[word.toLowerCase()]! }
    found.push(number)
    if (number.value < 1) found.push({ ...number, value: number.value * 100, percent: true })
  }
  return found.sort((a, b) => a.start - b.start)
}
