import { app, Menu } from 'electron'
import { InferenceHost } from './inference-host.ts'
import { startLearning } from './learning.ts'
import { logEvent, logFailure } from './log.ts'
import { confineContents, turnOffBackgroundNetworking } from './offline.ts'
import { becomeOnlyInstance, openedFiles } from './opened-files.ts'
import { registerPageScheme } from './page.ts'
import { serveRequests } from './requests/index.ts'
import type { Send } from './requests/request.ts'
import { threadOf } from './thread.ts'
import { bringToFront, openWindow } from './window.ts'
import { WorkerHost } from './worker-host.ts'
import type { StorageCalls } from './workers/storage.ts'

const storageGraceMs = 500

function start(): void {
  const { versions, platform, arch } = process
  logEvent(`Sheetspeak ${app.getVersion()} started, with Electron ${versions.electron} on ${platform} ${arch}`)
  // The first answer waits longest for the model, so it loads while the window opens.
  const inference = new InferenceHost()
  const storage = new WorkerHost<StorageCalls>('The database', threadOf(new URL('storage-worker.js', import.meta.url)))
  const window = openWindow()
  const send: Send = (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send(`event:${name}`, payload)
  }
  const learning = startLearning(inference, send)
  const stops: (() => Promise<unknown>)[] = [
    () => inference.stop(),
    () => storage.stop(storageGraceMs),
    () => learning.learner.stop(),
  ]
  serveRequests({ window, send, storage, inference, learning, beforeQuit: (stop) => stops.push(stop) })

  window.webContents.on('before-input-event', () => learning.schedule.noteActivity())
  openedFiles.on('added', () => {
    bringToFront(window)
    send('filesOpened', undefined)
  })
  // Until there is a window to tell, Electron's own error box is the better report.
  for (const event of ['uncaughtException', 'unhandledRejection']) {
    process.on(event, (reason: unknown) => {
      const error = reason instanceof Error ? reason : new Error(String(reason))
      logFailure('The main process did not catch an error', error)
      send('uncaughtError', error.message)
    })
  }
  app.once('will-quit', async (event) => {
    event.preventDefault()
    await Promise.allSettled(stops.map((stop) => stop()))
    app.exit()
  })
}

turnOffBackgroundNetworking()
registerPageScheme()
// Electron would otherwise build a menu of its own, which ours replaces.
Menu.setApplicationMenu(null)
app.on('web-contents-created', (_event, contents) => confineContents(contents))
app.on('child-process-gone', (_event, { type, name, reason, exitCode }) =>
  logEvent(`A process ended: ${name ?? type}, ${reason}, exit code ${exitCode}`),
)
app.on('window-all-closed', () => app.quit())

if (becomeOnlyInstance()) app.on('ready', start)
else app.exit()
