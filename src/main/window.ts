import { fileURLToPath } from 'node:url'
import { BrowserWindow, nativeTheme, session } from 'electron'
import { confineSession } from './offline.ts'

const pageFolder = new URL('../renderer/', import.meta.url)

export function openWindow(): BrowserWindow {
  confineSession(session.defaultSession, pageFolder)
  const window = new BrowserWindow({
    width: 1240,
    height: 840,
    minWidth: 900,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#191b1f' : '#ffffff',
    webPreferences: {
      preload: fileURLToPath(new URL('../preload/index.cjs', import.meta.url)),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  window.webContents.on('will-navigate', (event) => event.preventDefault())
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.loadURL(new URL('index.html', pageFolder).href)
  return window
}
