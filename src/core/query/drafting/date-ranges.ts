import { addDays, isDay, monthNames } from '../calendar.ts'
import { calendarUnit, formatDay, parseDay, type Unit } from '../days.ts'
import type { Draft } from '../editing.ts'
import type { Column } from '../schema.ts'

/** Both days are included. */
export interface DateRange {
  readonly label: string
  readonly from: string
  readonly to: string
}

const mostYears = 3

/** The calendar unit that holds `day`, or the one `back` units before it. */
function period(label: string, day: string, unit: Unit, back = 0): DateRange {
  const { from, to } = calendarUnit(parseDay(day), unit, -back)
  return { label, from: formatDay(from), to: formatDay(to) }
}

/** Weeks start on Monday, and the last 7 days end today. */
export function recentRanges(today: string): DateRange[] {
  return [
    period('Today', today, 'day'),
    period('Yesterday', today, 'day', 1),
    ...[7, 30].map((count) => ({ label: `Last ${count} days`, from: addDays(today, 1 - count), to: today })),
    ...(['week', 'month', 'quarter', 'year'] as const).flatMap((unit) => [
      period(`This ${unit}`, today, unit),
      period(`Last ${unit}`, today, unit, 1),
    ]),
  ]
}

/** The last month, quarter and years that a column has dates in, for a sheet that ends before today. */
export function latestRanges({ min, max }: Pick<Column, 'min' | 'max'>): DateRange[] {
  const last = String(max).slice(0, 10)
  if (!isDay(last)) return []
  const [year, month] = last.split('-').map(Number) as [number, number]
  const yearCount = Math.min(mostYears, year - parseInt(String(min)) + 1)
  return [
    period(`${monthNames[month - 1]} ${year}`, last, 'month'),
    period(`Q${Math.ceil(month / 3)} ${year}`, last, 'quarter'),
    ...Array.from({ length: yearCount }, (_, back) => period(String(year - back), last, 'year', back)),
  ]
}

/** A condition that left days out goes on leaving them out. */
export function withRange(draft: Draft, { from, to }: DateRange): Draft {
  const { operator } = draft
  const negated = 'negated' in operator ? operator.negated : operator.comparator === '!='
  return { ...draft, operator: { kind: 'between', negated }, texts: [from, to] }
}
