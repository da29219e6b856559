import type { Cell } from '../query/schema.ts'
import { explainFailure } from './failures.ts'
import type { Workspace } from './workspace.ts'

export interface SqlResult {
  readonly columns: string[]
  readonly rows: Cell[][]
}

const comments = /--[^\n]*|\/\*[^]*?\*\//g
const onlyReading = 'Only reading is allowed. Write one SELECT statement.'

function toCell(value: Cell | Buffer): Cell {
  return Buffer.isBuffer(value) ? value.toString('hex') : value
}

export function runSql({ database }: Workspace, sql: string): SqlResult {
  try {
    // Checked on the text, because some PRAGMAs act as soon as they are prepared.
    if (!/^\s*(select|with|values)\b/i.test(sql.replace(comments, ' '))) throw new Error(onlyReading)
    const statement = database.prepare<[], (Cell | Buffer)[]>(sql)
    if (!statement.readonly) throw new Error(onlyReading)
    const rows = statement.raw().all()
    return { columns: statement.columns().map(({ name }) => name), rows: rows.map((row) => row.map(toCell)) }
  } catch (cause) {
    throw explainFailure('The SQL did not run.', cause)
  }
}
