import type { CellFacts } from './cell-facts.ts'
import { DateStyle } from './date-style.ts'
import { type DateOrder, midnight } from './dates.ts'
import { textOf } from './sheet.ts'

/** What a column holds if it holds dates. */
export class DateSurvey {
  count = 0
  /** How many of the dates are bare numbers, such as 44148. */
  numberCount = 0
  timed = false
  /** Whether any date depends on the order of day and month. */
  hasOrder = false
  /** The first cell of each kind that needs a notice. */
  readonly examples: { ambiguous?: string; shortYear?: string; finer?: string; number?: string } = {}
  readonly style = new DateStyle()
  readonly #possible = { day: true, month: true }

  add({ cell, date }: CellFacts): boolean {
    if (!date) return false
    const text = textOf(cell)
    this.count++
    const { dayFirst, monthFirst } = date
    if (date.hasOrder) this.hasOrder = true
    if (!dayFirst) this.#possible.day = false
    else if (!monthFirst) this.#possible.month = false
    else if (dayFirst !== monthFirst) this.examples.ambiguous ??= text
    if (date.shortYear) this.examples.shortYear ??= text
    if (date.finer) this.examples.finer ??= text
    if (date.time !== midnight) this.timed = true
    if (!date.isNumber) this.style.add(text, date.time)
    else {
      this.numberCount++
      this.examples.number ??= text
    }
    return true
  }

  /** The orders in which every one of the dates can be read. */
  orders(): DateOrder[] {
    return (['day', 'month'] as const).filter((order) => this.#possible[order])
  }
}
