import { clipboard, Menu } from 'electron'
import type { Send } from './handlers.ts'

export function installMenu(send: Send): void {
  const isMac = process.platform === 'darwin'
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' as const }] : []),
      {
        label: 'File',
        submenu: [
          { id: 'open', label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => send('openChosen', undefined) },
          {
            id: 'paste-table',
            label: 'Paste as Table',
            click: async () => send('pasteChosen', await clipboard.readText()),
          },
          { type: 'separator' },
          { role: isMac ? 'close' : 'quit' },
        ],
      },
      { role: 'editMenu' },
      {
        label: 'View',
        submenu: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }, { role: 'togglefullscreen' }],
      },
      { role: 'windowMenu' },
    ]),
  )
}
