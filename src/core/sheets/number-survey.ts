import type { ColumnType } from '../query/schema.ts'
import type { CellFacts } from './cell-facts.ts'
import { NumberStyle } from './number-style.ts'
import { type DecimalMark, parseNumber } from './numbers.ts'
import type { NumberCell, RawCell } from './sheet.ts'

/** A column's cells read as numbers with one decimal mark. */
class Reading {
  count = 0
  sum = 0
  /** Since the last totals row. */
  groupSum = 0
  max = -Infinity
  whole = true
  readonly style = new NumberStyle()

  add(number: NumberCell): void {
    const { value } = number
    this.style.add(number)
    this.count++
    this.sum += value
    this.groupSum += value
    if (value > this.max) this.max = value
    this.whole &&= Number.isSafeInteger(value)
  }
}

/** What a column holds if it holds numbers. */
export class NumberSurvey {
  readonly readings = { '.': new Reading(), ',': new Reading() }
  /** Cells that are a number with either mark. */
  count = 0
  /** A cell such as `1.234`, which is a different number with each mark. */
  ambiguous?: string
  /** The size of the largest number that is neither money nor a percentage. */
  largestPlain = 0
  readonly #currencies = new Set<string>()
  readonly #typeCounts = { decimal: 0, money: 0, percent: 0 }
  #writtenPercent = false

  add(facts: CellFacts): boolean {
    const { cell } = facts
    const point = facts.number('.')
    const comma = facts.number(',')
    const number = point ?? comma
    if (!number) return false
    this.count++
    if (point) this.readings['.'].add(point)
    if (comma) this.readings[','].add(comma)
    if (point && comma && point.value !== comma.value) this.ambiguous ??= cell as string
    if (number.type === 'decimal') this.largestPlain = Math.max(this.largestPlain, Math.abs(number.value))
    if (number.currency) this.#currencies.add(number.currency)
    if (number.type === 'percent' && typeof cell === 'string') this.#writtenPercent = true
    if (number.type === 'money') this.#typeCounts.money++
    else if (number.type === 'percent') this.#typeCounts.percent++
    else if (number.value !== 0) this.#typeCounts.decimal++
    return true
  }

  /** The marks with which every one of the numbers can be read. */
  marks(): DecimalMark[] {
    return (['.', ','] as const).filter((mark) => this.readings[mark].count === this.count)
  }

  /** The marks with which the most numbers can be read. */
  bestMarks(): DecimalMark[] {
    const most = Math.max(this.readings['.'].count, this.readings[','].count)
    return (['.', ','] as const).filter((mark) => this.readings[mark].count === most)
  }

  /** Why the numbers cannot be added up, if they cannot. */
  conflict(): string | undefined {
    const { decimal, money } = this.#typeCounts
    if (!this.marks().length) return 'it mixes decimal points and decimal commas'
    if (this.#currencies.size > 1) return `it mixes currencies (${[...this.#currencies].join(', ')})`
    return this.#writtenPercent && decimal + money > 0 ? 'only some of its numbers are percentages' : undefined
  }

  type(mark: DecimalMark): ColumnType {
    const { decimal, money, percent } = this.#typeCounts
    if (percent > decimal + money) return 'percent'
    if (money) return 'money'
    return this.readings[mark].whole ? 'integer' : 'decimal'
  }

  /** Whether the cell is the sum of the numbers so far, or of those since the last totals row. */
  isSum(cell: RawCell): boolean {
    return this.#holds(cell, (value, { sum, groupSum }) =>
      [sum, groupSum].some((total) => value !== 0 && Math.abs(value - total) <= Math.abs(total) * 1e-4 + 0.005),
    )
  }

  exceedsAll(cell: RawCell): boolean {
    return this.#holds(cell, (value, { max }) => value > max)
  }

  startGroup(): void {
    for (const reading of Object.values(this.readings)) reading.groupSum = 0
  }

  #holds(cell: RawCell, test: (value: number, reading: Reading) => boolean): boolean {
    return this.marks().some((mark) => {
      const number = parseNumber(cell, mark)
      return number !== undefined && this.count > 0 && test(number.value, this.readings[mark])
    })
  }
}
