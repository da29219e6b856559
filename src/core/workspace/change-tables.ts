import { emptyLog } from './erasing.ts'
import { refreshLinks } from './links.ts'
import { dropUnusedOriginals } from './originals.ts'
import type { Watcher } from './progress.ts'
import { advanceRevision } from './tables.ts'
import type { Workspace } from './workspace.ts'

/** Makes a change and brings links and catalogues up to date with it, all or nothing. */
export function changeTables<Result>({ database }: Workspace, change: () => Result, watcher?: Watcher): Result {
  const transaction = database.transaction(() => {
    const result = change()
    dropUnusedOriginals(database)
    refreshLinks(database)
    advanceRevision(database)
    watcher?.('saving', 0)
    return result
  })
  try {
    return transaction.immediate()
  } finally {
    // The log is as large as the change, even one that was cancelled or that filled the disk.
    if (!database.inTransaction) emptyLog(database)
  }
}
