import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import type { Database } from 'better-sqlite3'
import type { Original } from '../sheets/original.ts'
import type { Watcher } from './progress.ts'

const fastest = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } }

/** Copies the bytes into the workspace, so that their tables can be read in another way later. Returns the copy's id. */
export function keepOriginal(database: Database, original: Original, watcher: Watcher): number {
  const id = database
    .prepare('INSERT INTO "sheetspeak/originals" (name, path, size_bytes) VALUES (?, ?, ?)')
    .run(original.name, original.path ?? null, original.sizeBytes).lastInsertRowid
  const insert = database.prepare('INSERT INTO "sheetspeak/chunks" VALUES (?, ?, ?)')
  let start = 0
  for (const chunk of original.chunks()) {
    watcher('storing', 0)
    insert.run(id, start, brotliCompressSync(chunk, fastest))
    start += chunk.length
  }
  return Number(id)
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
