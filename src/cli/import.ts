import { countRows } from '../core/answering/display.ts'
import { importFile } from '../core/workspace/import-file.ts'
import { withWorkspace, type WorkspaceOptions } from './open-workspace.ts'
import { report } from './output.ts'

export function importFiles(paths: readonly string[], options: WorkspaceOptions): Promise<void> {
  return withWorkspace(options, async (workspace) => {
    for (const path of paths) {
      for (const imported of await importFile(workspace, path)) {
        const { table, rowCount, notices } = imported
        const columns = imported.columns.map(({ name, type }) => ({ name, type }))
        report(options, { table, rowCount, columns, notices }, () => [
          `${table}: ${countRows(rowCount)}`,
          ...columns.map(({ name, type }) => `  ${name} (${type})`),
          ...notices.map((notice) => `  Note: ${notice}`),
        ])
      }
    }
  })
}
