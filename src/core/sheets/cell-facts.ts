import { isMissingText } from './blanks.ts'
import { type ParsedDate, parseDate, parseDateNumber } from './dates.ts'
import { type DecimalMark, parseNumber } from './numbers.ts'
import { detach, type NumberCell, type RawCell, type RawRow, textOf } from './sheet.ts'
import { TextSet } from './text-set.ts'
import { totalPhrase } from './totals.ts'

const maxKnownPerColumn = 30_000
const maxKnownPerTable = 500_000
const maxKnownLength = 100
/** Bare digits are read sooner than they are found among more than this. */
const maxKnownNumbers = 100

/** What a cell could be. Each fact is worked out when it is first wanted, and null stands for "not one". */
export class CellFacts {
  readonly cell: RawCell
  /** Tells it from the other texts that are kept for its column. It is -1 if these facts serve only one cell. */
  readonly code: number
  #withPoint?: NumberCell | null
  #withComma?: NumberCell | null
  #date?: ParsedDate | null
  #namesTotal?: boolean
  #isMissingText?: boolean
  #isUnreadable?: boolean

  constructor(cell: RawCell, code = -1) {
    this.cell = cell
    this.code = code
  }

  number(mark: DecimalMark): NumberCell | null {
    if (this.#withPoint === undefined) {
      const point = (this.#withPoint = parseNumber(this.cell, '.') ?? null)
      const isUnmarked = point && !point.decimals && !point.decoration
      this.#withComma = isUnmarked ? point : (parseNumber(this.cell, ',') ?? null)
    }
    return mark === '.' ? this.#withPoint : this.#withComma!
  }

  get date(): ParsedDate | null {
    if (this.#date === undefined)
      this.#date = parseDate(textOf(this.cell)) ?? parseDateNumber(textOf(this.cell)) ?? null
    return this.#date
  }

  get namesTotal(): boolean {
    return (this.#namesTotal ??= totalPhrase.test(textOf(this.cell)))
  }

  get isMissingText(): boolean {
    return (this.#isMissingText ??= isMissingText(textOf(this.cell)))
  }

  /** Holds what is left of letters that were misread, here or by an earlier program. */
  get isUnreadable(): boolean {
    return (this.#isUnreadable ??= /[\x80-\x9f\ufffd]/.test(textOf(this.cell)))
  }
}

function isBareNumber(facts: CellFacts): boolean {
  return (['.', ','] as const).some((mark) => facts.number(mark) && !facts.number(mark)!.decoration)
}

const blank = new CellFacts('')

/** Most columns repeat a few texts, so their facts are kept. A column that proves to have many keeps none. */
export class FactBook {
  readonly #known: ({ readonly texts: TextSet; readonly facts: CellFacts[] } | undefined)[]
  readonly #maxKnown: number
  #lastRow?: RawRow
  #lastFacts: CellFacts[] = []

  constructor(width: number) {
    this.#known = Array.from({ length: width }, () => ({ texts: new TextSet(), facts: [] }))
    this.#maxKnown = Math.min(maxKnownPerColumn, maxKnownPerTable / width)
  }

  of(row: RawRow): readonly CellFacts[] {
    if (row !== this.#lastRow) {
      this.#lastRow = row
      this.#lastFacts = row.map(this.#lookUp)
    }
    return this.#lastFacts
  }

  readonly #lookUp = (cell: RawCell, position: number): CellFacts => {
    if (typeof cell !== 'string') return new CellFacts(cell)
    if (!cell.length) return blank
    const known = this.#known[position]
    if (!known || cell.length > maxKnownLength) return new CellFacts(cell)
    const place = known.texts.add(cell)
    if (place < known.facts.length) return known.facts[place]!
    if (place >= this.#maxKnown || (place === maxKnownNumbers && known.facts.every(isBareNumber)))
      this.#known[position] = undefined
    return (known.facts[place] = new CellFacts(detach(cell), place))
  }
}
