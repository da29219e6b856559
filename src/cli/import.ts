import { countRows } from '../core/answering/display.ts'
import { type ImportedTable, importFile } from '../core/workspace/import-file.ts'
import { rereadTable } from '../core/workspace/reread-table.ts'
import { withWorkspace, type WorkspaceOptions } from './open-workspace.ts'
import { type OutputOptions, report } from './output.ts'
import { settingsFrom, type SettingsOptions } from './settings-options.ts'

function reportTable(options: OutputOptions, { table, rowCount, columns, notices }: ImportedTable): void {
  report(options, { table, rowCount, columns, notices }, () => [
    `${table}: ${countRows(rowCount)}`,
    ...columns.map(({ name, type }) => `  ${name} (${type})`),
    ...notices.map((notice) => `  Note: ${notice}`),
  ])
}

export function importFiles(paths: readonly string[], options: WorkspaceOptions & SettingsOptions): Promise<void> {
  return withWorkspace(options, async (workspace) => {
    for (const path of paths) {
      for (const imported of await importFile(workspace, path, settingsFrom(options))) reportTable(options, imported)
    }
  })
}

export function reread(table: string, options: WorkspaceOptions & SettingsOptions): Promise<void> {
  return withWorkspace(options, async (workspace) =>
    reportTable(options, await rereadTable(workspace, table, settingsFrom(options) ?? {})),
  )
}
