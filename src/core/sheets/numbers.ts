import type { NumberCell, RawCell } from './sheet.ts'

export type DecimalMark = '.' | ','

/** Longer whole numbers are identifiers, and a double would round them. */
const maxWholeDigits = 15
const plain = /^-?(?:0|[1-9]\d{0,14})(\.\d+)?$/
const currencies = String.raw`(?:[A-Z]{1,2})?\p{Sc}|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR`
const decorated = new RegExp(
  String.raw`^(?<lead>[-+(]?) ?(?<before>${currencies})? ?(?<inner>[-+(]?) ?(?<digits>[\d.,](?:[\d.,'’ ]*\d)?)` +
    String.raw`(?:[eE](?<exponent>[-+]?\d{1,3}))? ?(?<close>\)?) ?(?<after>%|${currencies})?(?<trail>[-)]?)$`,
  'u',
)
const digitPatterns = {
  '.': /^(0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})?(?:\.(\d+))?$/,
  ',': /^(0|[1-9]\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d+))?$/,
}
const positiveSigns = ['', '+']
const negativeSigns = ['-', '()']

/** Typographic minus signs, and the full-width forms that East Asian keyboards type. */
function plainCharacter(character: string): string {
  return '−–'.includes(character) ? '-' : character.normalize('NFKC')
}

/** Reads a number as people write it. Codes such as `0805`, `12E3` and `+4930123456` are not numbers. */
export function parseNumber(cell: RawCell, mark: DecimalMark): NumberCell | undefined {
  if (typeof cell !== 'string') return cell
  if (plain.test(cell) && (mark === '.' || !cell.includes('.'))) {
    return { value: Number(cell), type: 'decimal', decimals: cell.split('.')[1]?.length ?? 0 }
  }
  const parts = decorated.exec(cell.replace(/[−–０-９．，％－]/g, plainCharacter))?.groups
  const digits = parts && digitPatterns[mark].exec(parts.digits!)
  if (!digits || (parts.before && parts.after)) return undefined
  const signs = parts.lead! + parts.inner! + parts.close! + parts.trail!
  if (!positiveSigns.includes(signs) && !negativeSigns.includes(signs)) return undefined
  const whole = digits[1]?.replace(/\D/g, '') ?? '0'
  if (whole.length > maxWholeDigits || /^(\+[\d ]{8,}|\d+E\d+)$/.test(cell)) return undefined
  const percent = parts.after === '%'
  // Moving the exponent keeps 1.1% at exactly 0.011, which dividing by 100 does not.
  const size = Number(`${whole}.${digits[2] ?? 0}e${Number(parts.exponent ?? 0) - (percent ? 2 : 0)}`)
  if (!Number.isFinite(size)) return undefined
  const value = negativeSigns.includes(signs) ? 0 - size : size
  const { before, after } = parts
  const currency = percent ? undefined : (before ?? after)
  const decoration = {
    prefix: before && (cell.includes(`${before} `) ? `${before} ` : before),
    suffix: after && (cell.includes(` ${after}`) ? ` ${after}` : after),
    isGrouped: whole.length < (digits[1]?.length ?? 0),
    isBracketed: signs === '()',
    isScientific: parts.exponent !== undefined,
  }
  const type = percent ? 'percent' : currency ? 'money' : 'decimal'
  return { value, type, currency, decimals: digits[2]?.length ?? 0, decoration }
}
