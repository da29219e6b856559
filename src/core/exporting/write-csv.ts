import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import type { Cell } from '../query/schema.ts'
import type { ColumnSort } from '../query/statement.ts'
import type { Pager } from '../workspace/pager.ts'
import { delimitedText } from './delimited.ts'

/** Without it Excel does not read the file as UTF-8. */
const byteOrderMark = '\ufeff'

/** Where the source has decimal commas, the analyst's Excel expects them, and semicolons between cells. */
export function writeCsv(pager: Pager, sort: ColumnSort | undefined, path: string): Promise<void> {
  const decimalComma = pager.styles.some((style) => style.decimalComma)
  const lines = (rows: readonly (readonly Cell[])[]) =>
    `${delimitedText(rows, decimalComma ? ';' : ',', decimalComma)}\r\n`
  function* text() {
    yield byteOrderMark + lines([pager.columns])
    for (const page of pager.pages(sort)) yield lines(page)
  }
  return pipeline(text, createWriteStream(path, { flush: true }))
}
