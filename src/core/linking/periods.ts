import { monthNames, quarterNames, weekdayNames } from '../query/calendar.ts'
import { ordinalSource, countingPattern, spelledValue } from './numbers-words.ts'
import type { Day, Days } from '../query/days.ts'
import * as calendar from '../query/days.ts'
import type { Cycle, Named, Reading, Stretch } from './periods-phrases.ts'
import { count, phrases, readUnit, spaced, throughWord } from './periods-phrases.ts'

export interface Range {
  readonly kind: 'range'
  /** `YYYY-MM-DD`; both days are included. */
  readonly from: string
  readonly to: string
  /** Depends on the day of asking. */
  readonly relative: boolean
  /** One of the two readings of a day such as 03/04/2024. */
  readonly ambiguous?: boolean
}

/** `start` and `end` are character offsets into the question; the end is exclusive. */
export type Period = { readonly start: number; readonly end: number } & (Range | Cycle)

interface Mention {
  readonly start: number
  readonly end: number
  readonly readings: readonly Reading[]
}

const pattern = (source: string) => new RegExp(spaced(source), 'i')
const through = pattern(`^${throughWord}(?:the )?$`)
const listed = pattern('^(?:,? (?:and|or|vs\\.?|versus|&) |, ?| ?/ ?)(?:the )?$')
const afterBetween = pattern('\\bbetween (?:the )?$')
const afterBound = pattern('\\b(?:since|before|after|until|till|by|from|through|up to|prior to) (?:the )?$')
const afterWeek = pattern('\\b(?:week (?:of|commencing|beginning|starting|ending)|w/c) (?:the )?$')
const afterEdge = pattern('\\b(?:start|beginning|(?<last>end)) of (?:the )?$')
const afterPart = countingPattern(
  `\\b(?:(?<last>last|final)|(?<rank>${ordinalSource}|\\d(?:st|nd|rd|th))) (?:${count} )?` +
    '(?<unit>day|week|fortnight|month|quarter|half)s? (?:of|in) (?:the )?$',
  pattern,
)
const firstDay = calendar.dayOf(1000, 1, 1)
const lastDay = calendar.dayOf(9999, 12, 31)

function textBefore(question: string, { start }: Mention): string {
  return question.slice(Math.max(0, start - 50), start)
}

/** Of overlapping mentions, keeps the one that starts first and then the longest. */
function longest(mentions: Mention[]): Mention[] {
  const kept: Mention[] = []
  for (const mention of mentions.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (mention.start >= (kept.at(-1)?.end ?? 0)) kept.push(mention)
  }
  return kept
}

function findMentions(question: string, today: Day): Mention[] {
  // Lower-casing İ would move the offsets.
  const text = question.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
  const mentions: Mention[] = []
  for (const { patternFor, read } of phrases) {
    const pattern = patternFor(text)
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      mentions.push({ start: match.index, end: pattern.lastIndex, readings: read(match.groups ?? {}, today) })
    }
  }
  return longest(mentions)
}

function placeInYear({ month = 1, dayOfMonth = 1 }: Named): number {
  return month * 32 + dayOfMonth
}

/** Fills in what `own` leaves unsaid. A range that would then run backwards crosses New Year: `wrap` is that step. */
function borrow(own: Named, other: Named, wrap: number): Named {
  if (own.year !== undefined && own.month !== undefined) return own
  if ([own, other].some(({ unit }) => unit === 'year' || unit === 'decade')) return own
  const placed = { month: other.month, ...own }
  const order = Math.sign(placeInYear(placed) - placeInYear({ month: own.month, ...other }))
  if (own.year !== undefined || other.year === undefined || (!order && own.unit === other.unit)) return placed
  return { ...placed, year: other.year + (order === -wrap ? wrap : 0), relative: other.relative }
}

/** The ends of "March to May 2024" and the items of "June or July 2023" share what is said once. */
function shareBetweenNeighbours(question: string, mentions: Mention[], latest: Day): void {
  function share(own: number, other: number): void {
    const [left, right] = [mentions[Math.min(own, other)]!, mentions[Math.max(own, other)]!]
    const [ownReading, otherReading] = [mentions[own]!.readings[0], mentions[other]!.readings[0]]
    if (ownReading?.kind !== 'named' || otherReading?.kind !== 'named' || ownReading.ambiguous) return
    const joint = question.slice(left.end, right.start)
    if (!through.test(joint) && !listed.test(joint)) return
    const isRange = through.test(joint) || afterBetween.test(textBefore(question, left))
    // With no year at either end, "June 1 to June 30" ends in the year that its first day falls in.
    const isOpen = isRange && own > other && (ownReading.year ?? otherReading.year) === undefined
    const first = isOpen && otherReading.unit === 'day' && stretchOf(otherReading, latest)
    const lender = first ? { ...otherReading, year: calendar.partsOf(first.from).year, relative: true } : otherReading
    mentions[own] = { ...mentions[own]!, readings: [borrow(ownReading, lender, isRange ? own - other : 0)] }
  }
  for (let index = mentions.length - 1; index > 0; index--) share(index - 1, index)
  for (let index = 1; index < mentions.length; index++) share(index, index - 1)
}

