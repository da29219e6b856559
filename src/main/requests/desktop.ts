import type { Command } from '../menu.ts'
import type { Context } from './request.ts'

export interface DesktopEvents {
  command: Command
  /** Carries the clipboard's text. */
  pasteChosen: string
}

export function desktopRequests(_context: Context) {
  return {}
}
