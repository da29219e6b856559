import { createWriteStream } from 'node:fs'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { ZipFile } from 'yazl'
import { codeShowing, displayStyles, numberCode } from '../answering/display.ts'
import { dateSerial, holdsDates, usableCode } from '../answering/format-codes.ts'
import type { ColumnStyle } from '../query/column-styles.ts'
import type { Cell } from '../query/schema.ts'
import type { ColumnSort } from '../query/statement.ts'
import type { Pager } from '../workspace/pager.ts'
import { escapeMarkup } from './markup.ts'
import { CellFormats, mainNamespace, packageParts, xmlHeader } from './xlsx-parts.ts'

/** Excel's limits, less the header. */
const mostRowsPerSheet = 1_048_575
const mostCellCharacters = 32_767
const sampledRows = 200
const widestCharacters = 60

/** Characters that XML cannot hold or would change, and text that looks like the escape for them. */
const needsEscape = /[^\P{Cc}\t\n]|[\ufffe\uffff]|_(?=x[\da-f]{4}_)/giu

function textCell(text: string, format: number): string {
  if (text.length > mostCellCharacters) {
    throw new Error('A cell is longer than the 32,767 characters that Excel allows. Export as CSV instead.')
  }
  const escaped = text.replace(
    needsEscape,
    (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}_`,
  )
  return `<c t="inlineStr" s="${format}"><is><t xml:space="preserve">${escapeMarkup(escaped)}</t></is></c>`
}

function cellWriter(style: ColumnStyle, sample: readonly Cell[], formats: CellFormats): (cell: Cell) => string {
  const isoCode = style.kind === 'date' ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss'
  const isDated = holdsDates(style)
  const code = isDated ? (usableCode(style) ?? isoCode) : numberCode(style, sample)
  const format = formats.indexOf(code)
  return (cell) => {
    if (cell === null) return '<c/>'
    const value = typeof cell === 'number' ? cell : isDated ? dateSerial(cell) : undefined
    if (value === undefined || !Number.isFinite(value)) return textCell(String(cell), CellFormats.text)
    const mayVanish = !isDated && value !== 0 && Math.abs(value) < 1
    return `<c s="${mayVanish ? formats.indexOf(codeShowing(style, code, value)) : format}"><v>${value}</v></c>`
  }
}

/** Streams typed, formatted cells under a frozen header. Rows past Excel's limit go on in further sheets. */
export async function writeXlsx(
  pager: Pager,
  sort: ColumnSort | undefined,
  path: string,
  rowsPerSheet = mostRowsPerSheet,
): Promise<void> {
  const sample = pager.rows(0, sampledRows, sort)
  const formats = new CellFormats()
  const writers = pager.styles.map((style, column) =>
    cellWriter(
      style,
      sample.map((row) => row[column]!),
      formats,
    ),
  )
  const widths = displayStyles(pager.styles, sample).map((display, column) => {
    const longest = Math.max(pager.columns[column]!.length, ...sample.map((row) => display.format(row[column]!).length))
    return `<col min="${column + 1}" max="${column + 1}" width="${Math.min(widestCharacters, longest) + 4}" customWidth="1"/>`
  })
  function* sheet(start: number) {
    const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    yield `${xmlHeader}<worksheet xmlns="${mainNamespace}"><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>`
    yield `<cols>${widths.join('')}</cols><sheetData><row r="1">${pager.columns.map((name) => textCell(name, CellFormats.header)).join('')}</row>`
    let number = 1
    for (const page of pager.pages(sort, start, start + rowsPerSheet)) {
      yield page
        .map((row) => `<row r="${++number}">${row.map((cell, column) => writers[column]!(cell)).join('')}</row>`)
        .join('')
    }
    yield '</sheetData></worksheet>'
  }

  const zip = new ZipFile()
  const output = zip.outputStream as Readable
  zip.on('error', (error) => output.destroy(error))
  // Parts are made in turn, so that the formats are complete when the last part lists them.
  const add = (name: string, text: () => Iterable<string>) =>
    zip.addReadStreamLazy(name, { compressionLevel: 3 }, (give) =>
      give(
        null,
        Readable.from(text(), { objectMode: false }).on('error', (error) => output.destroy(error)),
      ),
    )
  const sheetCount = Math.max(1, Math.ceil(pager.rowCount / rowsPerSheet))
  for (const [name, xml] of Object.entries(packageParts(sheetCount))) add(name, () => [xml])
  for (let at = 0; at < sheetCount; at++) add(`xl/worksheets/sheet${at + 1}.xml`, () => sheet(at * rowsPerSheet))
  add('xl/styles.xml', () => [formats.toXml()])
  zip.end()
  await pipeline(output, createWriteStream(path, { flush: true }))
}
