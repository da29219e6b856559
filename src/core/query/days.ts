/** Days since 1970-01-01, in UTC. */
export type Day = number

/** Includes both ends. */
export interface Days {
  readonly from: Day
  readonly to: Day
}

const unitDays = { day: 1, week: 7, fortnight: 14 }
const unitMonths = { month: 1, quarter: 3, half: 6, year: 12, decade: 120 }
export type Unit = keyof typeof unitDays | keyof typeof unitMonths

const dayMs = 86_400_000

/** Months and days count from 1, and run over into the next year or month. */
export function dayOf(year: number, month: number, dayOfMonth: number): Day {
  // Date.UTC would take the years before 100 for 1900 to 1999.
  return new Date(0).setUTCFullYear(year, month - 1, dayOfMonth) / dayMs
}

export function parseDay(iso: string): Day {
  return Date.parse(iso.slice(0, 10)) / dayMs
}

export function formatDay(day: Day): string {
  return new Date(day * dayMs).toISOString().slice(0, 10)
}

export function partsOf(day: Day): { year: number; month: number; dayOfMonth: number } {
  const date = new Date(day * dayMs)
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, dayOfMonth: date.getUTCDate() }
}

/** Monday is 0. */
export function weekdayOf(day: Day): number {
  return (((day + 3) % 7) + 7) % 7
}

function isCountedInDays(unit: Unit): unit is keyof typeof unitDays {
  return unit in unitDays
}

/** A month after 31 January is the last day of February. */
export function shift(day: Day, count: number, unit: Unit): Day {
  if (isCountedInDays(unit)) return day + count * unitDays[unit]
  const { year, month, dayOfMonth } = partsOf(day)
  const target = month + count * unitMonths[unit]
  return Math.min(dayOf(year, target, dayOfMonth), dayOf(year, target + 1, 0))
}

export function starting(from: Day, count: number, unit: Unit): Days {
  return { from, to: shift(from, count, unit) - 1 }
}

/** The calendar week, month or other unit that holds `day`, or the one `offset` units later. */
export function calendarUnit(day: Day, unit: Unit, offset = 0): Days {
  let first = unit === 'day' ? day : day - weekdayOf(day)
  if (!isCountedInDays(unit)) {
    const { year, month } = partsOf(day)
    first = dayOf(year, month - ((year * 12 + month - 1) % unitMonths[unit]), 1)
  }
  return starting(shift(first, offset, unit), 1, unit)
}
