import { isAscii } from 'node:buffer'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import type { Original } from './original.ts'

/** 1 MB. */
const sampleChunkCount = 32
/** What spreadsheets write. A longer list makes short files easier to mistake. */
const includeEncodings = [
  'ascii',
  'utf-8',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'cp1252',
  'cp1251',
  'cp932',
  'gb18030',
  'cp949',
]

export interface TextFile {
  readonly notices: readonly string[]
  chunks(): Iterable<string>
}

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

export function openText(original: Original): TextFile {
  const sample = Buffer.concat(tellingChunks(original).take(sampleChunkCount).toArray())
  const { encoding } = chardet.detect(sample, { includeEncodings, maxBytes: sample.length })
  if (!encoding || !iconv.encodingExists(encoding)) {
    throw new Error('It is neither text nor a workbook. Choose a CSV, TSV, Excel or OpenDocument file.')
  }
  // ASCII is UTF-8, whose decoder is the faster.
  const codec = encoding === 'ascii' ? 'utf-8' : encoding
  const guessed = !/^utf/i.test(encoding) && !isAscii(sample)
  return {
    notices: guessed ? [`The text was read as ${encoding}. If letters look wrong, save the file as CSV UTF-8.`] : [],
    *chunks() {
      const decoder = iconv.getDecoder(codec)
      for (const chunk of original.chunks()) yield decoder.write(chunk)
      yield decoder.end() ?? ''
    },
  }
}
