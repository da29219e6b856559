import type { Query } from '../../core/query/query.ts'
import type { Statement } from '../../core/query/statement.ts'
import { runStatement } from '../../core/workspace/run-statement.ts'
import { runQuery } from '../../core/workspace/run-query.ts'
import { endWithParent } from '../end-with-parent.ts'
import { serveCalls } from '../serve-calls.ts'
import { closeWorkspace, workspace } from '../thread-workspace.ts'

const mostPeekedRows = 10_000

const calls = {
  open: () => void workspace(),
  run: (statement: Statement) => runStatement(workspace(), statement),
  peek: (query: Query) => runQuery(workspace(), query, mostPeekedRows).rows,
}
export type QueryCalls = typeof calls

endWithParent()
serveCalls(calls, closeWorkspace)
