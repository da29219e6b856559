import { app } from 'electron'
import type { ExecutorCalls } from './executor-worker.ts'
import { handleRequests, sender } from './handlers.ts'
import { ImportHost } from './import-host.ts'
import type { InferenceCalls } from './inference-worker.ts'
import { LearnerHost } from './learner-host.ts'
import { installMenu } from './menu.ts'
import { turnOffBackgroundNetworking } from './offline.ts'
import { openWindow } from './window.ts'
import { WorkerHost } from './worker-host.ts'

const executorGraceMs = 500

turnOffBackgroundNetworking()

const executor = new WorkerHost<ExecutorCalls>('The database', new URL('executor-worker.js', import.meta.url))
const inference = new WorkerHost<InferenceCalls>('The model', new URL('inference-worker.js', import.meta.url))
const learner = new LearnerHost(new URL('learner.js', import.meta.url))
const importScript = new URL('import-worker.js', import.meta.url)
const importer = new ImportHost(importScript)
const previewer = new ImportHost(importScript)

app.on('ready', () => {
  const window = openWindow()
  installMenu(sender(window))
  handleRequests(window, { executor, inference, learner, importer, previewer })
})

app.on('window-all-closed', () => app.quit())

app.once('will-quit', async (event) => {
  event.preventDefault()
  // Ending the model's thread while it runs aborts the process, so it gets no deadline. SQLite rolls back instead.
  await Promise.all([
    learner.stop(),
    inference.stop(),
    executor.stop(executorGraceMs),
    importer.cancel(),
    previewer.cancel(),
  ])
  app.exit()
})
