import { globSync } from 'node:fs'
import { join } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { sampleFolder } from '../../core/locations.ts'
import { encodings } from '../../core/query/encodings.ts'
import { columnTypes } from '../../core/query/schema.ts'
import type { Settings } from '../../core/sheets/settings.ts'
import { ImportHost } from '../import-host.ts'
import type { Progress } from '../import-state.ts'
import { addRecentFile } from '../recent-files.ts'
import { request, type Context } from './request.ts'

const dateOrder = z.enum(['day', 'month']).optional()
const settings: z.ZodType<Settings> = z.object({
  headerRow: z.int().nonnegative().optional(),
  encoding: z.enum(encodings).optional(),
  separator: z.string().length(1).optional(),
  dateOrder,
  decimalMark: z.enum(['.', ',']).optional(),
  columns: z.array(z.object({ name: z.string(), type: z.enum(columnTypes).optional(), dateOrder })).optional(),
})
const importJob = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('file'), path: z.string() }),
  z.object({ kind: z.literal('paste'), text: z.string() }),
  z.object({ kind: z.literal('refresh'), table: z.string() }),
  z.object({ kind: z.literal('reread'), table: z.string(), settings }),
])
export type ImportJob = z.infer<typeof importJob>

export interface TableEvents {
  importProgress: Progress | undefined
  previewProgress: Progress | undefined
}

async function chooseFiles(window: BrowserWindow): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    buttonLabel: 'Import',
    properties: ['openFile', 'multiSelections'],
    filters: [
      { name: 'Spreadsheets', extensions: ['csv', 'tsv', 'txt', 'xlsx', 'xlsm', 'xls', 'xlsb', 'ods'] },
      { name: 'All files', extensions: ['*'] },
    ],
  })
  return filePaths
}

export function tableRequests({ window, send, storage, learning, beforeQuit }: Context) {
  const [importer, previewer] = [new ImportHost(), new ImportHost()]
  beforeQuit(() => Promise.all([importer.cancel(), previewer.cancel()]))
  const named = z.object({ table: z.string() })
  return {
    schema: request(z.object({}), () => storage.call('schema')),
    chooseFiles: request(z.object({}), () => chooseFiles(window)),
    sampleFiles: request(z.object({}), () =>
      globSync('*.csv', { cwd: sampleFolder }).map((name) => join(sampleFolder, name)),
    ),
    /** Gives undefined if it was cancelled, as a preview does. */
    runImport: request(importJob, async (job) => {
      const tables = await importer.run(
        (worker, memory) => worker.call('runJob', job, memory),
        (progress) => send('importProgress', progress),
      )
      if (tables && job.kind === 'file' && !job.path.startsWith(sampleFolder)) addRecentFile(job.path)
      return learning.changed(tables)
    }),
    cancelImport: request(z.object({}), () => importer.cancel()),
    tableSettings: request(named, ({ table }) => storage.call('tableSettings', table)),
    /** Cancels any earlier one. */
    preview: request(named.extend({ settings }), ({ table, settings }) => {
      void previewer.cancel()
      return previewer.run(
        (worker, memory) => worker.call('preview', table, settings, memory),
        (progress) => send('previewProgress', progress),
      )
    }),
    cancelPreview: request(z.object({}), () => previewer.cancel()),
    renameTable: request(named.extend({ name: z.string() }), ({ table, name }) =>
      storage.call('renameTable', table, name).then(learning.changed),
    ),
    removeTable: request(named, ({ table }) => storage.call('removeTable', table).then(learning.changed)),
  }
}
