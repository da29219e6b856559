import { monthNames, weekdayNames } from '../query/calendar.ts'
import type { Value } from '../query/schema.ts'
import { cardinalSource, countingPattern, ordinalSource, spelledValue, type PatternFor } from './numbers-words.ts'
import type { Day, Days, Unit } from '../query/days.ts'
import { calendarUnit, dayOf, partsOf, shift, weekdayOf } from '../query/days.ts'

/** A place in the calendar, as far as it was said: "March" has no year, and the "15" of "March 1 to 15" no month. */
export interface Named {
  readonly kind: 'named'
  readonly unit: Unit
  readonly year?: number
  /** The first month of a quarter or half. */
  readonly month?: number
  readonly dayOfMonth?: number
  readonly relative?: boolean
  readonly ambiguous?: boolean
}

export interface Stretch extends Days {
  readonly kind: 'stretch'
  readonly relative: boolean
  readonly ambiguous?: boolean
}

export interface Cycle {
  readonly kind: 'cycle'
  readonly part: 'weekday' | 'monthOfYear' | 'quarterOfYear' | 'hour'
  readonly values: readonly Value[]
}

export type Reading = Named | Stretch | Cycle
type Groups = Readonly<Record<string, string | undefined>>

export interface Phrase {
  /** Matches lower case. */
  readonly patternFor: PatternFor
  readonly read: (groups: Groups, today: Day) => Reading[]
}

const monthWord =
  '(?:january|february|march|april|may(?! (?:i|we|be|have|not)\\b)|june|july|august|september|october|november|december|' +
  '(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?:\\.(?= ?\\d))?)'
const weekdayWord = '(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thur?s?|fri|sat|sun)'
const dayDigits = '(?:3[01]|[12]\\d|0?[1-9])'
const dayWord = `(?:${dayDigits}(?:st|nd|rd|th)?(?![.,:]?\\d\\d\\d\\b|[.:]\\d|%| ?[ap]m\\b))`
const yearDigits = '(?:1[89]\\d\\d|20\\d\\d|2100)'
const whichWord = '(?:this past|this|current|last|previous|prior|prev|next|coming)'
const yearWord = `(?:${yearDigits}|['’]\\d\\d|${whichWord} (?:year|yr))`
const unitWord = '(?:day|week|wk|fortnight|month|mth|mo|quarter|qtr|year|yr|decade)'
export const throughWord = '(?: ?[-–—] ?| (?:up to|to|through|thru|until|till) )'
const joint = `(?:${throughWord}| (?:and|or) )(?:the )?`

const month = `(?<month>${monthWord})`
const monthDigits = '(?<month>1[0-2]|0?[1-9])'
const day = `(?<day>${dayWord})`
const year = `(?<year>${yearWord})`
const fullYear = `(?<year>${yearDigits})`
const anyYear = `(?<year>${yearDigits}|\\d\\d)`
/** Other two-digit numbers are more often counts, as in "Q3 10 largest". */
const beforeShortYear = ' (?=(?:1[6-9]|2[1-9])\\b(?!:))'
const ofYear = `(?:(?:,? (?:of |in )?|[-/,])?${year}| of the year)?`
const quarter =
  '(?<quarter>q[1-4]|[1-4]q|(?:quarter|qtr) [1-4]|(?:first|second|third|fourth|1st|2nd|3rd|4th)[ -](?:quarters?|qtr))'
const half = '(?<half>h[12]|[12]h(?= ?\\d)|(?:first|second|1st|2nd)[ -]half)'
const holiday =
  "(?<holiday>(?:christmas|xmas|new year['’]?s)(?: day| eve)?|boxing day|valentine['’]?s(?: day)?|halloween)"
const onWeekday = `(?:${weekdayWord},? (?:the )?)?`
const notRank = '(?<!(?:top|bottom|first|last|best|worst) )'
const which = `(?<which>${whichWord})`
const unit = `(?<unit>${unitWord})`
export const count = `(?<count>\\d{1,4}|${cardinalSource})`
/** After these, "6 months ago" is a moment to compare with, not a calendar month. */
const comparing = '(?:than|over|under|least|most|within|since|before|after|until|to|from|between|and) '

