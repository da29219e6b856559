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

/** `openWords` are those that the reading uses neither as a value nor as a name. */
export function checkUnits(picks: readonly Item[], openWords: readonly Word[]): UnitProblems {
  const converted = picks.flatMap((item) => (isKind(item, 'number') && item.unit) || [])
  const converts = picks.some((item) => item === '/' || item === '*')
  const asked = converts
    ? []
    : openWords.flatMap((word) => unitOf(word) ?? []).filter((unit) => !converted.includes(unit))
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
