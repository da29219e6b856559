import type { Database } from 'better-sqlite3'

function withPragma<Result>(database: Database, name: string, value: number, work: () => Result): Result {
  const before = database.pragma(name, { simple: true }) as number
  database.pragma(`${name} = ${value}`)
  try {
    return work()
  } finally {
    database.pragma(`${name} = ${before}`)
  }
}

/** Runs `work` so that it gives up at once where it would wait for another connection. */
export function withoutWaiting<Result>(database: Database, work: () => Result): Result {
  return withPragma(database, 'busy_timeout', 0, work)
}

/** A transaction that overwrites whatever it deletes or replaces. That would double the cost of dropping a large table. */
export function erasing(database: Database, change: () => void): void {
  withPragma(database, 'secure_delete', 1, () => database.transaction(change).immediate())
}

/** Drops the earlier states of the file that its log still holds. False while another connection is using them. */
export function emptyLog(database: Database): boolean {
  return withoutWaiting(database, () => database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0)
}
