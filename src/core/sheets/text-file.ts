import { isAscii } from 'node:buffer'
import { closeSync, openSync, readSync } from 'node:fs'
import iconv from 'iconv-lite'
import { detect } from 'jschardet'

const chunkBytes = 128 * 1024
/** What spreadsheets write. A longer list makes short files easier to mistake. */
const detectEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1251', 'cp932', 'gb18030', 'cp949']

export interface TextFile {
  readonly notices: readonly string[]
  chunks(): Iterable<string>
}

export function* byteChunks(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r')
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(chunkBytes)
      const length = readSync(descriptor, buffer)
      if (!length) return
      yield buffer.subarray(0, length)
    }
  } finally {
    closeSync(descriptor)
  }
}

export function openText(path: string, start: Buffer): TextFile {
  // The first accent may be a million rows down.
  const telling = byteChunks(path).find((chunk) => !isAscii(chunk))
  const { encoding } = detect(telling ?? start, { detectEncodings })
  if (!encoding || !iconv.encodingExists(encoding)) {
    throw new Error('It is neither text nor a workbook. Choose a CSV, TSV, Excel or OpenDocument file.')
  }
  const guessed = telling && !/^utf/i.test(encoding)
  return {
    notices: guessed ? [`The text was read as ${encoding}. If letters look wrong, save the file as CSV UTF-8.`] : [],
    *chunks() {
      const decoder = iconv.getDecoder(encoding)
      for (const chunk of byteChunks(path)) yield decoder.write(chunk)
      yield decoder.end() ?? ''
    },
  }
}
