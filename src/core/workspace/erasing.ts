import Sqlite, { type Database } from 'better-sqlite3'

/** Runs `work` so that it gives up at once where it would wait for another connection. */
export function withoutWaiting<Result>(database: Database, work: () => Result): Result {
  const timeoutMs = database.pragma('busy_timeout', { simple: true }) as number
  database.pragma('busy_timeout = 0')
  try {
    return work()
  } finally {
    database.pragma(`busy_timeout = ${timeoutMs}`)
  }
}

/** From now on, what is deleted is overwritten in the pages that are written anyway. */
export function eraseWhereFree(database: Database): void {
  database.pragma('secure_delete = FAST')
}

/** A transaction that overwrites all that it deletes or replaces. That would slow down the refresh of a large table. */
export function erasing(database: Database, change: () => void): void {
  database.pragma('secure_delete = ON')
  try {
    database.transaction(change).immediate()
  } finally {
    eraseWhereFree(database)
  }
}

/** Drops the earlier states of the file that its log still holds. False while they are in use, or the disk is full. */
export function emptyLog(database: Database): boolean {
  try {
    return withoutWaiting(database, () => database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0)
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) return false
    throw error
  }
}
