import { quote } from '../sheets/notices.ts'
import { changeTables } from './change-tables.ts'
import { explainFailure } from './failures.ts'
import { dropTable, readSources } from './tables.ts'
import type { Workspace } from './workspace.ts'

/** Labels stay, and apply again if the table comes back. */
export function removeTable(workspace: Workspace, table: string): void {
  try {
    changeTables(workspace, () => {
      const exists = readSources(workspace.database).some(({ name }) => name === table)
      if (!exists) throw new Error('There is no such table. Check its name.')
      dropTable(workspace.database, table)
    })
  } catch (cause) {
    throw explainFailure(`${quote(table)} was not removed.`, cause)
  }
}
