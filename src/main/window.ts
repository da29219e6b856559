import { setImmediate } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { app, BrowserWindow, dialog, nativeTheme, session } from 'electron'
import { iconFile } from '../core/locations.ts'
import { logEvent } from './log.ts'
import { confineSession } from './offline.ts'
import { pageAddress, servePage } from './page.ts'
import { preferences } from './preferences.ts'
import { keepWindowState, startingBounds } from './window-state.ts'

/** A page that crashes again within this time would only go on crashing, so the analyst is asked. */
const crashLoopMs = 10_000

/** The page's `--page` colour, which shows while it loads or is resized. */
const backgroundColor = () => (nativeTheme.shouldUseDarkColors ? '#191b1f' : '#ffffff')

async function wantsReload(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The window keeps stopping.',
    detail: 'Your tables and labels are safe. Closing other programs may help, if memory is short.',
    buttons: ['Reopen', 'Quit'],
    cancelId: 1,
  })
  return response === 0
}

function reloadAfterCrashes(window: BrowserWindow): void {
  let lastCrashMs = -Infinity
  window.webContents.on('render-process-gone', async (_event, { reason, exitCode }) => {
    logEvent(`The page's process ended: ${reason}, exit code ${exitCode}`)
    if (reason === 'clean-exit') return
    if (performance.now() - lastCrashMs < crashLoopMs && !(await wantsReload(window))) return app.quit()
    lastCrashMs = performance.now()
    // Loading a page from within this event crashes the main process.
    await setImmediate()
    await window.loadURL(`${pageAddress}index.html?recovered`)
  })
}

export function openWindow(): BrowserWindow {
  confineSession(session.defaultSession, pageAddress)
  servePage(session.defaultSession)
  nativeTheme.themeSource = preferences.get('theme')
  const window = new BrowserWindow({
    ...startingBounds(),
    minWidth: 900,
    minHeight: 560,
    icon: iconFile,
    backgroundColor: backgroundColor(),
    webPreferences: {
      preload: fileURLToPath(new URL('../preload/index.cjs', import.meta.url)),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  nativeTheme.on('updated', () => window.isDestroyed() || window.setBackgroundColor(backgroundColor()))
  keepWindowState(window)
  reloadAfterCrashes(window)
  void window.webContents.loadURL(`${pageAddress}index.html`)
  return window
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.focus()
}
