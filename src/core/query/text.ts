/** The key under which text matches and groups, ignoring case in any script. SQL calls it as `fold()`. */
export function fold(text: string): string {
  return text.normalize('NFC').toLowerCase()
}

/** Runs of letters and runs of digits. */
export const wordPattern = /[\p{L}\p{M}]+|\p{N}+/gu

/** The key under which a cell is found from a question: its words, without case, accents or punctuation. */
export function searchKey(text: string): string {
  const plain = /[^ -~]/.test(text) ? text.normalize('NFKD').replace(/\p{M}/gu, '') : text
  return plain.toLowerCase().match(wordPattern)?.join(' ') ?? ''
}
