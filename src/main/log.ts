import { join } from 'node:path'
import log from 'electron-log/node'
import { profileFolder } from './profile.ts'

export const logFile = join(profileFolder, 'logs', 'sheetspeak.log')
const mostLogBytes = 2 ** 19

log.transports.file.resolvePathFn = () => logFile
log.transports.file.maxSize = mostLogBytes
log.transports.console.level = false

/** `text` must be the app's own words: never a question, a cell, or the name of a file, table or column. */
export function logEvent(text: string): void {
  log.info(text)
}

/** Logs where in the code an error arose. Its message is left out, as it may quote the analyst's data. */
export function logFailure(what: string, { name, message, stack = '' }: Error): void {
  const places = stack.replace(message, '').match(/(?<=^ +at .*)[\w.-]+\.c?js:\d+:\d+/gm) ?? []
  log.error(`${what}: ${[name, ...places].join(' at ')}`)
}
