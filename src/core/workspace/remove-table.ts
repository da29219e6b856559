import { quote } from '../sheets/notices.ts'
import { changeTables } from './change-tables.ts'
import { emptyLog, erasing } from './erasing.ts'
import { explainFailure } from './failures.ts'
import { dropTable, readSource } from './tables.ts'
import type { Workspace } from './workspace.ts'

/** Erases its rows. Labels, pins and the choices about its columns and links stay, and apply again if the table comes back. */
export function removeTable(workspace: Workspace, table: string): void {
  const { database } = workspace
  try {
    erasing(database, () => changeTables(workspace, () => dropTable(database, readSource(database, table).name)))
  } catch (cause) {
    throw explainFailure(`${quote(table)} was not removed.`, cause)
  }
  emptyLog(database)
}
