import type { NumberCell, RawCell } from './sheet.ts'

export type DecimalMark = '.' | ','

/** Longer whole numbers are identifiers, and a double would round them. */
const maxWholeDigits = 15
/** A double holds this many digits exactly, so one division rounds them as `Number` does. */
const maxExactDigits = 15
const powersOfTen = Array.from({ length: maxExactDigits + 1 }, (_, power) => Number(`1e${power}`))
const [minusCode, pointCode, commaCode, zeroCode] = [...'-.,0'].map((character) => character.charCodeAt(0))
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
/** Accounting formats write zero as a dash beside the currency sign. */
const accountingZero = /^(?:\p{Sc} *-|- *\p{Sc})$/u
const positiveSigns = ['', '+']
const negativeSigns = ['-', '()']

/** Typographic minus signs, and the full-width forms that East Asian keyboards type. */
function plainCharacter(character: string): string {
  return '−–'.includes(character) ? '-' : character.normalize('NFKC')
}

function readDecorated(cell: string, mark: DecimalMark): NumberCell | undefined {
  const plain = cell.replace(/[−–０-９．，％－]/g, plainCharacter)
  if (accountingZero.test(plain)) return readDecorated(plain.replace('-', '0').replace(/ +/, ' '), mark)
  const parts = decorated.exec(plain)?.groups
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

/**
 * Reads a number as people write it. Codes such as `0805`, `12E3` and `+4930123456` are not numbers.
 * Most are bare digits with at most a minus and one mark, and those are read here without a pattern.
 */
export function parseNumber(cell: RawCell, mark: DecimalMark): NumberCell | undefined {
  if (typeof cell !== 'string') return cell
  const start = cell.charCodeAt(0) === minusCode ? 1 : 0
  let digits = 0
  let markAt = -1
  let index = start
  for (; index < cell.length; index++) {
    const code = cell.charCodeAt(index)
    if (code >= zeroCode! && code <= zeroCode! + 9) digits = digits * 10 + (code - zeroCode!)
    else if (markAt < 0 && (code === pointCode || code === commaCode)) markAt = index
    else break
  }
  const wholeLength = (markAt < 0 ? index : markAt) - start
  const decimals = markAt < 0 ? 0 : index - markAt - 1
  const isPadded = wholeLength > 1 && cell.charCodeAt(start) === zeroCode
  if (index === cell.length && wholeLength > 0 && wholeLength <= maxWholeDigits && !isPadded && markAt !== index - 1) {
    if (markAt < 0 || cell[markAt] === mark) {
      const isExact = wholeLength + decimals <= maxExactDigits
      const size = isExact ? digits / powersOfTen[decimals]! : Number(cell.slice(start).replace(mark, '.'))
      return { value: start ? -size : size, type: 'decimal', decimals }
    }
    // The other mark can only group thousands.
    if (decimals !== 3) return undefined
  }
  return readDecorated(cell, mark)
}
