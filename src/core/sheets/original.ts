import { closeSync, fstatSync, openSync, readSync, realpathSync, statSync } from 'node:fs'
import { basename } from 'node:path'

/** Small, so that a chunk's rows are done with before the garbage collector would have to move them. */
const chunkBytes = 32 * 1024
const readBytes = 8 * chunkBytes

/** A file as it was when it was first looked at, from which another thread can read the same bytes. */
export interface FileStamp {
  readonly name: string
  readonly path: string
  readonly sizeBytes: number
  readonly modifiedMs: number
}

/** The bytes that tables are read from: a file, pasted cells, or the workspace's copy of either. */
export interface Original {
  /** With its ending, if it has one. */
  readonly name: string
  /** Absent for pasted cells. */
  readonly path?: string
  readonly sizeBytes: number
  readonly stamp?: FileStamp
  /** Each call starts again. A chunk may be overwritten by those after it. */
  chunks(): Generator<Buffer>
}

function* inChunks(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += chunkBytes) yield bytes.subarray(start, start + chunkBytes)
}

export function stampedOriginal(stamp: FileStamp): Original {
  const { name, path, sizeBytes, modifiedMs } = stamp
  function* chunks(): Generator<Buffer> {
    const descriptor = openSync(path, 'r')
    try {
      const buffer = Buffer.allocUnsafe(Math.min(sizeBytes, readBytes))
      for (;;) {
        const length = readSync(descriptor, buffer)
        // Types found in one reading would not fit the cells of the next.
        const now = fstatSync(descriptor)
        if (now.mtimeMs !== modifiedMs || now.size !== sizeBytes) {
          throw new Error('The file changed while it was being read. Try again when it has been saved.')
        }
        if (!length) break
        yield* inChunks(buffer.subarray(0, length))
      }
    } finally {
      closeSync(descriptor)
    }
  }
  return { name, path, sizeBytes, stamp, chunks }
}

export function fileOriginal(path: string): Original {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error('There is no such file. Check its name and folder.')
  if (stats.isDirectory()) throw new Error('It is a folder. Choose the files inside it.')
  if (!stats.isFile()) throw new Error('It is not an ordinary file. Save the data to a file first.')
  if (!stats.size) throw new Error('The file is empty. Export it again.')
  return stampedOriginal({
    name: basename(path),
    path: realpathSync.native(path),
    sizeBytes: stats.size,
    modifiedMs: stats.mtimeMs,
  })
}

export function pastedOriginal(text: string): Original {
  if (!text.trim()) throw new Error('The clipboard holds no cells. Copy some in your spreadsheet first.')
  // The byte-order mark tells a later reading what the encoding is.
  const bytes = Buffer.from(`\ufeff${text}`)
  return { name: 'Pasted cells', sizeBytes: bytes.length, chunks: () => inChunks(bytes) }
}
