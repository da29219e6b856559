import type { Settings } from '../../core/sheets/settings.ts'
import { importFile, importPasted } from '../../core/workspace/import-file.ts'
import { previewTable, refreshTable, rereadTable } from '../../core/workspace/reread-table.ts'
import { ImportState } from '../import-state.ts'
import type { ImportJob } from '../requests/tables.ts'
import { serveCalls } from '../serve-calls.ts'
import { closeWorkspace, workspace } from '../worker-workspace.ts'

const calls = {
  async runJob(job: ImportJob, memory: Int32Array) {
    const watcher = new ImportState(memory).advance
    switch (job.kind) {
      case 'file':
        return importFile(workspace(), job.path, undefined, watcher)
      case 'paste':
        return importPasted(workspace(), job.text, watcher)
      case 'refresh':
        return [await refreshTable(workspace(), job.table, watcher)]
      case 'reread':
        return [await rereadTable(workspace(), job.table, job.settings, watcher)]
    }
  },
  preview: (table: string, settings: Settings, memory: Int32Array) =>
    previewTable(workspace(), table, settings, new ImportState(memory).advance),
}
export type ImportCalls = typeof calls

serveCalls(calls, closeWorkspace)
