import { statSync } from 'node:fs'
import { extname } from 'node:path'
import { readDelimited } from './delimited.ts'
import type { Sheet } from './sheet.ts'
import { byteChunks, openText } from './text-file.ts'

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

function firstBytes(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error('There is no such file. Check its name and folder.')
  if (stats.isDirectory()) throw new Error('It is a folder. Choose the files inside it.')
  if (!stats.isFile()) throw new Error('It is not an ordinary file. Save the data to a file first.')
  const [start] = byteChunks(path)
  if (!start) throw new Error('The file is empty. Export it again.')
  return start
}

/** The content decides how a file is read, whatever its ending says. */
export async function readFile(path: string): Promise<SheetFile> {
  const start = firstBytes(path)
  const opening = start.toString('latin1', 0, 1024)
  const ending = extname(path).toLowerCase()
  const namedAsWorkbook = workbookEndings.includes(ending)
  const zipped = opening.startsWith(zipSignature)
  if (zipped || opening.startsWith(compoundFileSignature)) {
    const { readWorkbook } = await import('./workbook.ts')
    const { sheets, notices } = await readWorkbook(path, zipped)
    return { sheets, notices: namedAsWorkbook ? notices : ['Despite its name, the file is a workbook.', ...notices] }
  }
  const other = otherFormats.find(({ start }) => start.test(opening.replace(/^\xef\xbb\xbf/, '')))
  if (other) throw new Error(`It is ${other.name}, not a spreadsheet. Save the table as CSV or xlsx.`)
  return {
    sheets: [readDelimited(openText(path, start))],
    notices: namedAsWorkbook ? [`Despite its ${ending} ending, the file is delimited text.`] : [],
  }
}
