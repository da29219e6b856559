const ones = 'one two three four five six seven eight nine'.split(' ')
const teens = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ')
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const ordinalOnes = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ')
const ordinalTeens = ['tenth', 'eleventh', 'twelfth', ...teens.slice(3).map((word) => `${word}th`)]
const ordinalTens = tens.map((word) => word.replace(/y$/, 'ieth'))

function counting(words: readonly string[], step = 1): [string, number][] {
  return words.map((word, index) => [word, step === 1 ? index + 1 : (index + 2) * step])
}

const wordValues = new Map([
  ...counting([...ones, ...teens]),
  ...counting([...ordinalOnes, ...ordinalTeens]),
  ...counting(tens, 10),
  ...counting(ordinalTens, 10),
  ['couple', 2],
  ['half', 0.5],
  ['quarter', 0.25],
])

const anyOf = (words: readonly string[]) => `(?:${words.join('|')})\\b`
const belowHundred = `(?:${anyOf(tens)}(?:[ -]${anyOf(ones)})?|${anyOf([...teens, ...ones])})`
// The lookaheads keep "one hundred and two hundred" apart.
const belowThousand = `(?:(?:${belowHundred}|a) hundred\\b(?: (?:and )?${belowHundred}(?! hundred))?|${belowHundred})`
const withThousands = `(?:${belowThousand}|a) thousand (?:and )?${belowThousand}(?! (?:hundred|thousand|million))`

/** Regular expression sources, for `spelledValue` to read. */
export const cardinalSource = `(?:${withThousands}|${belowThousand}(?: and a half)?|zero\\b|(?:a )?couple(?: of)?\\b)`
export const ordinalSource = `(?:(?:${anyOf(tens)}[ -])?${anyOf(ordinalOnes)}|${anyOf([...ordinalTeens, ...ordinalTens])})`

const cardinalWord = new RegExp(anyOf([...ones, ...teens, ...tens, 'zero', 'couple', 'hundred']), 'i')

const ordinal = new RegExp(`^(?:${ordinalSource}|\\d+(?:st|nd|rd|th))$`, 'i')

export function isOrdinal(text: string): boolean {
  return ordinal.test(text)
}

/** Gives the pattern to use on a text. */
export type PatternFor = (text: string) => RegExp

/** `cardinalSource` takes tens of milliseconds to compile in each pattern, so a text with no such word goes without. */
export function countingPattern(source: string, compile: (source: string) => RegExp): PatternFor {
  const full = compile(source)
  if (!source.includes(cardinalSource)) return () => full
  const quick = compile(source.replaceAll(cardinalSource, '(?!)'))
  return (text) => (cardinalWord.test(text) ? full : quick)
}

/** The value of a count or rank in words or plain digits. A lone "a" is 1. */
export function spelledValue(text: string): number {
  if (/^\d/.test(text)) return parseInt(text)
  const words = text.toLowerCase().split(/[\s-]+/)
  if (words[0] === 'zero') return 0
  let thousands = 0
  let rest = 0
  for (const word of words) {
    if (word === 'hundred') rest = (rest || 1) * 100
    else if (word === 'thousand') [thousands, rest] = [rest || 1, 0]
    else rest += wordValues.get(word) ?? 0
  }
  return thousands * 1000 + rest || 1
}
