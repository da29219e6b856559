import type { RawCell } from './sheet.ts'

/** In these spellings only: `Na` is sodium and `Null` a surname. */
const missingText = new Set(['NA', 'N/A', 'n/a', '#N/A', 'NULL', 'null', 'NaN', '\\N'])
const missingFigure = /^(?:n[./]?a\.?|null|nan|nat|\\N|\p{Sc}? ?[-–—]+|\?+|\.{1,3}|#[A-Z/0]+[!?]|#N\/A)$/iu

const regionHeader = /region|continent|market|territor/i
const notCodes = new Set(['YES', 'NO', 'TRUE', 'FALSE', 'OK'])

/** Stands for a missing value among text. */
export function isMissingText(text: string): boolean {
  return text.length <= 4 && missingText.has(text)
}

/** Stands for a missing value among numbers or dates. */
export function isMissingFigure(cell: RawCell): boolean {
  return typeof cell === 'string' && missingFigure.test(cell)
}

/** Whether `NA` is one value among like ones, as Namibia or North America is. */
export function isCodeColumn(header: string, values: readonly string[]): boolean {
  if (regionHeader.test(header)) return true
  const codes = values.filter((value) => /^[A-Z]{2,5}$/.test(value) && !notCodes.has(value))
  if (codes.length * 2 <= values.length) return false
  return codes.some((code) => code.length === 2 || code === 'EMEA' || code === 'APAC')
}
