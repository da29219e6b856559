import { shallowRef } from 'vue'
import type { ColumnDisplay } from '../../../core/answering/display.ts'
import type { Cell } from '../../../core/query/schema.ts'
import type { FirstPage } from './pages.ts'

const [narrowestPx, widestFittedPx, paddingPx, sortMarkPx] = [48, 340, 24, 12]
const mostMeasured = 80

const pen = new OffscreenCanvas(0, 0).getContext('2d')!

export function textWidth(text: string, weight = 400): number {
  pen.font = `${weight} 13px system-ui, sans-serif`
  // The grid's digits are all as wide as a zero.
  return Math.ceil(pen.measureText(text.replace(/\d/g, '0')).width)
}

const size = (cell: Cell) => (typeof cell === 'number' ? Math.abs(cell) * (cell < 0 ? 10 : 1) : (cell?.length ?? 0))

/** Widths that fit the first page, so that columns keep still while rows scroll into view. */
export function useColumnWidths({ columns, rows, rowCount }: FirstPage, displays: readonly ColumnDisplay[]) {
  const headings = columns.map((name) => textWidth(name.slice(0, mostMeasured), 600) + sortMarkPx)
  const fitted = columns.map((_, column) => {
    const largest = rows.reduce<Cell>((most, row) => (size(row[column]!) > size(most) ? row[column]! : most), null)
    // Later pages may hold longer numbers, and a number that is cut short misleads.
    const room = rowCount > rows.length && displays[column]!.numeric ? '000' : ''
    const cells = textWidth(displays[column]!.format(largest).slice(0, mostMeasured) + room, 600)
    return Math.max(narrowestPx, Math.min(widestFittedPx, Math.max(cells, headings[column]!) + paddingPx))
  })
  const widths = shallowRef(fitted)

  /** Without a width, the column goes back to the fitted one. */
  function resize(column: number, widthPx = fitted[column]!): void {
    widths.value = widths.value.with(column, Math.max(narrowestPx, Math.round(widthPx)))
  }

  function dragEdge(column: number, { clientX, pointerId, currentTarget }: PointerEvent): void {
    const handle = currentTarget as HTMLElement
    const originX = clientX - widths.value[column]!
    handle.setPointerCapture(pointerId)
    handle.onpointermove = (event) => resize(column, event.clientX - originX)
    handle.onlostpointercapture = () => (handle.onpointermove = null)
  }

  return { widths, resize, dragEdge }
}
