import { holdsYears, periodCondition } from '../linking/period-condition.ts'
import { findPeriods, type Period, type Range } from '../linking/periods.ts'
import { comparators, conditionsOf, leadingColumn } from '../query/query.ts'
import type { Condition, DatePartName, Query } from '../query/query.ts'
import { resolveColumn, same } from '../query/resolve.ts'
import { isDate, type Column, type Schema } from '../query/schema.ts'
import { allFilters } from '../query/term.ts'

/** A query, with the question that it answered on the day `today`. */
export interface Dated {
  readonly question: string
  readonly query: Query
  readonly today: string
}

export interface Moved {
  readonly query: Query
  /** A phrase such as "last month" that the query's dates do not follow, so they have stayed as they were. */
  readonly unfollowed?: string
}

/** One phrase of the question, on the day of asking and on the new day. */
interface Phrase {
  readonly then: Period & Range
  readonly now?: Period
  /** 0 in the first question, 1 in its first follow-up. */
  readonly turn: number
}

interface Move {
  readonly phrases: readonly Phrase[]
  readonly condition?: Condition
}

const recurringParts: readonly DatePartName[] = ['weekday', 'monthOfYear', 'quarterOfYear', 'hour']

function phrasesOf({ question, today }: Dated, newDay: string): Phrase[] {
  const ranges = (day: string) => findPeriods(question, day).filter((period) => period.kind === 'range')
  const [before, after] = [ranges(today), ranges(newDay)]
  return before.map((then) => {
    const isAlongside = ({ start, end }: Period) => start === then.start && end === then.end
    const now = after.filter(isAlongside)[before.filter(isAlongside).indexOf(then)]
    return { then, now, turn: question.slice(0, then.start).split('; ').length - 1 }
  })
}

/** Whether it ties the rows to a stretch of the calendar. */
function fixesDates({ kind, field }: Condition, column: Column): boolean {
  if (kind !== 'compare' && kind !== 'between' && kind !== 'list') return false
  if (field.kind === 'datePart') return !recurringParts.includes(field.part)
  return field.kind === 'column' && (isDate(column) || holdsYears(column))
}

/** What a condition becomes, if phrases of the question account for it in just one way. */
function moveOf(condition: Condition, column: Column, phrases: readonly Phrase[]): Move | undefined {
  const ways = phrases.flatMap((first, at) =>
    [undefined, ...phrases.slice(at + 1).filter(({ turn }) => turn === first.turn)].flatMap((last) =>
      comparators.map((comparator) => {
        const test = (from?: Period, until?: Period) =>
          from && (!last || until)
            ? periodCondition(leadingColumn(condition.field), column, comparator, from, until)
            : undefined
        const used = last ? [first, last] : [first]
        return { phrases: used, before: test(first.then, last?.then), condition: test(first.now, last?.now) }
      }),
    ),
  )
  const fitting = ways.filter(({ before }) => same(before, condition))
  // Fixed dates are right for as long as the calendar agrees with them.
  if (!fitting.length) return ways.find((way) => same(way.condition, condition))
  // A follow-up overrules what came before it.
  const latest = fitting.filter(({ phrases }) => phrases[0]!.turn === fitting.at(-1)!.phrases[0]!.turn)
  const isClear = latest.every((way) => way.condition && same(way.condition, latest[0]!.condition))
  return isClear ? { phrases: latest.flatMap(({ phrases }) => phrases), condition: latest[0]!.condition } : undefined
}

/**
 * A query for another day. The conditions that came from phrases such as "last month" move with the calendar, and
 * nothing else changes. The schema must have the query's columns.
 */
export function moveDates(dated: Dated, newDay: string, schema: Schema): Moved {
  const { question, query } = dated
  const phrases = phrasesOf(dated, newDay)
  const relative = phrases.filter(({ then }) => then.relative)
  if (!relative.length) return { query }

  const tests = conditionsOf(allFilters(query)).flatMap((condition) => {
    const column = resolveColumn(schema, query.table, leadingColumn(condition.field))!
    return fixesDates(condition, column) ? [{ condition, column, move: moveOf(condition, column, phrases) }] : []
  })
  // Moving one end of a range whose other end was set by hand would give a period that nobody asked for.
  const fixedColumns = new Set(tests.flatMap(({ column, move }) => (move ? [] : column)))
  const moving = tests.filter(({ column }) => !fixedColumns.has(column))
  const moves = new Map<unknown, unknown>(moving.map(({ condition, move }) => [condition, move!.condition]))
  const moved = JSON.parse(JSON.stringify(query, (_, part: unknown) => moves.get(part) ?? part)) as Query

  const idle = relative.findLast((phrase) => !moving.some(({ move }) => move!.phrases.includes(phrase)))
  if (!idle || !fixedColumns.size) return { query: moved }
  return { query: moved, unfollowed: question.slice(idle.then.start, idle.then.end) }
}
