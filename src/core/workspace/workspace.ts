import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import type { Catalogue } from '../query/catalogue.ts'
import { registerFunctions } from '../query/sql-functions.ts'
import { eraseWhereFree } from './erasing.ts'
import { explainFailure } from './failures.ts'
import { migrate } from './migrations.ts'
import { readRevision, readSchema } from './tables.ts'
import { commonValues, findCells } from './value-index.ts'

/** Long enough to wait out another process's import. */
const busyTimeoutMs = 60_000
const keptLogBytes = 16 * 2 ** 20
const cacheKibibytes = 2000
const ownerOnly = 0o700

function useWriteAheadLog(database: Database.Database): void {
  try {
    database.pragma('journal_mode = WAL')
  } catch (error) {
    // This switch does not wait for a lock. Whoever holds one is opening the workspace too, and switches it for both.
    if (!(error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY')) throw error
  }
}

/** A folder with one SQLite file that holds the tables, their value index and the labels. */
export class Workspace {
  readonly folder: string
  readonly database: Database.Database
  #cached?: { readonly revision: number; readonly catalogue: Catalogue }

  private constructor(folder: string, database: Database.Database) {
    this.folder = folder
    this.database = database
  }

  static open(folder: string): Workspace {
    let database: Database.Database | undefined
    try {
      mkdirSync(folder, { recursive: true, mode: ownerOnly })
      database = new Database(join(folder, 'workspace.sqlite'), { timeout: busyTimeoutMs })
      registerFunctions(database)
      migrate(database)
      useWriteAheadLog(database)
      database.pragma(`journal_size_limit = ${keptLogBytes}`)
      // With a write-ahead log, better-sqlite3 would let a power cut take back the latest changes.
      database.pragma('synchronous = FULL')
      // SQLite's own default. Sorts also work in runs of this size, which fit the processor's cache.
      database.pragma(`cache_size = -${cacheKibibytes}`)
      eraseWhereFree(database)
      return new Workspace(folder, database)
    } catch (cause) {
      database?.close()
      throw explainFailure(`The workspace in ${folder} cannot be opened.`, cause)
    }
  }

  close(): void {
    this.database.close()
  }

  /** Runs `reading` on one state of the workspace, whatever other connections write meanwhile. */
  read<Result>(reading: () => Result): Result {
    return this.database.transaction(reading)()
  }

  /** The same object until a table changes, through any connection. */
  catalogue(): Catalogue {
    return this.read(() => {
      const revision = readRevision(this.database)
      if (this.#cached?.revision !== revision) this.#cached = { revision, catalogue: this.#readCatalogue() }
      return this.#cached.catalogue
    })
  }

  #readCatalogue(): Catalogue {
    const { database } = this
    // Look-ups use the current schema, so a catalogue that outlives one of its tables does not fail.
    return {
      schema: readSchema(database),
      commonValues: (table, column, limit) =>
        this.read(() => commonValues(database, this.catalogue().schema, table, column, limit)),
      findCells: (keys) => this.read(() => findCells(database, this.catalogue().schema, keys)),
    }
  }
}
