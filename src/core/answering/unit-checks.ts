import type { LinkedColumn } from '../linking/linking.ts'
import { unitOf, unitOfName, type Unit } from '../linking/units.ts'
import type { Span, Word } from '../linking/words.ts'
import { isKind, type Item } from '../model/grammar/choices.ts'

export interface UnitProblems {
  /** A column that the reading uses as it is, and another unit that the question asks for. */
  readonly otherUnits: readonly (readonly [LinkedColumn, Unit])[]
  /** Numbers of hours that are compared with a column which names no unit, and which could as well hold minutes. */
  readonly unstatedUnits: readonly (readonly [LinkedColumn, Span])[]
}

/** These more often say when than how long, as in "by hour" and "which days". */
const calendarWords = ['hour', 'day', 'days', 'week', 'weeks']

function askedUnit(words: readonly Word[], at: number): Unit | undefined {
  const { key } = words[at]!
  const saysWhen = calendarWords.includes(key) && !(key.endsWith('s') && words[at - 1]?.key === 'in')
  return saysWhen ? undefined : unitOf(words[at])
}

/** `open` indexes the words that the reading uses neither as a value nor as a name. */
export function checkUnits(picks: readonly Item[], words: readonly Word[], open: readonly number[]): UnitProblems {
  const converted = picks.flatMap((item) => (isKind(item, 'number') && item.unit) || [])
  const converts = picks.some((item) => item === '/' || item === '*')
  const asked = converts
    ? []
    : open.flatMap((at) => askedUnit(words, at) ?? []).filter((unit) => !converted.includes(unit))
  return {
    otherUnits: [...new Set(picks.filter((item) => isKind(item, 'column')))].flatMap((column) => {
      const own = unitOfName(column.words)
      const other = asked.find((unit) => unit !== own && unit.dimension === own?.dimension)
      return other ? [[column, other] as const] : []
    }),
    unstatedUnits: picks.flatMap((item, at) => {
      const column = picks.slice(0, at).findLast((each) => isKind(each, 'column'))
      if (!isKind(item, 'number') || item.unit?.name !== 'hours' || !column || unitOfName(column.words)) return []
      return 60 * item.value <= Number(column.column.max) ? [[column, item] as const] : []
    }),
  }
}
