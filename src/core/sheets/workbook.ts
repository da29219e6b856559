import * as XLSX from '@e965/xlsx'
import * as codepages from '@e965/xlsx/dist/cpexcel.full.mjs'
import { type Archive, contentPath, unpack } from './archive.ts'
import { sliceContent } from './content-slices.ts'
import { quote } from './notices.ts'
import { readContent } from './open-document.ts'
import type { Original } from './original.ts'
import type { OnProgress, SheetFile } from './read-file.ts'
import { checkCellCount, checkSize, maxPieceMegabytes } from './workbook-limits.ts'
import { countSlices, sliceArchive } from './workbook-slices.ts'
import { WorksheetReader } from './worksheet.ts'

declare module '@e965/xlsx' {
  export function parse_zip(container: unknown, options: ParsingOptions): WorkBook
}

XLSX.set_cptable(codepages)

function parse(read: (options: XLSX.ParsingOptions) => XLSX.WorkBook): XLSX.WorkBook {
  try {
    return read({ dense: true, cellNF: true, cellText: false, cellHTML: false, sheetStubs: true })
  } catch (cause) {
    throw new Error(
      /password|encrypt/i.test(String(cause))
        ? 'The workbook is protected by a password. Save a copy without one.'
        : 'It is damaged, cut short or not a workbook. Open it in a spreadsheet program and save it again.',
      { cause },
    )
  }
}

function parseArchive(archive: Archive): XLSX.WorkBook {
  const container = XLSX.CFB.utils.cfb_new()
  for (const [path, content] of archive) {
    checkSize(content.length, maxPieceMegabytes)
    XLSX.CFB.utils.cfb_add(container, path, content, { unsafe: true })
  }
  return parse((options) => XLSX.parse_zip(container, options))
}

/** A zipped workbook as one or more, each with some of its rows. */
async function* parseSlices(bytes: Buffer, onProgress: OnProgress): AsyncGenerator<XLSX.WorkBook> {
  const { archive, content } = await unpack(bytes)
  if (content) {
    let readBytes = 0
    for await (const slice of sliceContent(content.chunks)) {
      onProgress(Math.min(1, readBytes / content.sizeBytes))
      yield readContent(slice, (xml) => parseArchive(new Map(archive).set(contentPath, xml)))
      readBytes += slice.length
    }
    return
  }
  const count = countSlices(archive)
  for (let index = 0; index < count; index++) {
    onProgress(index / count)
    yield parseArchive(sliceArchive(archive, index, count))
  }
}

export async function readWorkbook(original: Original, zipped: boolean, onProgress: OnProgress): Promise<SheetFile> {
  const readers = new Map<string, WorksheetReader>()
  const notices = new Set<string>()
  function take({ SheetNames, Sheets, Workbook }: XLSX.WorkBook): void {
    for (const [index, name] of SheetNames.entries()) {
      const worksheet = Sheets[name]
      if (Workbook?.Sheets?.[index]?.Hidden) notices.add(`The hidden sheet ${quote(name)} was left out.`)
      else if (!worksheet) throw new Error(`The sheet ${quote(name)} is damaged. Open the workbook and save it again.`)
      else if (worksheet['!type'] === 'chart') notices.add(`The chart ${quote(name)} was left out.`)
      else {
        if (!readers.has(name)) readers.set(name, new WorksheetReader(name, Boolean(Workbook?.WBProps?.date1904)))
        readers.get(name)!.add(worksheet)
      }
    }
    checkCellCount(readers.values().reduce((sum, { cellCount }) => sum + cellCount, 0))
  }

  checkSize(original.sizeBytes, maxPieceMegabytes)
  const bytes = Buffer.concat(Array.from(original.chunks(), (chunk) => Buffer.from(chunk)))
  if (zipped) for await (const slice of parseSlices(bytes, onProgress)) take(slice)
  else take(parse((options) => XLSX.read(bytes, options)))
  return { sheets: [...readers.values()].map((reader) => reader.finish(onProgress)), notices: [...notices] }
}
