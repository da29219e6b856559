import { formatDay, parseDay } from './days.ts'
import type { Field } from './query.ts'

export const weekdayNames = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']

export const monthNames = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
]

export const quarterNames = ['Q1', 'Q2', 'Q3', 'Q4']

/** A date part that is shown by name and ordered by the code that `strftime(format)` gives for it. */
export interface Cycle {
  readonly format: string
  readonly names: readonly string[]
  readonly codes: readonly string[]
}

export const cycles = {
  weekday: { format: '%u', names: weekdayNames, codes: weekdayNames.map((_, index) => String(index + 1)) },
  monthOfYear: {
    format: '%m',
    names: monthNames,
    codes: monthNames.map((_, index) => String(index + 1).padStart(2, '0')),
  },
} satisfies Record<string, Cycle>

export function cycleOf(field: Field): Cycle | undefined {
  if (field.kind !== 'datePart') return undefined
  return field.part === 'weekday' || field.part === 'monthOfYear' ? cycles[field.part] : undefined
}

/** Follows a day to make the last moment that a date-time cell can hold on it. */
export const endOfDay = ' 23:59:59'

export function addDays(day: string, count: number): string {
  return formatDay(parseDay(day) + count)
}

/** Whether a value is a real day, written `YYYY-MM-DD`. */
export function isDay(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false
  return !Number.isNaN(Date.parse(value)) && addDays(value, 0) === value
}
