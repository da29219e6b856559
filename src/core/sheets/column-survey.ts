import { isMissingFigure } from './blanks.ts'
import type { CellFacts } from './cell-facts.ts'
import { DateSurvey } from './date-survey.ts'
import { Mentions } from './notices.ts'
import { NumberSurvey } from './number-survey.ts'
import { textOf } from './sheet.ts'

const sampleSize = 20
/** With this many more words than figures, a column is text and needs no further reading. */
const textLead = 1000

/** Gathers, in constant memory, what a whole column says about its type. */
export class ColumnSurvey {
  filledCount = 0
  readonly numbers = new NumberSurvey()
  readonly dates = new DateSurvey()
  readonly notNumbers = new Mentions()
  readonly notDates = new Mentions()
  /** Cells such as `NA` and `-`, which are blanks if the column holds figures. */
  readonly placeholders = new Mentions()
  readonly unreadable = new Mentions()
  /** The spellings of a missing value that occur. */
  readonly missingTexts = new Set<string>()
  /** The first few cells that are neither figures nor placeholders. */
  readonly sample: string[] = []

  add(facts: CellFacts, rowNumber: number): void {
    const { cell } = facts
    if (cell === '') return
    this.filledCount++
    const numeric = this.notNumbers.count < this.numbers.count + textLead
    const dated = this.notDates.count < this.dates.count - this.dates.numberCount + textLead
    const isNumber = numeric && this.numbers.add(facts)
    const isDate = dated && this.dates.add(facts)
    if (!isNumber && !isDate) {
      if (facts.isMissingText) this.missingTexts.add(textOf(cell))
      else if (facts.isUnreadable) this.unreadable.add(rowNumber, cell)
      if (!numeric && !dated) return
      if (isMissingFigure(cell)) return this.placeholders.add(rowNumber, cell)
      if (this.sample.length < sampleSize) this.sample.push(textOf(cell))
    }
    if (!isNumber) this.notNumbers.add(rowNumber, cell)
    if (!isDate) this.notDates.add(rowNumber, cell)
  }
}
