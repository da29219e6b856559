import { type DateOrder, midnight, splitDate } from './dates.ts'

const sampleSize = 200

/** The format code of a date with no time, with day and month unpadded. */
function layout(day: string, order: DateOrder): string {
  const isDayFirst = /^\d/.test(day) && (order === 'day' || /[a-z]/i.test(day))
  const roles = /^\d{4}/.test(day) ? ['y', 'm', 'd'] : isDayFirst ? ['d', 'm', 'y'] : ['m', 'd', 'y']
  return day.replace(/(\d+)(?:st|nd|rd|th)?|[a-z]+/gi, (word, digits?: string) => {
    const role = roles.shift()!
    if (!digits) return word.length > 4 ? 'mmmm' : 'mmm'
    return role === 'y' ? role.repeat(digits.length) : role
  })
}

/** How a column's dates are written, where they are written as text. */
export class DateStyle {
  readonly #sample = new Set<string>()
  #hasSeconds = false

  add(text: string, time: string): void {
    if (this.#sample.size < sampleSize) this.#sample.add(text)
    this.#hasSeconds ||= time !== midnight && !time.endsWith('00')
  }

  /** The format code of the commonest layout. */
  format(order: DateOrder, timed: boolean): string | undefined {
    const written = [...this.#sample].map(splitDate)
    const layouts = [...Map.groupBy(written, ({ day }) => layout(day, order))]
    const [commonest] = layouts.sort((a, b) => b[1].length - a[1].length)
    if (!commonest) return undefined
    const [code, dates] = commonest
    const isPadded = !dates.some(({ day }) => /(?<!\d)\d(?!\d)/.test(day))
    const date = isPadded ? code.replace(/(?<!m)m(?!m)|d/g, '$&$&') : code
    if (!timed) return date
    const clocks = written.flatMap(({ timing }) => (timing ? [timing] : []))
    const hours = clocks.some(([, hours]) => hours!.length === 1) ? 'h' : 'hh'
    const seconds = this.#hasSeconds || clocks.some(([, , , seconds]) => seconds) ? ':ss' : ''
    return `${date} ${hours}:mm${seconds}${clocks.some(([, , , , , half]) => half) ? ' AM/PM' : ''}`
  }
}
