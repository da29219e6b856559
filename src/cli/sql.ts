import { runSql } from '../core/workspace/run-sql.ts'
import { withWorkspace, type WorkspaceOptions } from './open-workspace.ts'
import { report, tableLines } from './output.ts'

export function runStatement(statement: string, options: WorkspaceOptions): Promise<void> {
  return withWorkspace(options, (workspace) => {
    const { columns, rows } = runSql(workspace, statement)
    report(options, { columns, rows }, () => {
      const displays = columns.map((_, index) => ({
        numeric: rows.some((row) => typeof row[index] === 'number'),
        format: (cell: unknown) => String(cell ?? ''),
      }))
      return tableLines(columns, rows, displays)
    })
  })
}
