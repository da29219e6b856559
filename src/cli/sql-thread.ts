import { workerData } from 'node:worker_threads'
import { runSql } from '../core/workspace/run-sql.ts'
import { Workspace } from '../core/workspace/workspace.ts'
import { report, tableLines } from './output.ts'

const { folder, sql, json } = workerData as { folder: string; sql: string; json?: boolean }
const workspace = Workspace.open(folder)
try {
  const { columns, rows } = runSql(workspace, sql)
  report({ json }, { columns, rows }, () => {
    const displays = columns.map((_, index) => ({
      numeric: rows.some((row) => typeof row[index] === 'number'),
      format: (cell: unknown) => String(cell ?? ''),
    }))
    return tableLines(columns, rows, displays)
  })
} finally {
  workspace.close()
}
