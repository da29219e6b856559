import { localToday } from '../core/answering/answer.ts'
import type { Query } from '../core/query/query.ts'
import { importFile } from '../core/workspace/import-file.ts'
import { storeLabel, type NewLabel } from '../core/workspace/labels.ts'
import { removeTable } from '../core/workspace/remove-table.ts'
import { runQuery } from '../core/workspace/run-query.ts'
import { serveCalls } from './serve-calls.ts'
import { closeWorkspace, workspace } from './thread-workspace.ts'

const mostRowsShown = 10_000
const mostSuggestions = 200

const calls = {
  schema: () => workspace().catalogue().schema,
  commonValues: (table: string, column: string) => workspace().catalogue().commonValues(table, column, mostSuggestions),
  importFile: (path: string) => importFile(workspace(), path),
  removeTable: (table: string) => removeTable(workspace(), table),
  run: (query: Query) => runQuery(workspace(), query, mostRowsShown),
  storeLabel: (label: Omit<NewLabel, 'today'>) => storeLabel(workspace(), { ...label, today: localToday() }),
}
export type ExecutorCalls = typeof calls

serveCalls(calls, closeWorkspace)