/** Without a year, it is the latest one that began by `latest`. Undefined for a day that does not exist. */
function stretchOf(reading: Reading | undefined, latest: Day): Stretch | undefined {
  if (reading?.kind !== 'named') return reading?.kind === 'stretch' ? reading : undefined
  const { unit, year, month = 1, dayOfMonth = 1, relative = year === undefined, ambiguous } = reading
  const latestYear = calendar.partsOf(latest).year
  // 29 February may be up to eight years back.
  const years = year === undefined ? Array.from({ length: 9 }, (_, back) => latestYear - back) : [year]
  const first = years
    .map((candidate) => calendar.dayOf(candidate, month, dayOfMonth))
    .find((day) => calendar.partsOf(day).month === month && (year !== undefined || day <= latest))
  if (first === undefined) return undefined
  return { kind: 'stretch', ...calendar.calendarUnit(first, unit), relative, ambiguous }
}

function partOf({ from, to }: Days, { last, rank = '', count = 'a', unit }: Record<string, string | undefined>): Days {
  const size = Math.ceil(spelledValue(count))
  const index = spelledValue(rank) - 1
  const name = readUnit(unit?.toLowerCase())
  if (name === 'half' && to - from < 364) {
    const middle = from + Math.floor((to - from + 1) / 2)
    return last || index ? { from: middle, to } : { from, to: middle - 1 }
  }
  const part = calendar.starting(calendar.shift(last ? to + 1 : from, (last ? -1 : index) * size, name), size, name)
  return { from: Math.max(from, part.from), to: Math.min(to, part.to) }
}

/** Reads the words before a mention that pick other days from it: "first week of", "week of". */
function narrow(question: string, mention: Mention, latest: Day): Mention[] {
  const before = textBefore(question, mention)
  const words = afterPart(question).exec(before) ?? afterWeek.exec(before)
  if (!words) return []
  const readings = mention.readings.flatMap((reading) => {
    const whole = stretchOf(reading, latest)
    if (!whole || (whole.from === whole.to) === Boolean(words.groups)) return []
    return { ...whole, ...(words.groups ? partOf(whole, words.groups) : calendar.calendarUnit(whole.from, 'week')) }
  })
  return readings.length ? [{ start: mention.start - words[0].length, end: mention.end, readings }] : []
}

/** "The end of 2023" is a day. It comes beside 2023 itself, which "up to the end of 2023" means just as well. */
function edgeOf(question: string, mention: Mention, latest: Day): Mention[] {
  const words = afterEdge.exec(textBefore(question, mention))
  const whole = words && stretchOf(mention.readings[0], latest)
  if (!whole) return []
  const day = words.groups!.last ? whole.to : whole.from
  return [{ start: mention.start - words[0].length, end: mention.end, readings: [{ ...whole, from: day, to: day }] }]
}

function cycleOf(reading: Reading): Cycle | undefined {
  if (reading.kind !== 'named') return reading.kind === 'cycle' ? reading : undefined
  const { unit, year, month = 1 } = reading
  if (year !== undefined || unit === 'day') return undefined
  if (unit === 'month') return { kind: 'cycle', part: 'monthOfYear', values: [monthNames[month - 1]!] }
  const first = (month - 1) / 3
  const values = quarterNames.slice(first, first + (unit === 'half' ? 2 : 1))
  return { kind: 'cycle', part: 'quarterOfYear', values }
}

/** The March of "since March" or the Monday of "since Monday". */
function latestOccurrence(reading: Reading, latest: Day): Stretch | undefined {
  if (reading.kind !== 'cycle') return stretchOf(reading, latest)
  const weekday = weekdayNames.findIndex((name) => name === reading.values[0])
  if (weekday < 0 || reading.values.length > 1) return undefined
  const day = latest - calendar.weekdayOf(latest - weekday)
  return { kind: 'stretch', from: day, to: day, relative: true }
}

function periodsOf(question: string, mention: Mention, latest: Day): Period[] {
  const { start, end } = mention
  return mention.readings.flatMap((reading) => {
    const cycle = cycleOf(reading)
    const periods: Period[] = cycle ? [{ start, end, ...cycle }] : []
    if (cycle && !afterBound.test(textBefore(question, mention))) return periods
    const stretch = latestOccurrence(reading, latest)
    if (!stretch || stretch.from > stretch.to || stretch.from < firstDay || stretch.to > lastDay) return periods
    const [from, to] = [calendar.formatDay(stretch.from), calendar.formatDay(stretch.to)]
    const { relative, ambiguous } = stretch
    return [...periods, { start, end, kind: 'range', from, to, relative, ...(ambiguous && { ambiguous }) }]
  })
}

/**
 * The periods that a question names, in order, without their prepositions. A day or month with no year is the latest
 * one by `latest`. Two periods have the same span when a day is ambiguous (month first, then day first), and when a
 * cycle follows a word such as "since" (the cycle, then its latest occurrence).
 */
export function findPeriods(question: string, today: string, latest = today): Period[] {
  const latestDay = calendar.parseDay(latest)
  const mentions = findMentions(question, calendar.parseDay(today))
  shareBetweenNeighbours(question, mentions, latestDay)
  return longest([...mentions.flatMap((mention) => narrow(question, mention, latestDay)), ...mentions])
    .flatMap((mention) => [...edgeOf(question, mention, latestDay), mention])
    .flatMap((mention) => periodsOf(question, mention, latestDay))
}
