import { clipboard, Menu } from 'electron'
import type { Send } from './requests/request.ts'

/** What the menus ask of the page. */
export type Command =
  | 'open'
  | 'question'
  | 'refine'
  | 'markCorrect'
  | 'markIncorrect'
  | 'pin'
  | 'undo'
  | 'redo'
  | 'addFilter'
  | 'copySql'
  | 'copyRows'
  | 'exportRows'
  | 'exportChart'

export function installMenu(send: Send): void {
  const isMac = process.platform === 'darwin'
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' as const }] : []),
      {
        label: 'File',
        submenu: [
          { id: 'open', label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => send('command', 'open') },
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
