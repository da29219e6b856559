import { globSync } from 'node:fs'
import { join } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { answerFrom } from '../core/answering/answer.ts'
import { sampleFolder } from '../core/locations.ts'
import type { ExecutorCalls } from './executor-worker.ts'
import type { InferenceCalls } from './inference-worker.ts'
import { payloadSchemas, type Payload, type Replies, type RequestName } from './requests.ts'
import type { WorkerHost } from './worker-host.ts'
import { outcomeOf } from './worker-protocol.ts'

type Handlers = { [Name in RequestName]: (payload: Payload<Name>) => Promise<Replies[Name]> }

const requestName = z.object(payloadSchemas).keyof()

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

/** Serves the requests of this window alone, validating each one. */
export function handleRequests(
  window: BrowserWindow,
  executor: WorkerHost<ExecutorCalls>,
  inference: WorkerHost<InferenceCalls>,
): void {
  const handlers: Handlers = {
    schema: () => executor.call('schema'),
    commonValues: ({ table, column }) => executor.call('commonValues', table, column),
    chooseFiles: () => chooseFiles(window),
    sampleFiles: async () => globSync('*.csv', { cwd: sampleFolder }).map((name) => join(sampleFolder, name)),
    importFile: ({ path }) => executor.call('importFile', path),
    removeTable: ({ table }) => executor.call('removeTable', table),
    ask: async ({ question, refine }) =>
      answerFrom(await inference.call('propose', question, refine), (query) => executor.call('run', query)),
    run: ({ query }) => executor.call('run', query),
    storeLabel: (label) => executor.call('storeLabel', label),
  }
  const handle = <Name extends RequestName>(name: Name, payload: unknown) =>
    handlers[name](payloadSchemas[name].parse(payload) as Payload<Name>)

  window.webContents.ipc.handle('request', (_event, name: unknown, payload: unknown) =>
    outcomeOf(() => handle(requestName.parse(name), payload)),
  )
}
