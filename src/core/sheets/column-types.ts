import type { Cell, ColumnType } from '../query/schema.ts'
import { isCodeColumn } from './blanks.ts'
import { CellFacts } from './cell-facts.ts'
import type { ColumnSurvey } from './column-survey.ts'
import { type DateOrder, isoDay } from './dates.ts'
import { nameWords } from './names.ts'
import { quote } from './notices.ts'
import type { DecimalMark } from './numbers.ts'
import type { Settings } from './settings.ts'
import { textOf } from './sheet.ts'

export interface TypedColumn {
  readonly name: string
  readonly type: ColumnType
  readonly notices: readonly string[]
  /** The order taken, in a column that writes day and month as numbers before the year. */
  readonly dateOrder?: DateOrder
  readonly format?: string
  readonly decimalComma?: boolean
  /** Its cells can be read in two ways, and nothing says which is meant. */
  readonly isAmbiguous?: boolean
  /** Everything but the name and the type that `convert` depends on. */
  readonly rule: string
  /** Takes a cell that is not empty. */
  convert(facts: CellFacts): Cell
}

/** What the rest of a sheet suggests for a column whose own cells can be read in two ways. */
export interface Habits {
  readonly mark: DecimalMark
  readonly markIsDoubtful: boolean
  readonly order?: DateOrder
  readonly orderIsDoubtful: boolean
}

const yearsAhead = 20
const eventName =
  /^(day|joined|hired|born|created|updated|modified)$|ed (at|on)$|\b(birthday|deadline|expiry|timestamp)$/
/** Names that fit a date and an amount alike. */
const dateOrAmountName = /\b(day|start|end|due|when|\w{3,}ed)$/i

function holdsNumbers({ numbers, notNumbers }: ColumnSurvey): boolean {
  return numbers.count > 0 && !notNumbers.count
}

function holdsDates({ dates, notDates }: ColumnSurvey): boolean {
  return dates.count > 0 && !notDates.count
}

function agreed<Choice>(options: readonly Choice[][]): Choice | undefined {
  const decided = new Set(options.filter((choices) => choices.length === 1).flat())
  return decided.size === 1 ? [...decided][0] : undefined
}

export function findHabits(
  surveys: readonly ColumnSurvey[],
  separator: string | undefined,
  settings: Settings,
): Habits {
  const shown = agreed(surveys.filter(holdsNumbers).map(({ numbers }) => numbers.marks()))
  // Spreadsheets separate with semicolons where the comma is the decimal mark and the day comes first.
  const continental = separator === ';'
  const mark = settings.decimalMark ?? shown ?? (continental ? ',' : '.')
  const order = agreed(surveys.filter(holdsDates).map(({ dates }) => dates.orders()))
  return {
    mark,
    markIsDoubtful: mark === ',' && !settings.decimalMark,
    order: settings.dateOrder ?? order ?? (mark === ',' || continental ? 'day' : undefined),
    orderIsDoubtful: !settings.dateOrder,
  }
}

function placeholderNotices(name: string, { placeholders }: ColumnSurvey): string[] {
  return placeholders.notices(`In ${quote(name)}, marks for a missing value were stored as blanks`, 'row')
}

export function numberColumn(name: string, survey: ColumnSurvey, habits: Habits): TypedColumn & { mark: DecimalMark } {
  const { numbers } = survey
  const marks = numbers.bestMarks()
  const mark = marks.length === 1 ? marks[0]! : habits.mark
  const convert = (facts: CellFacts) => facts.number(mark)?.value ?? null
  const notices = placeholderNotices(name, survey)
  const doubtful = marks.length > 1 && habits.markIsDoubtful ? numbers.ambiguous : undefined
  if (doubtful) {
    notices.push(
      `In ${quote(name)}, no row shows which mark is the decimal one. It was taken to be the comma, ` +
        `so ${quote(doubtful)} is ${convert(new CellFacts(doubtful))}.`,
    )
  }
  const type = numbers.type(mark)
  const format = numbers.readings[mark].style.format(type)
  return {
    name,
    type,
    mark,
    rule: mark,
    format,
    decimalComma: mark === ',',
    isAmbiguous: Boolean(doubtful),
    notices,
    convert,
  }
}

