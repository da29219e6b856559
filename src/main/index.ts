import { app } from 'electron'
import { InferenceHost } from './inference-host.ts'
import { startLearning } from './learning.ts'
import { installMenu } from './menu.ts'
import { turnOffBackgroundNetworking } from './offline.ts'
import { serveRequests } from './requests/index.ts'
import type { Send } from './requests/request.ts'
import { threadOf } from './thread.ts'
import { openWindow } from './window.ts'
import { WorkerHost } from './worker-host.ts'
import type { StorageCalls } from './workers/storage.ts'

const storageGraceMs = 500

turnOffBackgroundNetworking()

const storage = new WorkerHost<StorageCalls>('The database', threadOf(new URL('storage-worker.js', import.meta.url)))
const inference = new InferenceHost()
// Ending the model's thread while it runs aborts the process, so it gets no deadline. SQLite rolls back instead.
const stops: (() => Promise<unknown>)[] = [() => inference.stop(), () => storage.stop(storageGraceMs)]

app.on('ready', () => {
  const window = openWindow()
  const send: Send = (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send(`event:${name}`, payload)
  }
  const learning = startLearning(inference, send)
  stops.push(() => learning.learner.stop())
  window.webContents.on('before-input-event', () => learning.schedule.noteActivity())
  installMenu(send)
  serveRequests({ window, send, storage, inference, learning, beforeQuit: (stop) => stops.push(stop) })
})

app.on('window-all-closed', () => app.quit())

app.once('will-quit', async (event) => {
  event.preventDefault()
  await Promise.all(stops.map((stop) => stop()))
  app.exit()
})
