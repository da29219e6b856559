import { distance } from 'fastest-levenshtein'

/** One slip of the fingers, or two in a long word. Swapping neighbours counts as one. */
export function isMisspelling(typed: string, word: string): boolean {
  if (Math.min(typed.length, word.length) < 4 || Math.abs(typed.length - word.length) > 2) return false
  const edits = distance(typed, word)
  if (edits !== 2) return edits === 1
  return word.length >= 8 || [...typed].sort().join() === [...word].sort().join()
}

/** Whether `short` is `word` with letters left out after the first, as `qty`, `amt` and `cust` are. */
export function isAbbreviation(short: string, word: string): boolean {
  if (short.length < 2 || short.length >= word.length || short[0] !== word[0]) return false
  if (word.startsWith(short)) return short.length >= 3
  if (/[aeiou]/.test(short.slice(short.length > 3 ? 3 : 1))) return false
  let at = 0
  return [...short].every((letter) => (at = word.indexOf(letter, at) + 1) > 0)
}

/** `rd` for "research and development". Empty for one word. */
export function initials(keys: readonly string[]): string {
  const main = keys.filter((key) => !['and', 'of', 'the', 'for'].includes(key))
  return main.length > 1 ? main.map((key) => key[0]).join('') : ''
}

/** The nouns that an adjective such as "canadian", "northern" or "sunny" may be made from. */
export function adjectiveRoots(word: string): string[] {
  const stems = ['ian', 'ean', 'an', 'n', 'ese', 'ish', 'ern', 'i', 'y'].flatMap((ending) =>
    word.endsWith(ending) && (ending !== 'n' || word.endsWith('an')) ? word.slice(0, -ending.length) : [],
  )
  const roots = stems.flatMap((stem) => [
    stem,
    stem.replace(/(.)\1$/, '$1'),
    ...['a', 'e', 'o', 'y', 'ia'].map((end) => stem + end),
  ])
  return [...new Set(roots)].filter((root) => root.length >= 3 && root !== word)
}
