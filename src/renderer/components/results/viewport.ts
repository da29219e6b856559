import { useElementSize } from '@vueuse/core'
import { computed, shallowRef, type Ref } from 'vue'

export const rowHeightPx = 25
/** Chromium lays out nothing taller than 2^25 device pixels, and zoom multiplies those. */
const tallestPx = 4_000_000

const clamp = (value: number, most: number) => Math.max(0, Math.min(value, most))

/**
 * Which rows and columns are in view. Rows too tall for an element are scrolled in proportion, so the position is kept
 * here and the scroll bar only follows it.
 */
export function useViewport(
  scroller: Readonly<Ref<HTMLElement | null>>,
  rowCount: number,
  widths: Ref<number[]>,
  gutterPx: number,
) {
  // The size comes before the first paint, so no cell is made that is not then seen.
  const { width, height } = useElementSize(scroller)
  const wantedTop = shallowRef(0)
  const left = shallowRef(0)
  const fullHeight = (rowCount + 1) * rowHeightPx
  const extentHeight = Math.min(fullHeight, tallestPx)
  const mostTop = computed(() => Math.max(0, fullHeight - height.value))
  const top = computed(() => clamp(wantedTop.value, mostTop.value))
  const scale = () => (fullHeight > tallestPx ? mostTop.value / (extentHeight - height.value) : 1)
  let knownScrollTop = 0

  /** The left edge of each column, and then the right edge of the last. */
  const edges = computed(() => {
    let edge = gutterPx
    return [edge, ...widths.value.map((width) => (edge += width))]
  })
  const span = (first: number, end: number) => Array.from({ length: Math.max(0, end - first) }, (_, at) => first + at)
  const rows = computed(() =>
    span(
      Math.floor(top.value / rowHeightPx),
      Math.min(rowCount, Math.ceil((top.value + height.value) / rowHeightPx) - 1),
    ),
  )
  const columns = computed(() => {
    const margin = width.value / 4
    const first = edges.value.findLastIndex((edge) => edge <= left.value - margin)
    const end = edges.value.findIndex((edge) => edge >= left.value + width.value + margin)
    return span(Math.max(0, first), end < 0 ? widths.value.length : end)
  })

  function onScroll(): void {
    const { scrollTop, scrollLeft, scrollHeight, clientHeight } = scroller.value!
    left.value = scrollLeft
    if (scrollTop === knownScrollTop) return
    knownScrollTop = scrollTop
    wantedTop.value = scrollTop >= scrollHeight - clientHeight - 1 ? mostTop.value : scrollTop * scale()
  }

  function scrollTo(topPx: number): void {
    wantedTop.value = clamp(topPx, mostTop.value)
    scroller.value!.scrollTop = wantedTop.value / scale()
    knownScrollTop = scroller.value!.scrollTop
  }

  /** Left to Chromium, the wheel would skip rows in proportion too. */
  function onWheel(event: WheelEvent): void {
    if (scale() === 1 || event.ctrlKey || event.shiftKey) return
    event.preventDefault()
    scrollTo(top.value + event.deltaY)
    scroller.value!.scrollLeft += event.deltaX
  }

  function reveal(row: number, column: number): void {
    if (row >= 0) scrollTo(Math.min(row * rowHeightPx, Math.max(top.value, (row + 2) * rowHeightPx - height.value)))
    const [start, end] = [edges.value[column]! - gutterPx, edges.value[column + 1]! - width.value]
    left.value = scroller.value!.scrollLeft = Math.min(start, Math.max(left.value, end))
  }

  return { height, extentHeight, top, edges, rows, columns, onScroll, onWheel, scrollTo, reveal }
}