const holidays: readonly (readonly [RegExp, month: number, dayOfMonth: number])[] = [
  [/mas\s+eve/, 12, 24],
  [/mas/, 12, 25],
  [/boxing/, 12, 26],
  [/eve/, 12, 31],
  [/new/, 1, 1],
  [/valentine/, 2, 14],
  [/halloween/, 10, 31],
]
const unitAbbreviations: Groups = { wk: 'week', mth: 'month', mo: 'month', qtr: 'quarter', yr: 'year' }
const unitInitials: Groups = { d: 'day', w: 'week', m: 'month', q: 'quarter', y: 'year' }
const partsOfDay = { morning: [5, 11], afternoon: [12, 16], evening: [17, 21] } as const

export function readUnit(word = ''): Unit {
  return (unitAbbreviations[word] ?? unitInitials[word] ?? word) as Unit
}

function readOffset(word = ''): number {
  return /^(next|coming)/.test(word) ? 1 : /^(last|pr|this\s+past)/.test(word) ? -1 : 0
}

function indexByName(names: readonly string[], word: string): number {
  return names.findIndex((name) => name.toLowerCase().startsWith(word.slice(0, 3)))
}

function readYear(text: string, today: Day): Pick<Named, 'year' | 'relative'> {
  const thisYear = partsOf(today).year
  const digits = /\d+/.exec(text)?.[0]
  if (!digits) return { year: thisYear + readOffset(text), relative: true }
  if (digits.length === 4) return { year: Number(digits) }
  const year = 2000 + Number(digits)
  return { year: year > thisYear + 10 ? year - 100 : year }
}

function readPlace({ month, day, quarter, half, holiday }: Groups): Pick<Named, 'unit' | 'month' | 'dayOfMonth'> {
  const rank = (text: string) => spelledValue(/\d/.exec(text)?.[0] ?? text.split(/[\s-]/)[0]!)
  if (quarter) return { unit: 'quarter', month: rank(quarter) * 3 - 2 }
  if (half) return { unit: 'half', month: rank(half) * 6 - 5 }
  if (holiday) {
    const [, month, dayOfMonth] = holidays.find(([pattern]) => pattern.test(holiday))!
    return { unit: 'day', month, dayOfMonth }
  }
  const inMonth = month && { month: Number(month) || indexByName(monthNames, month) + 1 }
  return day
    ? { unit: 'day', dayOfMonth: spelledValue(day), ...inMonth }
    : { unit: month ? 'month' : 'year', ...inMonth }
}

function readNamed(groups: Groups, today: Day): Named[] {
  return [{ kind: 'named', ...readPlace(groups), ...(groups.year && readYear(groups.year, today)) }]
}

function readDigitsDay({ first, second, year }: Groups, today: Day): Named[] {
  const orders = [
    { month: first, day: second },
    { month: second, day: first },
  ].filter(({ month }, index) => Number(month) <= 12 && (!index || Number(first) !== Number(second)))
  const named = orders.flatMap((order) => readNamed({ ...order, year }, today))
  return named.length > 1 ? named.map((reading) => ({ ...reading, ambiguous: true })) : named
}

/** "Last March" is the latest one that is over, and "next March" the first that has not begun. */
function readNearest(groups: Groups, today: Day): Named[] {
  const place = readPlace(groups)
  const offset = readOffset(groups.which)
  const { year } = partsOf(today)
  const { from, to } = calendarUnit(dayOf(year, place.month!, place.dayOfMonth ?? 1), place.unit)
  const isThisYear = offset < 0 ? to < today : from > today
  return [{ kind: 'named', ...place, year: isThisYear ? year : year + offset, relative: true }]
}

function relative(from: Day, to = from): Stretch[] {
  return [{ kind: 'stretch', from, to, relative: true }]
}

function relativeUnit(today: Day, unitName: string | undefined, offset: number): Stretch[] {
  const { from, to } = calendarUnit(today, readUnit(unitName), offset)
  return relative(from, to)
}

function readCount({ count = 'a' }: Groups): number {
  return Math.ceil(spelledValue(count))
}

