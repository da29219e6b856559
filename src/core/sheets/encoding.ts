import { isAscii, isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { quote } from './notices.ts'
import type { Original } from './original.ts'

/** 1 MB. */
const sampleChunkCount = 32
/** What spreadsheets write. A longer list makes short files easier to mistake. */
const legacyEncodings = ['cp1252', 'cp1251', 'cp932', 'gb18030', 'cp949']
const unicodeEncodings = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be']
/** Of the words beyond ASCII. Western text stays far below it. */
const minOtherScriptShare = 0.2
const minUtf8Share = 0.75

/** The file less its long runs of ASCII, which read the same in every encoding and so tell the detector nothing. */
function* tellingChunks(original: Original): Generator<Buffer> {
  // A letter may end in the chunk after the one where it starts.
  let isNeeded = true
  for (const chunk of original.chunks()) {
    const isTelling = !isAscii(chunk)
    if (isTelling || isNeeded) yield Buffer.from(chunk)
    isNeeded = isTelling
  }
}

function detect(sample: Buffer, includeEncodings: string[]): string | null {
  return chardet.detect(sample, { includeEncodings, maxBytes: sample.length }).encoding
}

/** The words that are not ASCII, a character a byte. No encoding has a byte below `0`, or `;`, inside a letter. */
function tellingWords(sample: Buffer): string[] {
  return sample
    .toString('latin1')
    .split(/[^0-:<-\xff]+/)
    .filter((word) => /[\x80-\xff]/.test(word))
}

/** Other scripts give runs of bytes beyond ASCII, with at most one other between them. */
function isOtherScript(word: string): boolean {
  // Katakana repeats these two, which Western text has no use for.
  if (/[\x81\x83]/.test(word)) return true
  const runs = word.match(/[\x80-\xff](?:.?[\x80-\xff])+/g) ?? []
  return runs.some((run) => new Set(run.match(/[\x80-\xff]/g)).size >= (run === word && run.length === 2 ? 2 : 3))
}

/** The detector is swayed by the English round a few such words, so it is shown them alone, and only if need be. */
function encodingOf(words: readonly string[]): string {
  // A few damaged cells get a notice of their own, and must not garble all the others.
  const distinct = [...new Set(words)]
  if (distinct.filter((word) => isUtf8(Buffer.from(word, 'latin1'))).length >= distinct.length * minUtf8Share)
    return 'UTF-8'
  if (words.filter(isOtherScript).length < words.length * minOtherScriptShare) return 'Windows-1252'
  return detect(Buffer.from(`${words.join(' ')} `, 'latin1'), legacyEncodings) ?? 'Windows-1252'
}

/** The likeliest encoding, with a notice unless the bytes leave no doubt. */
export function guessEncoding(original: Original): { encoding: string; notices: string[] } {
  const sample = Buffer.concat(tellingChunks(original).take(sampleChunkCount).toArray())
  const overall = detect(sample, [...unicodeEncodings, ...legacyEncodings])
  if (!overall || !iconv.encodingExists(overall)) {
    throw new Error('It is neither text nor a workbook. Choose a CSV, TSV, Excel or OpenDocument file.')
  }
  if (/^utf/i.test(overall)) return { encoding: overall, notices: [] }
  if (isAscii(sample)) return { encoding: 'utf-8', notices: [] }
  const words = tellingWords(sample)
  const encoding = encodingOf(words)
  const example = quote(iconv.decode(Buffer.from(words[0]!, 'latin1'), encoding))
  const notice =
    `The file does not name its encoding. The text was read as ${encoding}, which gives ${example}. ` +
    'If that looks wrong, choose another encoding, or save the file as CSV UTF-8.'
  return { encoding, notices: [notice] }
}
