import { stemmer } from 'stemmer'
import { memoise } from '../memoise.ts'
import type { Catalogue } from '../query/catalogue.ts'
import type { Column, Table } from '../query/schema.ts'
import { searchKey } from '../query/text.ts'
import type { Lexicon } from './lexicon.ts'
import { initials } from './spelling.ts'
import { splitWords, type Word } from './words.ts'

/** A column's most frequent values are held in memory for near matches. The rest match exactly, from the catalogue. */
const nearValuesPerColumn = 5000
const nearValuesInAll = 60_000
/** Columns with more values than this are not searched by meaning. */
const meaningfulValues = 250
const wordsPerName = 8

export interface IndexedColumn {
  readonly table: Table
  readonly column: Column
  readonly words: readonly Word[]
  /** The direction of its commonest values, which says what it holds when its name does not. */
  readonly contents: Float32Array
}

export interface IndexedValue {
  readonly column: IndexedColumn
  readonly value: string
  readonly keys: readonly string[]
  readonly stems: readonly string[]
}

export interface ColumnIndex {
  /** All but the hidden ones. */
  readonly columns: readonly IndexedColumn[]
  /** Whether it holds every text value of the catalogue. */
  readonly complete: boolean
  readonly byKey: ReadonlyMap<string, readonly IndexedValue[]>
  readonly byStem: ReadonlyMap<string, readonly IndexedValue[]>
  readonly byInitials: ReadonlyMap<string, readonly IndexedValue[]>
  /** The distinct words of the values, by length. */
  readonly spellings: ReadonlyMap<number, readonly string[]>
  /** Categories written in a few letters, such as STD. */
  readonly codes: readonly IndexedValue[]
  readonly meanings: readonly { readonly value: IndexedValue; readonly vector: Float32Array }[]
}

/** The words of a name as the encoder reads them: never none, and with their marks. */
export function splitName(name: string): Word[] {
  const words = splitWords(name).slice(0, wordsPerName)
  return words.length ? words : splitWords('column')
}

/** Ignores spaces between letters, so that "wifi" finds "Wi-Fi" but "12" does not find "1-2". */
export function squash(key: string): string {
  return key.replace(/(?<!\d) | (?!\d)/g, '')
}

/** A few values that repeat, such as a status or a region. */
export function isCategory({ table, column }: Pick<IndexedColumn, 'table' | 'column'>): boolean {
  return column.distinctCount <= 12 && column.distinctCount < table.rowCount - column.blankCount
}

/** A key, which the grammar never adds up: `Customer ID`, or an `Order No` that differs in every row. */
export function isKey({ table, column, words }: IndexedColumn): boolean {
  const last = words.findLast(({ key }) => key)?.full.toLowerCase() ?? ''
  const isUnique = column.distinctCount === table.rowCount && words.length > 1 && table.rowCount >= 10
  return column.type === 'integer' && (last === 'id' || (isUnique && ['number', 'no', 'code', 'key'].includes(last)))
}

export function holdsFractions(column: Column): boolean {
  const small = column.type === 'decimal' && Number(column.min) >= -1 && Number(column.max) <= 1
  return column.type === 'percent' || small
}

function build(catalogue: Catalogue, lexicon: Lexicon): ColumnIndex {
  const visible = ({ columns }: Table) => columns.filter(({ hidden }) => !hidden)
  const textColumns = catalogue.schema.flatMap(visible).filter(({ type }) => type === 'text')
  const large = textColumns.filter(({ distinctCount }) => distinctCount > meaningfulValues).length
  const limit = Math.max(meaningfulValues, Math.min(nearValuesPerColumn, Math.floor(nearValuesInAll / large)))
  const values: IndexedValue[] = []
  const columns = catalogue.schema.flatMap((table) =>
    visible(table).map((column) => {
      const common = column.type === 'text' ? catalogue.commonValues(table.name, column.name, limit) : []
      const keyed = common.map((value) => ({ value, keys: searchKey(value).split(' ') }))
      const sample = keyed.slice(0, 5).flatMap(({ keys }) => keys.slice(0, 4).map((key) => ({ key })))
      const indexed = { table, column, words: splitName(column.name), contents: lexicon.meaning(sample) }
      for (const { value, keys } of keyed) values.push({ column: indexed, value, keys, stems: keys.map(stemmer) })
      return indexed
    }),
  )

  const short = values.filter(({ keys }) => keys.length <= 10)
  const byStem = new Map<string, IndexedValue[]>()
  for (const value of short) {
    for (const stem of new Set(value.stems)) {
      if (!byStem.has(stem)) byStem.set(stem, [])
      byStem.get(stem)!.push(value)
    }
  }
  const searchable = ({ column: { column }, keys }: IndexedValue) =>
    column.distinctCount <= meaningfulValues &&
    !column.flag &&
    keys.length <= 3 &&
    /^[\p{L} ]{3,}$/u.test(keys.join(' '))
  return {
    columns,
    complete: textColumns.every(({ distinctCount }) => distinctCount <= limit),
    byKey: Map.groupBy(values, ({ keys, value }) => squash(keys.join(' ')) || value),
    byStem,
    byInitials: Map.groupBy(
      short.filter(({ column }) => column.column.distinctCount <= meaningfulValues),
      ({ keys }) => initials(keys),
    ),
    spellings: Map.groupBy(new Set(short.flatMap(({ keys }) => keys)), ({ length }) => length),
    codes: short.filter(
      ({ column, value }) => isCategory(column) && !column.column.flag && /^[a-z]{1,4}$/i.test(value),
    ),
    meanings: values
      .filter(searchable)
      .map((value) => ({ value, vector: lexicon.meaning(value.keys.map((key) => ({ key }))) })),
  }
}

const indexes = memoise((lexicon: Lexicon) => memoise((catalogue: Catalogue) => build(catalogue, lexicon)))

/** Built on a catalogue's first question, and kept as long as the catalogue is. */
export function columnIndex(catalogue: Catalogue, lexicon: Lexicon): ColumnIndex {
  return indexes(lexicon)(catalogue)
}
