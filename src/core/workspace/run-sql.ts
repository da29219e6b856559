import type { Database, Statement } from 'better-sqlite3'
import type { Cell } from '../query/schema.ts'
import type { ColumnOrigin } from '../query/statement.ts'
import { explainFailure } from './failures.ts'
import type { Workspace } from './workspace.ts'

export interface SqlResult {
  readonly columns: string[]
  readonly origins: ColumnOrigin[]
  /** The first `maxRows` of `rowCount`. */
  readonly rows: Cell[][]
  readonly rowCount: number
}

/** SQLite cannot be interrupted, so whoever runs SQL written by hand ends its process past this size. */
export const sqlMemory = {
  mostBytes: 2 * 2 ** 30,
  refusal: 'The SQL was stopped because it needs more than 2 GB of memory. Add a filter or a LIMIT.',
}

const mostRows = 20_000_000
const mostCellLength = 1_000_000
const mostKeptBytes = 500 * 2 ** 20
const [rowOverheadBytes, cellOverheadBytes] = [64, 16]

const comments = /--[^\n]*|\/\*[^]*?\*\//g
const onlyReading = 'Only reading is allowed. Write one SELECT statement.'

export function toCell(value: Cell | Buffer): Cell {
  return Buffer.isBuffer(value) ? value.toString('hex') : value
}

export function describeColumns(statement: Statement<[]>): Pick<SqlResult, 'columns' | 'origins'> {
  const columns = statement.columns()
  return { columns: columns.map(({ name }) => name), origins: columns.map(({ table, column }) => ({ table, column })) }
}

function programOf(database: Database, sql: string) {
  return database.prepare<[], { opcode: string; p2: number; p3: number; p4: string }>(`EXPLAIN ${sql}`).all()
}

/** Judged by what the compiled statement opens, which no spelling of a name can hide. */
function readsOnlyUserTables(database: Database, sql: string): boolean {
  const rootPages = database
    .prepare('SELECT rootpage FROM sqlite_schema WHERE tbl_name IN (SELECT name FROM "sheetspeak/tables")')
    .pluck()
    .all()
  const jsonReaders = () => programOf(database, "SELECT 1 FROM json_each('1'), json_tree('1')")
  return programOf(database, sql).every(({ opcode, p2: rootPage, p3: file, p4: virtualTable }) =>
    opcode === 'VOpen'
      ? jsonReaders().some((step) => step.opcode === opcode && step.p4 === virtualTable)
      : !['OpenRead', 'ReopenIdx'].includes(opcode) || (file === 0 && rootPages.includes(rootPage)),
  )
}

/** Compiles SQL written by hand, and throws unless all that it does is read the user's tables. */
export function prepareSql(database: Database, sql: string): Statement<[], (Cell | Buffer)[]> {
  // Checked on the text, because some PRAGMAs act as soon as they are prepared.
  if (!/^\s*(select|with|values)\b/i.test(sql.replace(comments, ' '))) throw new Error(onlyReading)
  const statement = database.prepare<[], (Cell | Buffer)[]>(sql)
  if (!statement.readonly) throw new Error(onlyReading)
  if (!readsOnlyUserTables(database, sql)) throw new Error('Only your own tables can be read. Name one of them.')
  return statement.raw()
}

function collect(statement: Statement<[], (Cell | Buffer)[]>, maxRows: number): SqlResult {
  const rows: Cell[][] = []
  let rowCount = 0
  let keptBytes = 0
  for (const row of statement.iterate()) {
    let bytes = rowOverheadBytes
    for (const cell of row) {
      const length = cell === null || typeof cell === 'number' ? 0 : cell.length
      if (length > mostCellLength) throw new Error('A cell is over a million characters long. Cut it with substr().')
      bytes += cellOverheadBytes + length
    }
    if (rowCount++ < maxRows) {
      keptBytes += bytes
      rows.push(row.map(toCell))
    }
    if (rowCount > mostRows || keptBytes > mostKeptBytes) {
      throw new Error('Its result is too large, and may have no end. Add a filter or a LIMIT.')
    }
  }
  return { ...describeColumns(statement), rows, rowCount }
}

export function runSql(workspace: Workspace, sql: string, maxRows = Infinity): SqlResult {
  const { database } = workspace
  try {
    // Nothing limits SQLite's scratch files, so an endless sort would fill the disk.
    database.pragma('temp_store = MEMORY')
    return workspace.read(() => collect(prepareSql(database, sql), maxRows))
  } catch (cause) {
    throw explainFailure('The SQL did not run.', cause)
  } finally {
    database.pragma('temp_store = DEFAULT')
  }
}
