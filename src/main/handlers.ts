import { globSync } from 'node:fs'
import { join } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { answerFrom } from '../core/answering/answer.ts'
import { sampleFolder } from '../core/locations.ts'
import type { ExecutorCalls } from './executor-worker.ts'
import type { ImportHost } from './import-host.ts'
import type { InferenceCalls } from './inference-worker.ts'
import type { LearnerHost } from './learner-host.ts'
import { LearningSchedule } from './learning-schedule.ts'
import { payloadSchemas, type Events, type Payload, type Replies, type RequestName } from './requests.ts'
import type { WorkerHost } from './worker-host.ts'
import { outcomeOf } from './worker-protocol.ts'

type Handlers = { [Name in RequestName]: (payload: Payload<Name>) => Promise<Replies[Name]> }

export type Send = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void

export interface Hosts {
  readonly executor: WorkerHost<ExecutorCalls>
  readonly inference: WorkerHost<InferenceCalls>
  readonly learner: LearnerHost
  readonly importer: ImportHost
  readonly previewer: ImportHost
}

export function sender(window: BrowserWindow): Send {
  return (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send(`event:${name}`, payload)
  }
}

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

/** Serves the requests of this window alone, validating each one, and sends it the events. */
export function handleRequests(
  window: BrowserWindow,
  { executor, inference, learner, importer, previewer }: Hosts,
): void {
  const send = sender(window)
  const schedule = new LearningSchedule(learner, () => inference.call('isLearningDue'))

  /** Loads the model and takes in any change now, so that the next question need not. That question reports a failure. */
  function catchUp(): void {
    inference.call('vocabulary').catch(() => {})
    send('learningChanged', undefined)
  }

  function changed<Result>(result: Result): Result {
    schedule.noteChange()
    catchUp()
    return result
  }

  const handlers: Handlers = {
    schema: () => executor.call('schema'),
    commonValues: ({ table, column }) => executor.call('commonValues', table, column),
    chooseFiles: () => chooseFiles(window),
    sampleFiles: async () => globSync('*.csv', { cwd: sampleFolder }).map((name) => join(sampleFolder, name)),
    runImport: (job) =>
      importer
        .run(
          (worker, memory) => worker.call('runJob', job, memory),
          (progress) => send('importProgress', progress),
        )
        .then(changed),
    cancelImport: () => importer.cancel(),
    tableSettings: ({ table }) => executor.call('tableSettings', table),
    preview: ({ table, settings }) => {
      void previewer.cancel()
      return previewer.run(
        (worker, memory) => worker.call('preview', table, settings, memory),
        (progress) => send('previewProgress', progress),
      )
    },
    cancelPreview: () => previewer.cancel(),
    renameTable: ({ table, name }) => executor.call('renameTable', table, name).then(changed),
    removeTable: ({ table }) => executor.call('removeTable', table).then(changed),
    ask: async ({ question, refine }) =>
      answerFrom(await inference.call('propose', question, refine), (query) => executor.call('run', query)),
    run: ({ query }) => executor.call('run', query),
    storeLabel: (label) => executor.call('storeLabel', label).then(changed),
    labels: () => executor.call('labels'),
    saveLabel: (label) => executor.call('saveLabel', label).then(changed),
    deleteLabel: ({ id }) => executor.call('deleteLabel', id).then(changed),
    vocabulary: () => inference.call('vocabulary'),
    saveTerm: ({ term, replaces }) => executor.call('saveTerm', term, replaces).then(changed),
    deleteTerm: (name) => executor.call('deleteTerm', name).then(changed),
    versions: () => inference.call('versions'),
    chooseRun: ({ id }) => {
      // A run that ended later would overrule the choice.
      learner.cancel()
      return executor.call('chooseRun', id).then(catchUp)
    },
    learnerState: async () => learner.state,
    startLearner: async () => learner.start(),
    cancelLearner: async () => learner.cancel(),
  }
  const handle = <Name extends RequestName>(name: Name, payload: unknown) =>
    handlers[name](payloadSchemas[name].parse(payload) as Payload<Name>)

  window.webContents.ipc.handle('request', (_event, name: unknown, payload: unknown) =>
    schedule.whileBusy(() => outcomeOf(() => handle(requestName.parse(name), payload))),
  )
  window.webContents.on('before-input-event', () => schedule.noteActivity())
  learner.on('change', (state) => {
    send('learnerState', state)
    if (state.kind !== 'running') catchUp()
  })
  catchUp()
}
