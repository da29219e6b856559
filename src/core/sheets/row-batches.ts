import { type Column, isNumeric, type Value } from '../query/schema.ts'
import type { CellFacts } from './cell-facts.ts'
import { extractTable, type PlacedColumn, type RowReceiver, typedCell, type TypedTable } from './extract-table.ts'
import { ColumnProfiler, type Tally } from './profile.ts'
import type { Settings } from './settings.ts'
import type { Sheet } from './sheet.ts'

/** A group of rows is what one statement inserts. */
const cellsPerGroup = 2000
const cellsPerBatch = 16_000
const maxLettersPerBatch = 250_000
/** The memory in which a table's distinct values are told apart. SQLite counts the columns that do not fit. */
const profileBudgetBytes = 64 * 2 ** 20

/** Opens the table. If it is not the first, the batches before it are void. */
export interface Heading {
  readonly kind: 'heading'
  readonly columns: readonly Pick<Column, 'name' | 'type'>[]
}

/** Rows in a form that is cheap to pass between threads: a text that recurs is sent once, and as a number after that. */
export interface Batch {
  readonly kind: 'batch'
  /**
   * Row by row. NaN is a blank, as it is to SQLite. A text or date is the `code` of its facts, and a code that is new
   * to its column, or -1, stands for the next of `texts`.
   */
  readonly cells: Float64Array<ArrayBuffer>
  readonly texts: readonly string[]
}

function inWholeRows(cellCount: number, width: number): number {
  return Math.ceil(cellCount / width) * width
}

class Packer implements RowReceiver {
  readonly #send: (part: Heading | Batch) => void
  #columns: readonly PlacedColumn[] = []
  /** By column and code. */
  #isSent: boolean[][] = []
  #cells = new Float64Array()
  #length = 0
  #texts: string[] = []
  #letterCount = 0

  constructor(send: (part: Heading | Batch) => void) {
    this.#send = send
  }

  start(columns: readonly PlacedColumn[]): void {
    this.#columns = columns
    this.#isSent = columns.map(() => [])
    this.#cells = new Float64Array(inWholeRows(cellsPerBatch, columns.length))
    this.#empty()
    this.#send({ kind: 'heading', columns: columns.map(({ name, type }) => ({ name, type })) })
  }

  add(row: readonly CellFacts[]): void {
    for (let index = 0; index < this.#columns.length; index++) this.#cells[this.#length++] = this.#pack(row, index)
    if (this.#length === this.#cells.length || this.#letterCount > maxLettersPerBatch) this.flush()
  }

  flush(): void {
    this.#send({ kind: 'batch', cells: this.#cells.slice(0, this.#length), texts: this.#texts })
    this.#empty()
  }

  #empty(): void {
    this.#length = this.#letterCount = 0
    this.#texts = []
  }

  #pack(row: readonly CellFacts[], index: number): number {
    const column = this.#columns[index]!
    const isSent = this.#isSent[index]!
    const code = row[column.position]?.code ?? -1
    if (code >= 0 && code < isSent.length && isSent[code]) return code
    const cell = typedCell(row, column)
    if (typeof cell !== 'string') return cell ?? NaN
    this.#texts.push(cell)
    this.#letterCount += cell.length
    if (code >= 0) isSent[code] = true
    return code
  }
}

/** Sends a sheet's table as batches of typed rows, and describes it at the end. */
export function batchTable(sheet: Sheet, settings: Settings, send: (part: Heading | Batch) => void): TypedTable {
  const packer = new Packer(send)
  const table = extractTable(sheet, settings, packer)
  packer.flush()
  return table
}

/** Turns the batches that follow one heading back into cells, and profiles their columns. */
export class Unpacker {
  readonly profilers: readonly ColumnProfiler[]
  /** By column and code. A column of numbers has none. */
  readonly #known: readonly (Tally[] | undefined)[]
  readonly #use: (cells: readonly Value[]) => void
  readonly #group: Value[]
  #length = 0

  /** `use` is lent the cells of a group of rows at a time, with NaN for a blank. */
  constructor(columns: Heading['columns'], use: (cells: readonly Value[]) => void) {
    this.#use = use
    this.profilers = columns.map(({ type }) => new ColumnProfiler(type))
    this.#known = columns.map((column) => (isNumeric(column) ? undefined : []))
    this.#group = Array.from({ length: inWholeRows(cellsPerGroup, columns.length) }, () => '')
  }

  unpack({ cells, texts }: Batch): void {
    const { profilers } = this
    const group = this.#group
    let textCount = 0
    for (let index = 0; index < cells.length;) {
      let length = this.#length
      for (let position = 0; position < profilers.length; position++) {
        const known = this.#known[position]
        const packed = cells[index++]!
        if (!known || Number.isNaN(packed)) {
          group[length++] = packed
          continue
        }
        let tally = packed < 0 ? undefined : known[packed]
        if (tally) tally.count++
        else {
          tally = profilers[position]!.addText(texts[textCount++]!)
          if (packed >= 0) known[packed] = tally
        }
        group[length++] = tally.text
      }
      this.#length = length
      if (length === group.length) this.flush()
    }
    this.#profileNumbersAndBlanks(cells)
    while (profilers.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) > profileBudgetBytes) {
      profilers.reduce((largest, other) => (other.sizeBytes > largest.sizeBytes ? other : largest)).forgetValues()
    }
  }

  /** Passes on the rows that wait for their group to fill. */
  flush(): void {
    const group = this.#group
    if (this.#length) this.#use(this.#length < group.length ? group.slice(0, this.#length) : group)
    this.#length = 0
  }

  /** A column at a time, which lets the processor wait for several far-off slots of its set at once. */
  #profileNumbersAndBlanks(cells: Float64Array): void {
    for (const [position, profiler] of this.profilers.entries()) {
      const holdsNumbers = !this.#known[position]
      for (let index = position; index < cells.length; index += this.profilers.length) {
        if (Number.isNaN(cells[index])) profiler.addBlank()
        else if (holdsNumbers) profiler.addNumber(cells[index]!)
      }
    }
  }
}
