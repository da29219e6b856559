import Papa from 'papaparse'
import { cleanText, isPlainText, type RawRow, type Sheet } from './sheet.ts'
import type { TextFile } from './text-file.ts'

/** In order of preference: a comma is the likeliest to occur inside a cell. */
const separators = ['\t', ';', '|', ',', ', ', '; ']
/** A control character, which stands for "no separator" or "no quote". */
const absent = '\x1f'
const maxRowLength = 4 * 2 ** 20
const sampleRowCount = 200
/** Enough for a few rows of the widest table. */
const sampleChunkCount = 32

interface Dialect {
  readonly delimiter: string
  readonly quoteChar: string
}

function parse(text: string, dialect: Dialect, more: boolean, preview = 0): Papa.ParseResult<string[]> {
  return new Papa.Parser({ ...dialect, newline: '\n', preview, fastMode: false }).parse(text, 0, more)
}

/** A quote that closes in the wrong place makes one cell of its neighbours. */
function runawayRow({ data, errors }: Papa.ParseResult<string[]>): number | undefined {
  return errors.find(({ code, row }) => code === 'MissingQuotes' || data[row!]?.some((cell) => cell.includes('\n')))
    ?.row
}

/** One column under a header, where the separator is only part of some cells: `Lee, Bo` or `1,5`. */
function isList(rows: readonly string[][], split: readonly string[][], delimiter: string): boolean {
  if (rows[0]!.length > 1) return false
  const holdsAmounts = delimiter === ',' && split.every((row) => /^[^\p{L},]*\d,\d+\D{0,3}$/u.test(row.join()))
  const holdsProse = split.length * 2 <= rows.length && split.every((row) => row.join(delimiter).includes(', '))
  return holdsAmounts || holdsProse || split.length < 2
}

/** How well a dialect splits the sample into rows of one width, from 0 to 2. */
function fit(sample: string, dialect: Dialect): number {
  const { data, errors } = parse(sample, dialect, true, sampleRowCount)
  const rows = data.filter((row) => row.length > 1 || row[0]!.trim())
  const split = rows.filter((row) => row.length > 1)
  if (split.length * 4 <= rows.length || isList(rows, split, dialect.delimiter)) return 0
  const even = Math.max(...[...Map.groupBy(split, (row) => row.length).values()].map((group) => group.length))
  const strayQuotes = rows.filter((row) => row.some((cell) => cell.startsWith(' "'))).length
  return Math.max(0, split.length + even - strayQuotes / 2 - Math.min(errors.length, even / 2)) / rows.length
}

function detectDialect(sample: string, chosen?: string): Dialect {
  const declared = chosen ?? /^"?sep=(.)"?\r?\n/i.exec(sample)?.[1]
  const scored = (declared ? [declared] : separators)
    .map((delimiter) => ({ delimiter, quoteChar: '"' }))
    .map((dialect) => ({ dialect, score: fit(sample, dialect) }))
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a))
  // Exports that never quote still hold cells such as `"Weird Al" Yankovic`.
  const unquoted = scored
    .map(({ dialect }) => ({ ...dialect, quoteChar: absent }))
    .find((dialect) => fit(sample, dialect) === 2 && hasBareQuotes(sample, dialect.delimiter))
  return unquoted ?? (best.score ? best.dialect : { delimiter: declared ?? absent, quoteChar: '"' })
}

function hasBareQuotes(sample: string, delimiter: string): boolean {
  const cells = parse(sample, { delimiter, quoteChar: absent }, true, sampleRowCount).data.flat()
  const opened = cells.filter((cell) => cell.startsWith('"'))
  return opened.length > 0 && opened.every((cell) => /^"[^"]+" ?[^"\s,;|][^"]*$/.test(cell))
}

function withLineFeeds(text: string): string {
  return text.replace(/\r(?=[^\n])/g, '\n')
}

function* readRows(file: TextFile, dialect: Dialect): Generator<RawRow> {
  let rowCount = 0
  let rest = ''
  function take(chunk: string, more: boolean): string[][] {
    const text = withLineFeeds(rest + chunk)
    const result = parse(text, dialect, more)
    rest = text.slice(result.meta.cursor)
    const runaway = rest.length > maxRowLength ? result.data.length : runawayRow(result)
    if (runaway !== undefined) {
      throw new Error(
        `Row ${rowCount + runaway + 1} has a quotation mark that is not closed properly, or is too long. ` +
          'Correct the row, or export the file again.',
      )
    }
    rowCount += result.data.length
    const isPlain = isPlainText(text)
    for (const row of result.data) {
      for (let index = 0; index < row.length; index++)
        row[index] = isPlain ? row[index]!.trim() : cleanText(row[index]!)
    }
    return result.data
  }
  for (const chunk of file.chunks()) yield* take(chunk, true)
  if (rest) yield* take('\n', false)
}

export function readDelimited(file: TextFile, separator?: string): Sheet {
  const opening = Iterator.from(file.chunks()).take(sampleChunkCount).toArray()
  const isWholeFile = opening.length < sampleChunkCount
  const dialect = detectDialect(withLineFeeds(opening.join('') + (isWholeFile ? '\n' : '')), separator)
  return { separator: dialect.delimiter.charAt(0), notices: file.notices, rows: () => readRows(file, dialect) }
}
