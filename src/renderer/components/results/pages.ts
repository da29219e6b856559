import { onScopeDispose, shallowReactive, shallowRef, watch } from 'vue'
import type { Cell } from '../../../core/query/schema.ts'
import { rowsPerPage, type Listing } from '../../../core/query/statement.ts'
import type { QueryResult } from '../../../core/workspace/run-query.ts'
import { request } from '../../bridge.ts'
import { cancellable } from '../../results.ts'
import { refreshTables } from '../../tables.ts'

export type FirstPage = Pick<QueryResult, 'columns' | 'rows' | 'rowCount'>

const mostKeptPages = 20
/** The next page is fetched when it comes within this share of a page. */
const lookAhead = 0.5

/** What `usePages` gives, for rows that are all at hand. */
export function heldRows(result: () => FirstPage): ReturnType<typeof usePages> {
  return { rowAt: (row) => result().rows[row], failure: shallowRef(), retry() {} }
}

/** Keeps the rows around those in view. One page is fetched at a time, so a fast scroll skips those that it passes. */
export function usePages(
  listing: () => Listing,
  result: FirstPage,
  inView: () => readonly [first: number, last: number],
) {
  const size = rowsPerPage(result.columns.length)
  const pages = shallowReactive(new Map<number, Cell[][]>())
  const failure = shallowRef<string>()
  let controller = new AbortController()
  let fetching: AbortController | undefined

  function missingPage(): number | undefined {
    const [first, last] = inView()
    return [first, Math.min(last, first + size), last, last + size * lookAhead, first - size * lookAhead]
      .filter((row) => row >= 0 && row < result.rowCount)
      .map((row) => Math.floor(row / size))
      .find((page) => !pages.has(page))
  }

  async function fetchMissing(): Promise<void> {
    const own = controller
    if (fetching === own || failure.value) return
    fetching = own
    try {
      for (let page = missingPage(); page !== undefined; page = missingPage()) {
        const rows = await cancellable((job) => request('page', { job, listing: listing(), page }), own.signal)
        if (own.signal.aborted) return
        // SQL written by hand may give other rows each time, as with random(), so all pages must come from one run.
        if ('sql' in listing().source && pages.get(0) === result.rows) pages.delete(0)
        pages.set(page, rows)
        // The command line may have changed the table since the first page. If so, the whole result is run again.
        void refreshTables()
        if (pages.size > mostKeptPages) pages.delete(pages.keys().next().value!)
      }
    } catch (error) {
      if (!own.signal.aborted) failure.value = (error as Error).message
    } finally {
      if (fetching === own) fetching = undefined
    }
  }

  function retry(): void {
    failure.value = undefined
    void fetchMissing()
  }

  watch(
    () => listing().sort,
    (sort) => {
      controller.abort()
      controller = new AbortController()
      pages.clear()
      if (!sort) pages.set(0, result.rows)
      retry()
    },
    { immediate: true },
  )
  watch(inView, fetchMissing)
  onScopeDispose(() => controller.abort())

  return { rowAt: (row: number) => pages.get(Math.floor(row / size))?.[row % size], failure, retry }
}
