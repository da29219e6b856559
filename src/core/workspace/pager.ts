import { cycleOf } from '../query/calendar.ts'
import { columnStyles, type ColumnStyle } from '../query/column-styles.ts'
import { isField, wholeRows } from '../query/query.ts'
import { findTable, same } from '../query/resolve.ts'
import type { Cell, Schema } from '../query/schema.ts'
import { rowNumberName } from '../query/sql-expressions.ts'
import { quoteName, quoteValue } from '../query/sql-text.ts'
import { resultItems, rowsPerPage, type ColumnSort, type Source } from '../query/statement.ts'
import { toCell } from './run-sql.ts'
import { compile } from './run-statement.ts'
import { readRevision } from './tables.ts'
import { Workspace } from './workspace.ts'

/** A table whose rows are numbered from 1 in the result's order. */
interface Stored {
  readonly table: string
  readonly rowNumber: string
  readonly columns: readonly string[]
  readonly rowCount: number
}

const copy = 'temp."sheetspeak/result"'
const order = 'temp."sheetspeak/order"'

/**
 * Gives any rows of a result at once, in a stable order. A whole table is read in place. Any other result is run once
 * into a temporary table, and a sort is a temporary list of row numbers. Both go when the pager's connection closes.
 */
export class Pager {
  readonly source: Source
  readonly columns: readonly string[]
  readonly styles: readonly ColumnStyle[]
  readonly rowCount: number
  readonly #workspace: Workspace
  readonly #schema: Schema
  readonly #revision: number
  readonly #stored: Stored
  #sort: ColumnSort | undefined

  constructor(folder: string, source: Source) {
    const workspace = (this.#workspace = Workspace.open(folder))
    const { database } = workspace
    this.source = source
    try {
      // As in `runSql`: memory is watched, and scratch files are not.
      if ('sql' in source) database.pragma('temp_store = MEMORY')
      database.exec('BEGIN')
      this.#revision = readRevision(database)
      this.#schema = workspace.catalogue().schema
      const { sql, columns, origins } = compile(workspace, source)
      this.columns = columns
      this.styles = columnStyles(source, this.#schema, origins)
      this.#stored = this.#inPlace() ?? this.#copy(sql)
      this.rowCount = this.#stored.rowCount
      database.exec('COMMIT')
    } catch (error) {
      workspace.close()
      throw error
    }
  }

  /** Whether no table has changed since the pager was made. */
  get isCurrent(): boolean {
    return readRevision(this.#workspace.database) === this.#revision
  }

  /** Up to `count` rows from position `start`, which counts from 0. */
  rows(start: number, count: number, sort?: ColumnSort): Cell[][] {
    const { table, rowNumber } = this.#stored
    return this.#workspace.read(() => {
      if (!this.isCurrent) throw new Error('A table changed while its rows were being read. Try again.')
      if (sort && !same(sort, this.#sort)) this.#arrange(sort)
      const sql = sort
        ? `SELECT ${table}.* FROM ${order} CROSS JOIN ${table} ON ${rowNumber} = ${order}.number
           WHERE ${order}.rowid > ? ORDER BY ${order}.rowid LIMIT ?`
        : `SELECT * FROM ${table} WHERE ${rowNumber} > ? ORDER BY ${rowNumber} LIMIT ?`
      const rows = this.#workspace.database.prepare<[number, number], (Cell | Buffer)[]>(sql).raw().all(start, count)
      return 'sql' in this.source ? rows.map((row) => row.map(toCell)) : (rows as Cell[][])
    })
  }

  /** The rows from `start` up to `end`, a page at a time. */
  *pages(sort: ColumnSort | undefined, start = 0, end = Infinity): Generator<Cell[][]> {
    const size = rowsPerPage(this.columns.length)
    for (let at = start; at < Math.min(end, this.rowCount); at += size)
      yield this.rows(at, Math.min(size, end - at), sort)
  }

  close(): void {
    this.#workspace.close()
  }

  #inPlace(): Stored | undefined {
    if (!('query' in this.source) || !same(this.source.query, wholeRows(this.source.query.table))) return undefined
    const table = findTable(this.#schema, this.source.query.table)!
    const rowNumber = rowNumberName(table)
    if (!rowNumber) return undefined
    const name = quoteName(table.name)
    return {
      table: name,
      rowNumber: `${name}.${rowNumber}`,
      columns: this.columns.map(quoteName),
      rowCount: table.rowCount,
    }
  }

  #copy(sql: string): Stored {
    const { database } = this.#workspace
    const columns = this.columns.map((_, position) => `c${position}`)
    database.exec(`CREATE TABLE ${copy} (${columns.map((name) => `${name} COLLATE NOCASE`)})`)
    const { changes } = database.prepare(`INSERT INTO ${copy} ${sql}`).run()
    const table = copy.slice('temp.'.length)
    return { table, rowNumber: `${table}.rowid`, columns, rowCount: changes }
  }

  #sortKey(position: number): string {
    const column = this.#stored.columns[position]!
    const item = 'query' in this.source ? resultItems(this.source.query, this.#schema)[position] : undefined
    const cycle = item && isField(item) && cycleOf(item)
    if (cycle) return `instr(${quoteValue(cycle.names.join())}, ${column})`
    return this.styles[position]!.folded ? `fold(${column})` : column
  }

  #arrange(sort: ColumnSort): void {
    const { table, rowNumber } = this.#stored
    const direction = sort.direction === 'ascending' ? 'ASC NULLS LAST' : 'DESC'
    this.#workspace.database.exec(`
      DROP TABLE IF EXISTS ${order};
      CREATE TABLE ${order} AS
        SELECT ${rowNumber} AS number FROM ${table} ORDER BY ${this.#sortKey(sort.column)} ${direction}, ${rowNumber}`)
    this.#sort = sort
  }
}
