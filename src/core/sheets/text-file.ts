import iconv from 'iconv-lite'
import { guessEncoding } from './encoding.ts'
import type { Original } from './original.ts'

export interface TextFile {
  readonly notices: readonly string[]
  chunks(): Iterable<string>
}

export function openText(original: Original, chosen?: string): TextFile {
  const { encoding, notices } = chosen ? { encoding: chosen, notices: [] } : guessEncoding(original)
  return {
    notices,
    *chunks() {
      const decoder = iconv.getDecoder(encoding)
      for (const chunk of original.chunks()) yield decoder.write(chunk)
      yield decoder.end() ?? ''
    },
  }
}
