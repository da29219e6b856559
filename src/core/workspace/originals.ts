import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import type { Database } from 'better-sqlite3'
import type { Original } from '../sheets/original.ts'

const fastest = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } }

export interface Copy {
  readonly originalId: number
  /** Copies a little more, and says whether there was any more. Storing a table sees the copy through. */
  proceed(): boolean
}

/** Lends `store` a copy of the bytes in the workspace, from which their tables can be read in another way later. */
export function keepOriginal<Result>(database: Database, original: Original, store: (copy: Copy) => Result): Result {
  const id = database
    .prepare('INSERT INTO "sheetspeak/originals" (name, path, size_bytes) VALUES (?, ?, ?)')
    .run(original.name, original.path ?? null, original.sizeBytes).lastInsertRowid
  const insert = database.prepare('INSERT INTO "sheetspeak/chunks" VALUES (?, ?, ?)')
  const chunks = original.chunks()
  let start = 0
  function proceed(): boolean {
    const { done, value: chunk } = chunks.next()
    if (done) return false
    insert.run(id, start, brotliCompressSync(chunk, fastest))
    start += chunk.length
    return true
  }
  try {
    return store({ originalId: Number(id), proceed })
  } finally {
    chunks.return(undefined)
  }
}

export function keptOriginal(database: Database, id: number): Original {
  const { name, sizeBytes } = database
    .prepare<[number], Original>('SELECT name, size_bytes AS sizeBytes FROM "sheetspeak/originals" WHERE id = ?')
    .get(id)!
  const select = database
    .prepare<[number, number], Buffer>('SELECT bytes FROM "sheetspeak/chunks" WHERE original_id = ? AND start = ?')
    .pluck()
  function* chunks(): Generator<Buffer> {
    for (let start = 0; start < sizeBytes;) {
      const packed = select.get(id, start)
      if (!packed) throw new Error('Another window or command has just changed it. Try again.')
      const chunk = brotliDecompressSync(packed)
      start += chunk.length
      yield chunk
    }
  }
  return { name, sizeBytes, chunks }
}

export function dropUnusedOriginals(database: Database): void {
  database.exec('DELETE FROM "sheetspeak/originals" WHERE id NOT IN (SELECT original_id FROM "sheetspeak/tables")')
}
