import { constants, setPriority } from 'node:os'
import type { Query } from '../../core/query/query.ts'
import { same } from '../../core/query/resolve.ts'
import { rowsPerPage, type CellRange, type Listing, type Source } from '../../core/query/statement.ts'
import { buildIndex, wantsIndex } from '../../core/workspace/build-index.ts'
import { Pager } from '../../core/workspace/pager.ts'
import { runQuery } from '../../core/workspace/run-query.ts'
import { clipCells, runStatement } from '../../core/workspace/run-statement.ts'
import { endWithParent } from '../end-with-parent.ts'
import { serveCalls } from '../serve-calls.ts'
import { closeWorkspace, workspace } from '../worker-workspace.ts'

const mostPeekedRows = 10_000

let latest: Pager | undefined

/** Only the pager that was last used is kept. */
function pagerOf(source: Source): Pager {
  if (latest && !(same(latest.source, source) && latest.isCurrent)) {
    latest.close()
    latest = undefined
  }
  return (latest ??= new Pager(workspace().folder, source))
}

// The writers load on first use, so that a process that only answers starts sooner.
const calls = {
  open: () => void workspace(),
  run: (source: Source) => runStatement(workspace(), source),
  peek: (query: Query) => runQuery(workspace(), query, mostPeekedRows).rows,
  page({ source, sort }: Listing, page: number) {
    const pager = pagerOf(source)
    const size = rowsPerPage(pager.columns.length)
    return clipCells(source, pager.rows(page * size, size, sort))
  },
  async clipboardContent({ source, sort }: Listing, range: CellRange, withHeader: boolean) {
    const { clipboardContent } = await import('../../core/exporting/clipboard.ts')
    return clipboardContent(pagerOf(source), sort, range, withHeader)
  },
  async write({ source, sort }: Listing, format: 'csv' | 'xlsx', path: string) {
    const { writeRows } = await import('../../core/exporting/write-rows.ts')
    await writeRows(pagerOf(source), sort, format, path)
  },
  wantsIndex: (query: Query) => wantsIndex(workspace(), query),
  buildIndex(query: Query) {
    setPriority(constants.priority.PRIORITY_LOW)
    buildIndex(workspace(), query)
  },
}
export type QueryCalls = typeof calls

endWithParent()
serveCalls(calls, closeWorkspace)
