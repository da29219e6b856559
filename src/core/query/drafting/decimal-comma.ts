import { readNumber } from './typed-number.ts'

const swapMarks = (text: string) => text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'))
const isNumber = (text: string) => !Number.isNaN(readNumber(text, true))

/** A draft's number, as a sheet with decimal commas writes it. */
export function withDecimalComma(text: string): string {
  return isNumber(text) ? swapMarks(text) : text
}

/** What was typed for such a sheet, as a draft holds it. `1.500` is 1500 there, while `1.5` can only be one and a half. */
export function withDecimalPoint(typed: string): string {
  return isNumber(swapMarks(typed)) ? swapMarks(typed) : typed
}
