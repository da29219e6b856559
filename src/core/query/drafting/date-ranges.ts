import { addDays, isDay, monthNames } from '../calendar.ts'
import type { Draft } from '../editing.ts'
import type { Column } from '../schema.ts'

/** Both days are included. */
export interface DateRange {
  readonly label: string
  readonly from: string
  readonly to: string
}

const mostYears = 3

/** The calendar period of `months` months that holds `day`, or the one `back` periods before it. */
function period(label: string, day: string, months: number, back = 0): DateRange {
  const first = (Math.floor((Number(day.slice(5, 7)) - 1) / months) - back) * months
  const startOf = (month: number) => {
    const date = new Date(`${day.slice(0, 4)}-01-01`)
    date.setUTCMonth(month)
    return date
  }
  const dayOf = (timeMs: number) => new Date(timeMs).toISOString().slice(0, 10)
  return { label, from: dayOf(+startOf(first)), to: dayOf(+startOf(first + months) - 1) }
}

/** Weeks start on Monday, and the last 7 days end today. */
export function recentRanges(today: string): DateRange[] {
  const days = (label: string, first: number, last: number) => ({
    label,
    from: addDays(today, first),
    to: addDays(today, last),
  })
  const monday = -((new Date(today).getUTCDay() + 6) % 7)
  return [
    days('Today', 0, 0),
    days('Yesterday', -1, -1),
    days('Last 7 days', -6, 0),
    days('Last 30 days', -29, 0),
    days('This week', monday, monday + 6),
    days('Last week', monday - 7, monday - 1),
    ...Object.entries({ month: 1, quarter: 3, year: 12 }).flatMap(([unit, months]) => [
      period(`This ${unit}`, today, months),
      period(`Last ${unit}`, today, months, 1),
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
    period(`${monthNames[month - 1]} ${year}`, last, 1),
    period(`Q${Math.ceil(month / 3)} ${year}`, last, 3),
    ...Array.from({ length: yearCount }, (_, back) => period(String(year - back), last, 12, back)),
  ]
}

/** A condition that left days out goes on leaving them out. */
export function withRange(draft: Draft, { from, to }: DateRange): Draft {
  const { operator } = draft
  const negated = 'negated' in operator ? operator.negated : operator.comparator === '!='
  return { ...draft, operator: { kind: 'between', negated }, texts: [from, to] }
}
