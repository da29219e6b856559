const typedNumber = /^[+-]?(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i

/** Drops the noise that scaling by 100 leaves: 0.07 × 100 is 7.000000000000001. */
const withoutNoise = (value: number) => Number(value.toPrecision(15))

/** NaN for text that is no number. As a percent, `12` and `12%` are both 0.12. */
export function readNumber(text: string, isPercent: boolean): number {
  const digits = (isPercent ? text.replace(/%\s*$/, '') : text).trim()
  if (!typedNumber.test(digits)) return NaN
  const value = Number(digits.replaceAll(',', ''))
  return isPercent ? withoutNoise(value / 100) : value
}

export function writeNumber(value: number, isPercent: boolean): string {
  if (Number.isNaN(value)) return ''
  return isPercent ? `${withoutNoise(value * 100)}%` : String(value)
}
