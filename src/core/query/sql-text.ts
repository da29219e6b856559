import type { Value } from './schema.ts'

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}

export function quoteValue(value: Value): string {
  return typeof value === 'number' ? String(value) : `'${value.replaceAll("'", "''")}'`
}

/** SQLite matches names ignoring the case of ASCII letters only. */
export function nameKey(name: string): string {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
}

/** `wanted`, numbered if need be so that SQLite takes it for none of `taken`. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey))
  let name = wanted
  for (let number = 2; keys.has(nameKey(name)); number++) name = `${wanted} ${number}`
  return name
}
