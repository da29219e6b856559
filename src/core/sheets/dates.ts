import { monthNames } from '../query/calendar.ts'

export type DateOrder = 'day' | 'month'

export interface ParsedDate {
  /** As written: it may have two digits. */
  readonly year: number
  readonly shortYear: boolean
  /** Whether day and month are numbers before the year, so that either may be first. */
  readonly hasOrder: boolean
  /** `YYYY-MM-DD` under each order in which the text is a date, with the year as written. */
  readonly dayFirst?: string
  readonly monthFirst?: string
  /** `HH:MM:SS` */
  readonly time: string
  /** Whether the text also has a fraction of a second, or an offset from UTC. */
  readonly finer: boolean
  /** Whether it is written as a bare number. */
  readonly isNumber: boolean
}

export const midnight = '00:00:00'

const months = monthNames.map((name) => name.toLowerCase())
const monthLengths = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
const dayMs = 86_400_000

const clock =
  /(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([ap]m)? ?(?:Z|UTC|GMT)?([-+]\d\d(?::?\d\d)?)?$/i
const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i
const yearFirst = /^(\d{4})([-/.])(\d\d?|[a-z]{3})\2(\d\d?)$/i
const yearLast = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/
const dayThenName = /^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?([a-z]{3,9})\.?,?[-/ ]?(\d{4}|\d\d)$/i
const nameThenDay = /^([a-z]{3,9})\.?[-/ ]+(\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d\d)$/i

function pad(value: number): string {
  return value < 10 ? `0${value}` : `${value}`
}

function calendarDay(year: number, monthText: string, dayText: string): string | undefined {
  const month = Number(monthText) || months.findIndex((name) => name.startsWith(monthText.toLowerCase())) + 1
  const day = Number(dayText)
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)
  const length = month === 2 && !leap ? 28 : (monthLengths[month - 1] ?? 0)
  return day >= 1 && day <= length ? `${year}-${pad(month)}-${pad(day)}` : undefined
}

function parseClock([, hours, minutes, seconds = '00', , half]: RegExpExecArray): string | undefined {
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hours)
  return `${pad(hour)}:${minutes}:${seconds}`
}

/** The day, less any weekday before it, and the parts of the time after it. */
export function splitDate(text: string): { day: string; timing: RegExpExecArray | null } {
  const timing = clock.exec(text)
  return { day: text.slice(0, timing?.index).replace(weekday, ''), timing }
}

export function parseDate(text: string): ParsedDate | undefined {
  if (text.length < 6 || text.length > 60) return undefined
  const timing = text.includes(':') ? clock.exec(text) : null
  const time = timing ? parseClock(timing) : midnight
  if (!time) return undefined
  const finer = timing !== null && /[1-9]/.test(`${timing[4]}${timing[6]}`)

  const dated = (yearText: string, month: string, day: string, swappable = false): ParsedDate | undefined => {
    const year = Number(yearText)
    const monthFirst = calendarDay(year, month, day)
    const dayFirst = swappable ? calendarDay(year, day, month) : monthFirst
    const shortYear = yearText.length === 2
    if (!(monthFirst ?? dayFirst) || (!shortYear && year < 1000)) return undefined
    return { year, shortYear, hasOrder: swappable, monthFirst, dayFirst, time, finer, isNumber: false }
  }

  const date = timing ? text.slice(0, timing.index) : text
  let match = yearFirst.exec(date)
  if (match) return dated(match[1]!, match[3]!, match[4]!)
  const bare = date.replace(weekday, '')
  if ((match = yearLast.exec(bare))) {
    const isVersion = match[2] === '.' && match[4]!.length === 2 && bare.length < 8
    return isVersion ? undefined : dated(match[4]!, match[1]!, match[3]!, true)
  }
  if ((match = dayThenName.exec(bare))) return dated(match[3]!, match[2]!, match[1]!)
  if ((match = nameThenDay.exec(bare))) return dated(match[3]!, match[1]!, match[2]!)
  return undefined
}

/** Gives nothing if it is no date in that order. A two-digit year is the last such year up to `latestYear`. */
export function isoDay(date: ParsedDate, order: DateOrder, latestYear: number): string | undefined {
  const day = order === 'day' ? date.dayFirst : date.monthFirst
  return day && date.shortYear ? latestYear - ((latestYear - date.year) % 100) + day.slice(-6) : day
}

/** A spreadsheet's count of days, as `YYYY-MM-DD` with a time unless it is midnight. */
export function serialToIso(serial: number, from1904: boolean): string | undefined {
  // Excel counts a 29 February 1900 that never was, as day 60.
  if (!from1904 && Math.floor(serial) === 60) return serialToIso(serial - 1, false)!.replace('02-28', '02-29')
  const epochMs = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, serial > 0 && serial < 60 ? 31 : 30)
  const moment = new Date(epochMs + Math.round((serial * dayMs) / 1000) * 1000)
  if (!(moment.getUTCFullYear() >= 1000 && moment.getUTCFullYear() <= 9999)) return undefined
  return moment.toISOString().slice(0, 19).replace('T', ' ').replace(` ${midnight}`, '')
}

function numberToIso(text: string): string | undefined {
  if (/^(19|20)\d{6}$/.test(text)) return `${text.slice(0, 4)}-${text.slice(4, 6)}-${text.slice(6)}`
  const isSerial = /^[1-7]\d{4}(\.\d+)?$/.test(text) && Number(text) <= 73_050
  return isSerial ? serialToIso(Number(text), false) : undefined
}

/** A date saved as a bare number: 20201113, or a serial from 1927 to 2099 such as 44148. */
export function parseDateNumber(text: string): ParsedDate | undefined {
  const date = parseDate(numberToIso(text) ?? '')
  return date && { ...date, isNumber: true }
}
