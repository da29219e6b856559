import { randomUUID } from 'node:crypto'
import { rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import { explainFailure } from '../core/workspace/failures.ts'

const longestName = 80

/** Asks where to save, offering a name made of `title` and the first kind of file. Undefined if it was cancelled. */
export async function choosePath(
  window: BrowserWindow,
  title: string,
  filters: FileFilter[],
): Promise<string | undefined> {
  const name =
    title
      .replace(/[\p{Cc}\s<>:"/\\|?*.]+/gu, ' ')
      .slice(0, longestName)
      .trim() || 'Result'
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${name}.${filters[0]!.extensions[0]}`,
    filters,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return filePath || undefined
}

/** Has `write` fill a file beside `path`, which takes its place only when it is whole. */
export async function replaceFile(path: string, write: (partPath: string) => Promise<unknown>): Promise<void> {
  const partPath = join(dirname(path), `.sheetspeak-${randomUUID()}.part`)
  try {
    await write(partPath)
    await rename(partPath, path)
  } catch (error) {
    await rm(partPath, { force: true, maxRetries: 5 }).catch(() => {})
    throw (error as NodeJS.ErrnoException).syscall ? explainFailure('The file was not saved.', error) : error
  }
}