function readWeekday({ which, weekday }: Groups, today: Day): Stretch[] {
  const offset = readOffset(which)
  const from = today - weekdayOf(today) + indexByName(weekdayNames, weekday ?? 'saturday')
  const to = weekday ? from : from + 1
  const days = (offset < 0 ? to < today : from > today) ? 0 : offset * 7
  return relative(from + days, to + days)
}

function readDecade({ decade = '' }: Groups, today: Day): Named[] {
  const year = Number(decade.length === 4 ? decade : `20${decade}`)
  return [{ kind: 'named', unit: 'decade', year: decade.length < 4 && year > partsOf(today).year ? year - 100 : year }]
}

function cycle(part: Cycle['part'], values: readonly Value[]): Cycle[] {
  return [{ kind: 'cycle', part, values }]
}

function readPartOfDay({ name }: Groups): Cycle[] {
  const [first, last] = partsOfDay[name as keyof typeof partsOfDay]
  const hours = Array.from({ length: last - first + 1 }, (_, index) => first + index)
  return cycle('hour', hours)
}

/** In the source, a space stands for a short run of white space. */
export function spaced(source: string): string {
  return source.replaceAll('[ -]', '[\\s-]').replaceAll(' ?', '\\s?').replaceAll(' ', '\\s{1,3}')
}

function phrase(source: string, read: Phrase['read'] = readNamed): Phrase {
  const whole = `(?<![\\wÀ-ɏ])(?:${source})(?![\\wÀ-ɏ])`
  return { patternFor: countingPattern(whole, (each) => new RegExp(spaced(each), 'g')), read }
}

