import { isAscii } from 'node:buffer'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import type { Original } from './original.ts'

/** 8 MB. */
const sampleChunkCount = 256
/** What spreadsheets write. A longer list makes short files easier to mistake. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1251', 'cp932', 'gb18030', 'cp949']

export interface TextFile {
  readonly notices: readonly string[]
  chunks(): Iterable<string>
}

export function openText(original: Original): TextFile {
  const sample = Buffer.concat(original.chunks().take(sampleChunkCount).toArray())
  const { encoding } = chardet.detect(sample, { includeEncodings, maxBytes: sample.length })
  if (!encoding || !iconv.encodingExists(encoding)) {
    throw new Error('It is neither text nor a workbook. Choose a CSV, TSV, Excel or OpenDocument file.')
  }
  const guessed = !/^utf/i.test(encoding) && !isAscii(sample)
  return {
    notices: guessed ? [`The text was read as ${encoding}. If letters look wrong, save the file as CSV UTF-8.`] : [],
    *chunks() {
      const decoder = iconv.getDecoder(encoding)
      for (const chunk of original.chunks()) yield decoder.write(chunk)
      yield decoder.end() ?? ''
    },
  }
}
