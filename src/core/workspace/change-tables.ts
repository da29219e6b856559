import { refreshLinks } from './links.ts'
import { advanceRevision } from './tables.ts'
import type { Workspace } from './workspace.ts'

/** Makes a change and brings links and catalogues up to date with it, all or nothing. */
export function changeTables<Result>({ database }: Workspace, change: () => Result): Result {
  const transaction = database.transaction(() => {
    const result = change()
    refreshLinks(database)
    advanceRevision(database)
    return result
  })
  return transaction.immediate()
}
