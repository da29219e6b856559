import { monthNames, quarterNames, weekdayNames } from '../query/calendar.ts'
import type { ColumnRef, Comparator, Condition, Field } from '../query/query.ts'
import type { Column, Value } from '../query/schema.ts'
import { isDate } from '../query/schema.ts'
import type { Period } from './periods.ts'
import { formatDay, parseDay, shift } from '../query/days.ts'
import type { Cycle } from './periods-phrases.ts'

const cycleValues: Readonly<Record<Cycle['part'], readonly Value[]>> = {
  weekday: weekdayNames,
  monthOfYear: monthNames,
  quarterOfYear: quarterNames,
  hour: Array.from({ length: 24 }, (_, hour) => hour),
}

export function holdsYears({ type, min, max }: Column): boolean {
  return type === 'integer' && Number(min) >= 1000 && Number(max) <= 2200
}

function rangeCondition(field: Field, comparator: Comparator, low: Value, high: Value): Condition {
  if (low !== high && (comparator === '=' || comparator === '!=')) {
    return { kind: 'between', field, negated: comparator === '!=', low, high }
  }
  return { kind: 'compare', field, comparator, value: comparator === '>' || comparator === '<=' ? high : low }
}

/** The first and last year of a range of whole years. A rolling "last 3 years" is this year and the two before. */
function yearsOf(from: string, to: string): [first: number, last: number] | undefined {
  const last = parseInt(to)
  if (from.endsWith('-01-01') && to.endsWith('-12-31')) return [parseInt(from), last]
  const count = last - parseInt(from)
  const isRolling = count > 1 && formatDay(shift(parseDay(to), -count, 'year') + 1) === from
  return isRolling ? [last - count + 1, last] : undefined
}

/** Runs on past the end of the cycle, as in "November to February". */
function valuesBetween(first: Cycle, last: Cycle): Value[] {
  const all = cycleValues[first.part]
  const start = all.indexOf(first.values[0]!)
  const rotated = [...all.slice(start), ...all.slice(0, start)]
  return rotated.slice(0, rotated.indexOf(last.values.at(-1)!) + 1)
}

function cycleCondition(column: ColumnRef, comparator: Comparator, { part, values }: Cycle): Condition | undefined {
  const field = { kind: 'datePart', part, column } as const
  const [value = 0] = values
  if (comparator === '=' || comparator === '!=') {
    if (values.length === 1) return { kind: 'compare', field, comparator, value }
    return { kind: 'list', field, negated: comparator === '!=', values }
  }
  if (part !== 'hour' || values.length > 1) return undefined
  // A clock time is a moment: 17:30 is after 5pm, although its hour is 17.
  return { kind: 'compare', field, comparator: comparator.startsWith('>') ? '>=' : '<', value }
}

/**
 * The test of a date column, or a column of years, against a period; undefined where that makes no sense.
 * With `until`, the period runs on to the end of that one, and the comparator is `=` or `!=`.
 */
export function periodCondition(
  column: ColumnRef,
  info: Column,
  comparator: Comparator,
  period: Period,
  until?: Period,
): Condition | undefined {
  if (until && comparator !== '=' && comparator !== '!=') return undefined
  if (period.kind === 'cycle') {
    if (period.part === 'hour' ? info.type !== 'datetime' : !isDate(info)) return undefined
    if (!until) return cycleCondition(column, comparator, period)
    if (until.kind !== 'cycle' || until.part !== period.part) return undefined
    return cycleCondition(column, comparator, { ...period, values: valuesBetween(period, until) })
  }
  const last = until ?? period
  if (last.kind !== 'range' || last.to < period.from) return undefined
  if (isDate(info)) return rangeCondition(column, comparator, period.from, last.to)
  const years = holdsYears(info) && yearsOf(period.from, last.to)
  return years ? rangeCondition(column, comparator, ...years) : undefined
}
