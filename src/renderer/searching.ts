import { fold } from '../core/query/text.ts'

/** Tests a text for every word of a search, in any order and any case. */
export function matcher(search: string): (text: string) => boolean {
  const words = fold(search).split(/\s+/)
  return (text) => words.every((word) => fold(text).includes(word))
}
