import { app, clipboard, Menu, nativeTheme, shell, type MenuItemConstructorOptions as Item } from 'electron'
import { logFile } from './log.ts'
import { openedFiles } from './opened-files.ts'
import { preferences, type Preferences } from './preferences.ts'
import { clearRecentFiles } from './recent-files.ts'
import type { Send } from './requests/request.ts'

const isMac = process.platform === 'darwin'

/** What the menus ask of the page: each command's label and keys. */
const commandItems = {
  open: ['Open…', 'CmdOrCtrl+O'],
  exportRows: ['Export Rows…', 'CmdOrCtrl+E'],
  exportChart: ['Export Chart…', 'CmdOrCtrl+Shift+E'],
  undo: ['Undo', 'CmdOrCtrl+Z'],
  redo: ['Redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'],
  copyRows: ['Copy Rows with Headers', 'CmdOrCtrl+Shift+C'],
  copySql: ['Copy SQL', 'CmdOrCtrl+Shift+S'],
  question: ['Ask a Question', 'CmdOrCtrl+L'],
  refine: ['Refine the Answer', 'CmdOrCtrl+R'],
  addFilter: ['Add Filter', 'CmdOrCtrl+Shift+L'],
  markCorrect: ['Mark Correct', 'CmdOrCtrl+Shift+Y'],
  markIncorrect: ['Mark Incorrect', 'CmdOrCtrl+Shift+N'],
  pin: ['Pin or Unpin', 'CmdOrCtrl+D'],
  questionsView: ['Questions', 'CmdOrCtrl+1'],
  dataView: ['Data', 'CmdOrCtrl+2'],
  historyView: ['History', 'CmdOrCtrl+3'],
  learningView: ['Learning', 'CmdOrCtrl+4'],
  nextPane: ['Next Pane', 'F6'],
  shortcuts: ['Keyboard Shortcuts', 'CmdOrCtrl+/'],
} as const

export type Command = keyof typeof commandItems
export const commands = Object.keys(commandItems) as Command[]

const separator: Item = { type: 'separator' }

function recentItems(): Item[] {
  const paths = preferences.get('recentFiles')
  return [
    // A single ampersand would mark an access key.
    ...paths.map((path) => ({ label: path.replaceAll('&', '&&'), click: () => openedFiles.add([path]) })),
    separator,
    { id: 'clear-recent', label: 'Clear Recent Files', enabled: paths.length > 0, click: clearRecentFiles },
  ]
}

function themeItem(theme: Preferences['theme'], label: string): Item {
  const click = () => preferences.set('theme', (nativeTheme.themeSource = theme))
  return { id: `theme-${theme}`, label, type: 'radio', checked: nativeTheme.themeSource === theme, click }
}

function template(send: Send): Item[] {
  const items = (...names: Command[]): Item[] =>
    names.map((id) => {
      const [label, accelerator] = commandItems[id]
      return { id, label, accelerator, click: () => send('command', id) }
    })
  const menus: Record<string, Item[]> = {
    '&File': [
      ...items('open'),
      { id: 'recent', label: 'Open Recent', submenu: recentItems() },
      {
        id: 'paste-table',
        label: 'Paste as Table',
        click: async () => send('pasteChosen', await clipboard.readText()),
      },
      separator,
      ...items('exportRows', 'exportChart'),
      separator,
      { role: isMac ? 'close' : 'quit' },
    ],
    '&Edit': [...items('undo', 'redo'), separator, ...clipboardItems, separator, ...items('copyRows', 'copySql')],
    '&Question': [
      ...items('question', 'refine', 'addFilter'),
      separator,
      ...items('markCorrect', 'markIncorrect', 'pin'),
    ],
    '&View': [
      ...items('questionsView', 'dataView', 'historyView', 'learningView'),
      separator,
      ...items('nextPane'),
      separator,
      {
        label: 'Theme',
        submenu: [themeItem('system', 'Same as System'), themeItem('light', 'Light'), themeItem('dark', 'Dark')],
      },
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      { role: 'togglefullscreen' },
    ],
  }
  const help: Item[] = [
    ...items('shortcuts'),
    { id: 'log', label: 'Show Log', click: () => shell.showItemInFolder(logFile) },
    ...(isMac ? [] : [{ label: `About ${app.name}`, click: () => app.showAboutPanel() }]),
  ]
  const shared = Object.entries(menus).map(([label, submenu]) => ({ label, submenu }))
  const helpMenu: Item = { label: '&Help', role: 'help', submenu: help }
  return isMac ? [{ role: 'appMenu' }, ...shared, { role: 'windowMenu' }, helpMenu] : [...shared, helpMenu]
}

export const clipboardItems: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]

/** Gives a function that enables the items of these commands, and disables the other commands'. */
export function installMenu(send: Send): (handled: readonly Command[]) => void {
  let enabled: readonly Command[] = []
  function enable(handled: readonly Command[]): void {
    enabled = handled
    for (const id of commands) Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled = handled.includes(id)
  }
  function build(): void {
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(send)))
    enable(enabled)
  }
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() })
  preferences.onDidChange('recentFiles', build)
  build()
  return enable
}

/** The commands' keys by menu, written as this system writes them. */
export function listShortcuts() {
  const menus = Menu.getApplicationMenu()!.items.map(({ label, submenu }) => ({
    title: label.replace('&', ''),
    shortcuts: submenu!.items
      .filter(({ id }) => id in commandItems)
      .map(({ label, accelerator }) => ({ label, keys: accelerator!.replace('CmdOrCtrl', isMac ? '⌘' : 'Ctrl') })),
  }))
  return menus.filter(({ shortcuts }) => shortcuts.length > 0)
}
