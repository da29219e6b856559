import type { ColumnType } from '../query/schema.ts'
import type { Decoration, NumberCell } from './sheet.ts'

/** More than this is the noise of binary fractions. */
const maxDecimals = 10

/** How a column's numbers are written, where they are written as text. */
export class NumberStyle {
  #fewestDecimals = Infinity
  #mostDecimals = -1
  #hasThousands = false
  #isGrouped = false
  #isBracketed = false
  #isScientific = false
  #currency?: Decoration

  add({ value, type, decimals, decoration }: NumberCell): void {
    if (decimals === undefined) return
    if (decimals < this.#fewestDecimals) this.#fewestDecimals = decimals
    if (decimals > this.#mostDecimals) this.#mostDecimals = decimals
    if (Math.abs(value) >= 1000) this.#hasThousands = true
    if (!decoration) return
    this.#isGrouped ||= decoration.isGrouped
    this.#isBracketed ||= decoration.isBracketed
    this.#isScientific ||= decoration.isScientific
    if (type === 'money') this.#currency ??= decoration
  }

  /** A format code that hides no digit of any cell. There is none for numbers that show no style. */
  format(type: ColumnType): string | undefined {
    if (this.#mostDecimals < 0 || this.#isScientific) return undefined
    const isPlain = type !== 'money' && type !== 'percent' && !this.#isGrouped && !this.#isBracketed
    const isEven = this.#fewestDecimals === this.#mostDecimals
    if (isPlain && !(isEven && (this.#mostDecimals || this.#hasThousands))) return undefined
    const whole = this.#isGrouped || !this.#hasThousands ? '#,##0' : '0'
    const fraction = this.#mostDecimals ? `.${'0'.repeat(Math.min(this.#mostDecimals, maxDecimals))}` : ''
    const literal = (text?: string) => (type === 'money' && text ? `"${text}"` : '')
    const positive =
      type === 'percent'
        ? `${this.#isGrouped ? whole : '0'}${fraction}%`
        : literal(this.#currency?.prefix) + whole + fraction + literal(this.#currency?.suffix)
    return this.#isBracketed ? `${positive};(${positive})` : positive
  }
}
