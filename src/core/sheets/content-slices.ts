import { repeats } from './open-document.ts'
import { checkSize, maxPieceMegabytes } from './workbook-limits.ts'

const sliceBytes = 8e6
const rowEnd = '</table:table-row>'
const documentEnd = '</table:table></office:spreadsheet></office:body></office:document-content>'

/**
 * Cuts an ods file's content, which takes 100 bytes or more for each cell, into documents with a run of its rows each.
 * Each has all the styles, and its rows keep their numbers. They come as a character a byte.
 */
export async function* sliceContent(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let text = ''
  for await (const chunk of chunks) {
    const added = chunk.toString('latin1')
    text += added
    checkSize(text.length, maxPieceMegabytes)
    if (text.length < sliceBytes || !added.includes(rowEnd)) continue
    const cut = text.lastIndexOf(rowEnd) + rowEnd.length
    const done = text.slice(0, cut)
    // The cached cells of a link to another program come after the last sheet.
    if (done.includes('<table:dde-links')) continue
    yield done + documentEnd
    text = continuation(done) + text.slice(cut)
  }
  yield text
}

/** The start of a document that goes on in the same sheet, with an empty row for each that `done` has of it. */
function continuation(done: string): string {
  const sheets = [...done.matchAll(/<table:table\s[^<>]*>/g)]
  const last = sheets.at(-1)!
  const rows = done.slice(last.index).matchAll(/<table:table-row(?=[\s>])[^<>]*>/g)
  const rowCount = rows.reduce((sum, [tag]) => sum + repeats(tag, 'rows'), 0)
  return `${done.slice(0, sheets[0]!.index)}${last[0]}<table:table-row table:number-rows-repeated="${rowCount}">${rowEnd}`
}
