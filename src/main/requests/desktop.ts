import { Menu, shell } from 'electron'
import { z } from 'zod'
import { defaultWorkspaceFolder } from '../../core/locations.ts'
import { logFailure, logFile } from '../log.ts'
import { clipboardItems, commands, installMenu, listShortcuts, type Command } from '../menu.ts'
import { openedFiles } from '../opened-files.ts'
import { request, type Context } from './request.ts'

export interface DesktopEvents {
  command: Command
  /** Carries the clipboard's text. */
  pasteChosen: string
  /** `takeOpenedFiles` may have some to give. */
  filesOpened: undefined
  /** Carries its message. */
  uncaughtError: string
}

export function desktopRequests({ window, send }: Context) {
  const enableCommands = installMenu(send)
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? clipboardItems : [{ role: 'copy' }]).popup()
  })
  return {
    enableCommands: request(z.array(z.enum(commands)), enableCommands),
    /** Acts on the text box that has the focus. */
    editText: request(z.enum(['undo', 'redo']), (action) => window.webContents[action]()),
    shortcuts: request(z.object({}), listShortcuts),
    takeOpenedFiles: request(z.object({}), () => openedFiles.take()),
    showInFolder: request(z.enum(['log', 'workspace']), (item) =>
      shell.showItemInFolder(item === 'log' ? logFile : defaultWorkspaceFolder),
    ),
    logPageError: request(z.object({ name: z.string(), message: z.string(), stack: z.string().optional() }), (error) =>
      logFailure('The page did not catch an error', error),
    ),
  }
}
