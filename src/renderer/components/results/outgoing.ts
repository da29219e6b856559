import { shallowRef } from 'vue'
import { countRows } from '../../../core/answering/display.ts'
import type { CellRange, Listing } from '../../../core/query/statement.ts'
import { request } from '../../bridge.ts'
import { cancellable } from '../../results.ts'
import { attempt } from '../../tables.ts'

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

/** Runs `work`, and turns any failure but its own cancellation into a notice. */
function attemptUnlessAborted(signal: AbortSignal, work: () => Promise<void>): Promise<void> {
  return attempt(() => work().catch((error) => signal.aborted || Promise.reject(error)))
}

/** A single cell goes without its heading. Row -1 is the header. */
export function copyCells(listing: Listing, selected: CellRange): Promise<void> {
  const { top, bottom, left, right } = selected
  const withHeader = top < 0 || top < bottom || left < right
  const range = { ...selected, top: Math.max(0, top) }
  copying?.abort()
  const { signal } = (copying = new AbortController())
  return attemptUnlessAborted(signal, async () => {
    const content = await cancellable((job) => request('clipboardContent', { job, listing, range, withHeader }), signal)
    function fill(event: ClipboardEvent): void {
      event.preventDefault()
      event.stopPropagation()
      event.clipboardData!.setData('text/plain', content.text)
      event.clipboardData!.setData('text/html', content.html)
      announce(withHeader ? `Copied ${countRows(bottom - range.top + 1)}` : 'Copied the cell')
    }
    window.addEventListener('copy', fill, { capture: true, once: true, signal })
    await request('startCopy', {})
  })
}

/** The ending of the name that the analyst gives decides the format. */
export function exportRows(listing: Listing, title: string, offered?: 'xlsx' | 'csv'): Promise<void> {
  const controller = new AbortController()
  return attemptUnlessAborted(controller.signal, async () => {
    if (exporting.value) throw new Error(`${exporting.value.name} is still being exported. Wait for it, or cancel it.`)
    const name = await request('chooseExportFile', { title, format: offered })
    if (!name) return
    const format = /\.csv$/i.test(name) ? 'csv' : /\.xlsx$/i.test(name) ? 'xlsx' : (offered ?? 'xlsx')
    exporting.value = { name, cancel: () => controller.abort() }
    await cancellable((job) => request('exportRows', { job, listing, format }), controller.signal).finally(
      () => (exporting.value = undefined),
    )
    announce(`Saved ${name}`)
  })
}

export function exportChart(title: string, png: string): Promise<void> {
  return attempt(async () => {
    const name = await request('exportChart', { title, png })
    if (name) announce(`Saved ${name}`)
  })
}