/** Of two phrases that match the same words, the earlier one wins. */
export const phrases: readonly Phrase[] = [
  phrase(`(?<![$£€#]|\\d\\.|fy )(?<year>${yearDigits}|['’]\\d\\d)(?![.,]\\d{1,3}\\b|%)`),
  phrase(`(?<=${yearDigits}[-–/])(?<year>1[3-9]|[2-9]\\d)`),
  phrase(`(?<!their )['’]?(?<decade>(?:1[89]|20)?\\d0)['’]?s`, readDecade),

  phrase(`(?:${month}|${quarter}|${half}|${holiday})${ofYear}`),
  phrase(`${year}(?:['’]s)?(?:[-/]| )?(?:${month}|${quarter}|${half})(?![-/]?\\d| ${yearDigits})`),
  phrase(`(?:${month}[-/]?|(?:${quarter}|${half})(?:[-/]|${beforeShortYear})?)(?<year>\\d\\d)`),
  phrase(`${fullYear}[-/]${monthDigits}`),
  phrase(`${monthDigits}[-/]${fullYear}`),
  phrase(`(?<month>${monthNames.join('|').toLowerCase()})e?s`),
  phrase(`(?<quarter>first|second|third|1st|2nd|3rd)(?=${joint}(?:second|third|fourth|2nd|3rd|4th) quarter)`),
  phrase(`${which} (?:${month}|${quarter}|${holiday})(?! \\d)`, readNearest),

  phrase(`${onWeekday}${month} (?:the )?(?<day>${dayWord}|${ordinalSource}(?! [a-z]))${ofYear}`),
  phrase(`${onWeekday}${notRank}(?<day>${dayWord}|${ordinalSource}(?= of))(?: of)? ?${month}${ofYear}`),
  phrase(`(?<day>${dayDigits})(?:[-/]| )?${month}(?:[-/]|${beforeShortYear})?${anyYear}`),
  phrase(`${month}[-/](?<day>${dayDigits})[-/]${anyYear}`),
  phrase(
    `${fullYear}[-/.](?<month>1[0-2]|0?[1-9]|${monthWord})[-/.](?<day>0?[1-9]|[1-9]\\d)(?:t(?:\\d\\d:)+\\d\\dz?)?`,
  ),
  phrase(`(?<first>${dayDigits})(?<mark>[-/.])(?<second>${dayDigits})\\k<mark>${anyYear}`, readDigitsDay),
  phrase(`(?=\\d)(?<=${monthWord} ${dayWord}${joint})${day}${ofYear}`),
  phrase(`${day}(?=${joint}${dayWord}(?: of)? ${monthWord}\\b)`),

  phrase('today|tonight|(?<=(?:until|till|to|and|before|by) )now', (_, today) => relative(today)),
  phrase('yesterday|last night', (_, today) => relative(today - 1)),
  phrase('tomorrow', (_, today) => relative(today + 1)),
  phrase(`${unit} before (?:last|yesterday)`, ({ unit }, today) => relativeUnit(today, unit, -2)),
  phrase(`${unit} after (?:next|tomorrow)`, ({ unit }, today) => relativeUnit(today, unit, 2)),
  phrase(`${which} (?:calendar |full )?${unit}`, ({ which, unit }, today) =>
    relativeUnit(today, unit, readOffset(which)),
  ),
  phrase(`(?<=(?:start|beginning|end) of (?:the )?)${unit}`, ({ unit }, today) => relativeUnit(today, unit, 0)),
  phrase(`(?:same|this) (?:${unit}|time) (?:of )?(?:last year|a year ago)`, ({ unit = 'day' }, today) =>
    relativeUnit(shift(today, -1, 'year'), unit, 0),
  ),
  phrase(`${which} (?:(?<weekday>${weekdayWord})|weekend)`, readWeekday),
  ...[`${unit}[ -]to[ -]date`, '(?<unit>[yqmw])td', `so far this ${unit}`, `this ${unit} (?:so far|to date)`].map(
    (source) => phrase(source, ({ unit }, today) => relative(calendarUnit(today, readUnit(unit)).from, today)),
  ),
  ...[
    `(?:last|past|previous|prior|trailing|rolling|recent) ${count}(?:[ -])?(?<unit>${unitWord}|[dwmy])s?`,
    `past ${unit}`,
  ].map((source) =>
    phrase(source, (groups, today) => relative(shift(today, -readCount(groups), readUnit(groups.unit)) + 1, today)),
  ),
  phrase(`(?:last|past|previous|prior) ${count} (?:full|complete|whole|calendar) ${unit}s?`, (groups, today) => {
    const unit = readUnit(groups.unit)
    return relative(calendarUnit(today, unit, -readCount(groups)).from, calendarUnit(today, unit, -1).to)
  }),
  phrase(`(?:next|coming) ${count}(?:[ -])?${unit}s?`, (groups, today) =>
    relative(today, shift(today, readCount(groups), readUnit(groups.unit))),
  ),
  phrase(
    `(?<=${comparing})(?:${count}|a) ${unit}s? (?:ago|back|old)|(?<=(?:older|newer|younger) than )(?:${count}|a) ${unit}s?`,
    (groups, today) => relative(shift(today, -readCount(groups), readUnit(groups.unit))),
  ),
  phrase(`(?:${count}|a) ${unit}s? (?:ago|back)`, (groups, today) =>
    relativeUnit(today, groups.unit, -readCount(groups)),
  ),

  phrase(`(?<weekday>${weekdayWord})(?:(?<=day)s)?`, ({ weekday = '' }) =>
    cycle('weekday', [weekdayNames[indexByName(weekdayNames, weekday)]!]),
  ),
  phrase('weekends?', () => cycle('weekday', weekdayNames.slice(5))),
  phrase('weekdays?', () => cycle('weekday', weekdayNames.slice(0, 5))),
  phrase('(?<!\\d[:.])(?<hour>1[0-2]|0?[1-9])(?:[:.]00)? ?(?<half>[ap])(?:m|\\.m\\.?)', ({ hour, half }) =>
    cycle('hour', [(Number(hour) % 12) + (half === 'p' ? 12 : 0)]),
  ),
  phrase('(?<!\\d:)(?<hour>2[0-3]|[01]?\\d):00', ({ hour }) => cycle('hour', [Number(hour)])),
  phrase('noon|midday', () => cycle('hour', [12])),
  phrase('midnight', () => cycle('hour', [0])),
  phrase('(?<name>morning|afternoon|evening)s?', readPartOfDay),
]
