import { isMissingFigure, isMissingText } from './blanks.ts'
import { DateSurvey } from './date-survey.ts'
import { Mentions } from './notices.ts'
import { NumberSurvey } from './number-survey.ts'
import { type RawCell, textOf } from './sheet.ts'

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
  /** Cells with what is left of letters that were misread, here or by an earlier program. */
  readonly unreadable = new Mentions()
  /** The spellings of a missing value that occur. */
  readonly missingTexts = new Set<string>()
  /** The first few cells that are neither figures nor placeholders. */
  readonly sample: string[] = []

  add(cell: RawCell, rowNumber: number): void {
    if (cell === '') return
    this.filledCount++
    if (typeof cell === 'string') {
      if (isMissingText(cell)) this.missingTexts.add(cell)
      else if (/[\x80-\x9f\ufffd]/.test(cell)) this.unreadable.add(rowNumber, cell)
    }
    const numeric = this.notNumbers.count < this.numbers.count + textLead
    const dated = this.notDates.count < this.dates.count + textLead
    if (!numeric && !dated) return
    const isNumber = numeric && this.numbers.add(cell)
    const isDate = dated && this.dates.add(textOf(cell))
    if (!isNumber && !isDate) {
      if (isMissingFigure(cell)) return this.placeholders.add(rowNumber, cell)
      if (this.sample.length < sampleSize) this.sample.push(textOf(cell))
    }
    if (!isNumber) this.notNumbers.add(rowNumber, cell)
    if (!isDate) this.notDates.add(rowNumber, cell)
  }
}
