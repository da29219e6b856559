import { EventEmitter } from 'node:events'
import { resolve } from 'node:path'
import { app } from 'electron'

/** Files that the desktop or a menu has handed to the app. They wait here, since the page may not have loaded. */
class OpenedFiles extends EventEmitter<{ added: [] }> {
  readonly #paths: string[] = []

  add(paths: readonly string[]): void {
    this.#paths.push(...paths)
    this.emit('added')
  }

  take(): string[] {
    return this.#paths.splice(0)
  }
}

export const openedFiles = new OpenedFiles()

/** False if the app is running already, in which case that instance has been given this one's files. */
export function becomeOnlyInstance(): boolean {
  const paths = process.argv
    .filter((argument) => !argument.startsWith('-'))
    // A checkout's Electron is given the app's folder first.
    .slice(process.defaultApp ? 2 : 1)
    .map((path) => resolve(path))
  openedFiles.add(paths)
  app.on('second-instance', (_event, _arguments, _folder, data) => openedFiles.add((data as { paths: string[] }).paths))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    openedFiles.add([path])
  })
  return app.requestSingleInstanceLock({ paths })
}