export function dateColumn(
  name: string,
  survey: ColumnSurvey,
  habits: Habits,
  chosenOrder?: DateOrder,
  timed = survey.dates.timed,
): TypedColumn {
  const { examples, hasOrder } = survey.dates
  const orders = survey.dates.orders()
  const usualOrder = habits.order ?? (/^\d+\./.test(examples.ambiguous ?? '') ? 'day' : 'month')
  const order = chosenOrder ?? (orders.length === 1 ? orders[0]! : usualOrder)
  const latestYear = new Date().getFullYear() + (/birth|born|dob/i.test(name) ? 0 : yearsAhead)
  function convert({ date }: CellFacts): Cell {
    const day = date && isoDay(date, order, latestYear)
    if (!day) return null
    return timed ? `${day} ${date.time}` : day
  }
  const notices = placeholderNotices(name, survey)
  function explain(example: string | undefined, what: string): void {
    const read = example && convert(new CellFacts(example))
    if (read) notices.push(`In ${quote(name)}, ${what}, so ${quote(example)} is ${read}.`)
  }
  const doubtful = orders.length !== 1 && !chosenOrder && habits.orderIsDoubtful ? examples.ambiguous : undefined
  explain(doubtful, `no row settles the order of day and month. The dates were read ${order} first`)
  explain(examples.shortYear, `two-digit years were read as ${latestYear - 99} to ${latestYear}`)
  explain(examples.number, 'numbers were read as dates')
  explain(examples.finer, 'times are kept as written, to the second and without a time zone')
  const dateOrder = hasOrder ? order : undefined
  const format = survey.dates.style.format(order, timed)
  return {
    name,
    type: timed ? 'datetime' : 'date',
    rule: `${order} ${latestYear}`,
    dateOrder,
    format,
    isAmbiguous: Boolean(doubtful),
    notices,
    convert,
  }
}

function textColumn(
  name: string,
  { missingTexts, sample, unreadable }: ColumnSurvey,
  reasons: readonly string[],
): TypedColumn {
  const kept = isCodeColumn(name, sample) ? 'NA' : undefined
  const blanked = [...missingTexts].filter((text) => text !== kept)
  const damage = unreadable.notices(`In ${quote(name)}, some letters could not be read`, 'row')
  const notices = [
    ...reasons,
    ...damage.map((notice) => `${notice} Choose another encoding, or save the file as CSV UTF-8.`),
  ]
  if (blanked.length) notices.push(`In ${quote(name)}, ${blanked.map(quote).join(' or ')} was stored as a blank.`)
  function convert({ cell, isMissingText }: CellFacts): Cell {
    return isMissingText && cell !== kept ? null : textOf(cell)
  }
  return { name, type: 'text', rule: kept ?? '', notices, convert }
}

/** "Order date" and "Joined" are named as dates, and "Sales to date" is not. */
function namesDate(name: string): boolean {
  const words = nameWords(name).join(' ')
  return /(?<!\bto )\b(date|datetime|dob|dt)\b(?! (id|key)\b)/.test(words) || eventName.test(words)
}

/** A column takes a type only if every cell fits it. Otherwise it stays text, so that nothing is lost. */
export function typeColumn(name: string, survey: ColumnSurvey, habits: Habits): TypedColumn {
  const { numbers, dates, notNumbers, notDates } = survey
  const keptAsText = `${quote(name)} was kept as text because`
  const asText = (...reasons: string[]) => textColumn(name, survey, reasons)
  if (holdsDates(survey) && (dates.numberCount < dates.count || namesDate(name))) {
    if (dates.orders().length) return dateColumn(name, survey, habits)
    return asText(`${keptAsText} it mixes day-first and month-first dates.`)
  }
  if (holdsNumbers(survey)) {
    const conflict = numbers.conflict()
    if (conflict) return asText(`${keptAsText} ${conflict}.`)
    const column = numberColumn(name, survey, habits)
    if (!holdsDates(survey) || !dateOrAmountName.test(name)) return column
    const doubt = `${quote(name)} was read as numbers. If they are dates, change its type.`
    return { ...column, notices: [...column.notices, doubt] }
  }
  if (dates.count - dates.numberCount >= notDates.count) {
    return asText(...notDates.notices(`${keptAsText} not every cell is a date`, 'row'))
  }
  if (numbers.count >= notNumbers.count) {
    return asText(...notNumbers.notices(`${keptAsText} not every cell is a plain number`, 'row'))
  }
  return asText()
}
