import { type Cell, type ColumnType, isDate } from '../query/schema.ts'
import { isMissingFigure } from './blanks.ts'
import type { CellFacts } from './cell-facts.ts'
import type { ColumnSurvey } from './column-survey.ts'
import { dateColumn, type Habits, numberColumn, type TypedColumn } from './column-types.ts'
import { midnight } from './dates.ts'
import { Mentions, quote } from './notices.ts'
import { parseNumber } from './numbers.ts'
import type { ColumnSettings } from './settings.ts'
import { type RawCell, textOf } from './sheet.ts'

const typeWords: Record<Exclude<ColumnType, 'text'>, string> = {
  integer: 'a whole number',
  decimal: 'a number',
  money: 'an amount of money',
  percent: 'a percentage',
  date: 'a date',
  datetime: 'a date and time',
}

/** A column whose type the analyst chose. Unlike a detected type, it may not fit every cell. */
export interface ChosenColumn extends TypedColumn {
  /** Is given each cell that is not empty. */
  audit(facts: CellFacts, rowNumber: number): void
  /** What the audit found to be lost or changed. It throws if nothing would be left. */
  losses(): string[]
}

interface Conversion extends TypedColumn {
  /** The words for what `convert` takes away from some cells, and the test for those cells. */
  readonly change: string
  changes(facts: CellFacts): boolean
}

function toDates(name: string, type: ColumnType, survey: ColumnSurvey, habits: Habits, chosen: ColumnSettings) {
  const column = dateColumn(name, survey, habits, chosen.dateOrder, type === 'datetime')
  const timed = dateColumn(name, survey, habits, column.dateOrder, true)
  const changes = (facts: CellFacts) => type === 'date' && !String(timed.convert(facts)).endsWith(midnight)
  return { ...column, change: 'the time of day was dropped', changes }
}

function toNumbers(name: string, type: ColumnType, survey: ColumnSurvey, habits: Habits): Conversion {
  const { mark, decimalComma, notices, isAmbiguous } = numberColumn(name, survey, habits)
  const unpadded = (cell: RawCell) => (typeof cell === 'string' ? cell.replace(/^0+(?=\d)/, '') : cell)
  const inHundredths = type === 'percent' && survey.numbers.largestPlain > 1
  function convert({ cell }: CellFacts): Cell {
    const number = parseNumber(unpadded(cell), mark)
    if (!number || (type === 'integer' && !Number.isSafeInteger(number.value))) return null
    return inHundredths && number.type === 'decimal' ? Number((number.value / 100).toPrecision(15)) : number.value
  }
  const conflict = survey.numbers.conflict()
  return {
    name,
    type,
    format: survey.numbers.readings[mark].style.format(type),
    decimalComma,
    rule: `${mark} ${inHundredths}`,
    isAmbiguous,
    convert,
    notices: [
      ...notices,
      ...(conflict ? [`Check the figures in ${quote(name)}, because ${conflict}.`] : []),
      ...(inHundredths ? [`In ${quote(name)}, plain numbers were read as percentages, so 12 is 12%.`] : []),
    ],
    change: 'leading zeros were dropped',
    changes: ({ cell }) => unpadded(cell) !== cell,
  }
}

export function chosenColumn(
  chosen: ColumnSettings,
  type: ColumnType,
  survey: ColumnSurvey,
  habits: Habits,
): TypedColumn | ChosenColumn {
  const { name } = chosen
  if (type === 'text') return { name, type, rule: 'as written', notices: [], convert: ({ cell }) => textOf(cell) }
  const column = isDate({ type }) ? toDates(name, type, survey, habits, chosen) : toNumbers(name, type, survey, habits)
  const words = typeWords[type] + (isDate({ type }) && chosen.dateOrder ? ` with the ${chosen.dateOrder} first` : '')
  const lost = new Mentions()
  const changed = new Mentions()
  let keptCount = 0
  return {
    ...column,
    audit(facts, rowNumber) {
      const { cell } = facts
      if (column.convert(facts) === null) return void (isMissingFigure(cell) || lost.add(rowNumber, cell))
      keptCount++
      if (column.changes(facts)) changed.add(rowNumber, cell)
    },
    losses() {
      if (lost.count && !keptCount) throw new Error(`No cell of ${quote(name)} is ${words}. Choose another type.`)
      return [
        ...lost.notices(`In ${quote(name)}, what is not ${words} becomes a blank`, 'row'),
        ...changed.notices(`In ${quote(name)}, ${column.change}`, 'row'),
      ]
    },
  }
}
