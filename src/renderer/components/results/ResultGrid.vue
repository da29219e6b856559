<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, useId, useTemplateRef } from 'vue'
import type { ColumnDisplay } from '../../../core/answering/display.ts'
import type { Cell } from '../../../core/query/schema.ts'
import type { CellRange, ColumnSort, Source } from '../../../core/query/statement.ts'
import { textWidth, useColumnWidths } from './column-widths.ts'
import { heldRows, usePages, type FirstPage } from './pages.ts'
import { useSelection, type Place } from './selection.ts'
import { rowHeightPx, useViewport } from './viewport.ts'

// A grid shows one result: its parent makes a new one for the next.
const { source, result, displays, firstFigure, hasTotals } = defineProps<{
  /** Without one, `result` holds every row, and the parent sorts them. */
  source?: Source
  result: FirstPage
  displays: readonly ColumnDisplay[]
  /** From this column on, cells have rows behind them. The columns before it name the groups. */
  firstFigure?: number
  /** The last row and the last column are totals. */
  hasTotals?: boolean
}>()
const sort = defineModel<ColumnSort | undefined>('sort')
const emit = defineEmits<{ open: [row: readonly Cell[], column: number]; copy: [range: CellRange] }>()

const resizeStepPx = 16
const id = useId()
const scroller = useTemplateRef('scroller')
const gutterPx = textWidth(String(result.rowCount)) + 16
const { widths, resize, dragEdge } = useColumnWidths(result, displays)
const { height, extentHeight, top, edges, rows, columns, ...view } = useViewport(
  scroller,
  result.rowCount,
  widths,
  gutterPx,
)
const { focus, range, select, selectAll, placeAfter, isSelected } = useSelection(result.rowCount, result.columns.length)
const { rowAt, failure, retry } = !source
  ? heldRows(() => result)
  : usePages(
      () => ({ source, sort: sort.value }),
      result,
      () => [rows.value[0] ?? 0, rows.value.at(-1) ?? 0],
    )

/** A row that scrolls in takes the elements of the one that scrolled out. */
const slotCount = computed(() => Math.ceil(height.value / rowHeightPx) + 1)
const isLoading = computed(() => rows.value.some((row) => !rowAt(row)))
const isFocusInView = computed(
  () => (focus.value.row < 0 || rows.value.includes(focus.value.row)) && columns.value.includes(focus.value.column),
)
const isFigure = (column: number) => column >= (firstFigure ?? Infinity)
const sortOf = (column: number) => (sort.value?.column === column ? sort.value.direction : undefined)

function cellAttributes(row: number, column: number) {
  const focused = focus.value.row === row && focus.value.column === column
  const total = hasTotals && (row === result.rowCount - 1 || column === result.columns.length - 1)
  const unnamed = firstFigure !== undefined && column < firstFigure && row >= 0 && rowAt(row)?.[column] === null
  return {
    id: focused ? id : undefined,
    'aria-colindex': column + 1,
    class: { numeric: displays[column]!.numeric, focused, total, unnamed, selected: isSelected(row, column) },
    style: { left: `${edges.value[column]}px`, width: `${widths.value[column]}px` },
  }
}

function hint(row: number, column: number): string {
  const whole = String(rowAt(row)?.[column] ?? '')
  return isFigure(column) ? `${whole}\nClick to see the rows behind it` : whole
}

/** Sorts by a heading, or opens the rows behind a figure. */
function activate({ row, column }: Place): void {
  const cells = row < 0 ? undefined : rowAt(row)
  if (cells && isFigure(column)) emit('open', cells, column)
  if (row >= 0) return
  const now = sortOf(column)
  sort.value = now === 'descending' ? undefined : { column, direction: now ? 'descending' : 'ascending' }
  view.scrollTo(0)
}

function onKey(event: KeyboardEvent): void {
  const { key, altKey, shiftKey, ctrlKey, metaKey } = event
  const { row, column } = focus.value
  const place = altKey ? undefined : placeAfter(event, rows.value.length - 1)
  if (place) {
    select(place, shiftKey)
    view.reveal(focus.value.row, focus.value.column)
  } else if (altKey && (key === 'ArrowLeft' || key === 'ArrowRight')) {
    resize(column, widths.value[column]! + (key === 'ArrowLeft' ? -resizeStepPx : resizeStepPx))
  } else if (key === 'a' && (ctrlKey || metaKey)) selectAll()
  else if ((key === 'Enter' || key === ' ') && !ctrlKey && !metaKey && !altKey) activate({ row, column })
  else return
  event.preventDefault()
}

useEventListener(document, 'copy', (event) => {
  if (event.defaultPrevented || document.activeElement !== scroller.value) return
  event.preventDefault()
  emit('copy', range.value)
})
</script>

<template>
  <div
    class="frame"
    :style="{
      '--width': `${edges.at(-1)}px`,
      '--height': `${extentHeight}px`,
      '--gutter': `${gutterPx}px`,
      '--row': `${rowHeightPx}px`,
    }"
  >
    <div
      ref="scroller"
      role="grid"
      aria-label="Rows"
      tabindex="0"
      :aria-rowcount="result.rowCount + 1"
      :aria-colcount="result.columns.length"
      :aria-busy="isLoading"
      :aria-activedescendant="isFocusInView ? id : undefined"
      @scroll.passive="view.onScroll"
      @wheel="view.onWheel"
      @keydown="onKey"
    >
      <div class="extent" :style="{ height: `${extentHeight}px` }">
        <div class="window" :style="{ height: `${Math.min(height, extentHeight)}px` }">
          <div role="row" class="headings" aria-rowindex="1">
            <div
              v-for="column in columns"
              :key="column"
              role="columnheader"
              v-bind="cellAttributes(-1, column)"
              :aria-sort="sortOf(column)"
              :title="result.columns[column]"
              @click="(select({ row: -1, column }), activate({ row: -1, column }))"
            >
              <span class="clipped">{{ result.columns[column] }}</span>
              <span class="edge" @pointerdown="dragEdge(column, $event)" @click.stop @dblclick="resize(column)" />
            </div>
          </div>
          <div role="rowgroup" :style="{ translate: `0 ${-Math.round(top % rowHeightPx)}px` }">
            <div v-for="row in rows" :key="row % slotCount" role="row" :aria-rowindex="row + 2" :data-number="row + 1">
              <div
                v-for="column in columns"
                :key="column"
                role="cell"
                v-bind="cellAttributes(row, column)"
                :class="['clipped', { figure: isFigure(column) }]"
                :title="hint(row, column)"
                @pointerdown.left="select({ row, column }, $event.shiftKey)"
                @pointerenter="$event.buttons === 1 && select({ row, column }, true)"
                @click.exact="activate({ row, column })"
              >
                {{ displays[column]!.format(rowAt(row)?.[column] ?? null) }}
              </div>
            </div>
          </div>
        </div>
      </div>
    </div>
    <p v-if="failure" class="notice danger-text" role="alert">
      {{ failure }} <button @click="retry">Try again</button>
    </p>
    <p v-else-if="isLoading" class="notice loading muted">{{ sort ? 'Sorting…' : 'Loading…' }}</p>
    <p v-else-if="!result.rowCount" class="notice muted">No rows match.</p>
  </div>
</template>

<style scoped src="./result-grid.css"></style>
