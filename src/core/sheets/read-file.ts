import { extname } from 'node:path'
import { readDelimited } from './delimited.ts'
import type { Original } from './original.ts'
import type { TextSettings } from './settings.ts'
import type { Sheet } from './sheet.ts'
import { openText } from './text-file.ts'

const workbookEndings = ['.xlsx', '.xlsm', '.xls', '.xlsb', '.ods']
const zipSignature = 'PK\x03\x04'
const compoundFileSignature = '\xd0\xcf\x11\xe0'
const otherFormats = [
  { name: 'a PDF', start: /^%PDF-/ },
  { name: 'a web page or XML', start: /^\s*<(\?xml|!doctype|html|table)/i },
  { name: 'JSON', start: /^\s*(\[\s*)?\{\s*"[^"]*"\s*:/ },
]

export interface SheetFile {
  readonly sheets: readonly Sheet[]
  readonly notices: readonly string[]
}

/** Is told how much of the work is done, from 0 to 1. It may throw to stop the work. */
export type OnProgress = (fraction: number) => void

function watched(original: Original, onProgress: OnProgress): Original {
  function* chunks(): Generator<Buffer> {
    let readBytes = 0
    for (const chunk of original.chunks()) {
      onProgress(readBytes / original.sizeBytes)
      readBytes += chunk.length
      yield chunk
    }
  }
  return { ...original, chunks }
}

/** The content decides how a file is read, whatever its ending says. A sheet reports progress whenever it is read. */
export async function readFile(
  original: Original,
  { encoding, separator }: TextSettings,
  onProgress: OnProgress,
): Promise<SheetFile> {
  const [start] = original.chunks()
  const opening = start!.toString('latin1', 0, 1024)
  const ending = extname(original.name).toLowerCase()
  const namedAsWorkbook = workbookEndings.includes(ending)
  const zipped = opening.startsWith(zipSignature)
  if (zipped || opening.startsWith(compoundFileSignature)) {
    const { readWorkbook } = await import('./workbook.ts')
    const { sheets, notices } = await readWorkbook(original, zipped, onProgress)
    return { sheets, notices: namedAsWorkbook ? notices : ['Despite its name, the file is a workbook.', ...notices] }
  }
  const other = otherFormats.find(({ start }) => start.test(opening.replace(/^\xef\xbb\xbf/, '')))
  if (other) throw new Error(`It is ${other.name}, not a spreadsheet. Save the table as CSV or xlsx.`)
  return {
    sheets: [readDelimited(openText(watched(original, onProgress), encoding), separator)],
    notices: namedAsWorkbook ? [`Despite its ${ending} ending, the file is delimited text.`] : [],
  }
}
