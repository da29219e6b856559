import { shallowRef } from 'vue'
import { countRows } from '../../../core/answering/display.ts'
import type { ColumnStyle } from '../../../core/query/column-styles.ts'
import type { CellRange, Listing } from '../../../core/query/statement.ts'
import type { Pager } from '../../../core/workspace/pager.ts'
import { request } from '../../bridge.ts'
import { cancellable } from '../../results.ts'
import { attempt } from '../../notices.ts'
import type { FirstPage } from './pages.ts'

const doneShownMs = 5000

/** The export that is under way. It goes on when another result is shown. */
export const exporting = shallowRef<{ readonly name: string; cancel(): void }>()
/** What was just copied or saved. */
export const done = shallowRef('')
let doneTimer: number | undefined
let copying: AbortController | undefined

function announce(message: string): void {
  done.value = message
  clearTimeout(doneTimer)
  doneTimer = window.setTimeout(() => (done.value = ''), doneShownMs)
}

/** A single cell goes without its heading. Row -1 is the header. */
function copy(
  selected: CellRange,
  contentOf: (range: CellRange, withHeader: boolean, signal: AbortSignal) => Promise<{ text: string; html: string }>,
): Promise<void> {
  const { top, bottom, left, right } = selected
  const withHeader = top < 0 || top < bottom || left < right
  const range = { ...selected, top: Math.max(0, top) }
  copying?.abort()
  const { signal } = (copying = new AbortController())
  return attempt(async () => {
    const content = await contentOf(range, withHeader, signal)
    function fill(event: ClipboardEvent): void {
      event.preventDefault()
      event.stopPropagation()
      event.clipboardData!.setData('text/plain', content.text)
      event.clipboardData!.setData('text/html', content.html)
      announce(withHeader ? `Copied ${countRows(bottom - range.top + 1)}` : 'Copied the cell')
    }
    window.addEventListener('copy', fill, { capture: true, once: true, signal })
    await request('startCopy', {})
  }, signal)
}

export function wholeOf({ rowCount, columns }: FirstPage): CellRange {
  return { top: -1, bottom: rowCount - 1, left: 0, right: columns.length - 1 }
}

export function copyCells(listing: Listing, selected: CellRange): Promise<void> {
  return copy(selected, (range, withHeader, signal) =>
    cancellable((job) => request('clipboardContent', { job, listing, range, withHeader }), signal),
  )
}

/** Copies from rows that no query lists, such as a pivot's. */
export function copyHeldCells(table: FirstPage & { styles: ColumnStyle[] }, selected = wholeOf(table)): Promise<void> {
  return copy(selected, async (range, withHeader) => {
    const { clipboardContent } = await import('../../../core/exporting/clipboard.ts')
    const pager: Pick<Pager, 'columns' | 'styles' | 'pages'> = {
      ...table,
      *pages(_sort, start, end) {
        yield table.rows.slice(start, end)
      },
    }
    return clipboardContent(pager as Pager, undefined, range, withHeader)
  })
}

/** The ending of the name that the analyst gives decides the format. */
export function exportRows(listing: Listing, title: string, offered?: 'xlsx' | 'csv'): Promise<void> {
  const controller = new AbortController()
  return attempt(async () => {
    if (exporting.value) throw new Error(`${exporting.value.name} is still being exported. Wait for it, or cancel it.`)
    const name = await request('chooseExportFile', { title, format: offered })
    if (!name) return
    const format = /\.csv$/i.test(name) ? 'csv' : /\.xlsx$/i.test(name) ? 'xlsx' : (offered ?? 'xlsx')
    exporting.value = { name, cancel: () => controller.abort() }
    await cancellable((job) => request('exportRows', { job, listing, format }), controller.signal).finally(
      () => (exporting.value = undefined),
    )
    announce(`Saved ${name}`)
  }, controller.signal)
}

export function exportChart(title: string, png: string): Promise<void> {
  return attempt(async () => {
    const name = await request('exportChart', { title, png })
    if (name) announce(`Saved ${name}`)
  })
}
