import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs'
import { basename } from 'node:path'

/** Small, so that a chunk's rows are done with before the garbage collector would have to move them. */
const chunkBytes = 32 * 1024

/** The bytes that tables are read from: a file, pasted cells, or the workspace's copy of either. */
export interface Original {
  /** With its ending, if it has one. */
  readonly name: string
  /** Absent for pasted cells. */
  readonly path?: string
  readonly sizeBytes: number
  /** Each call starts again. */
  chunks(): Generator<Buffer>
}

export function fileOriginal(path: string): Original {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error('There is no such file. Check its name and folder.')
  if (stats.isDirectory()) throw new Error('It is a folder. Choose the files inside it.')
  if (!stats.isFile()) throw new Error('It is not an ordinary file. Save the data to a file first.')
  if (!stats.size) throw new Error('The file is empty. Export it again.')
  function* chunks(): Generator<Buffer> {
    const descriptor = openSync(path, 'r')
    try {
      for (;;) {
        const buffer = Buffer.allocUnsafe(chunkBytes)
        const length = readSync(descriptor, buffer)
        if (!length) break
        yield buffer.subarray(0, length)
      }
    } finally {
      closeSync(descriptor)
    }
    // Types found in one reading would not fit the cells of the next.
    const now = statSync(path)
    if (now.mtimeMs !== stats!.mtimeMs || now.size !== stats!.size) {
      throw new Error('The file changed while it was being read. Try again when it has been saved.')
    }
  }
  return { name: basename(path), path: realpathSync.native(path), sizeBytes: stats.size, chunks }
}

export function pastedOriginal(text: string): Original {
  if (!text.trim()) throw new Error('The clipboard holds no cells. Copy some in your spreadsheet first.')
  // The byte-order mark tells a later reading what the encoding is.
  const bytes = Buffer.from(`\ufeff${text}`)
  function* chunks(): Generator<Buffer> {
    for (let start = 0; start < bytes.length; start += chunkBytes) yield bytes.subarray(start, start + chunkBytes)
  }
  return { name: 'Pasted cells', sizeBytes: bytes.length, chunks }
}
