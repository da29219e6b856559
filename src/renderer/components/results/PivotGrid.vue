<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { displayStyles, type ColumnDisplay } from '../../../core/answering/display.ts'
import type { Charted } from '../../../core/query/chart.ts'
import type { ColumnStyle } from '../../../core/query/column-styles.ts'
import { pivot, sortLines, valueOf, type PivotPlan } from '../../../core/query/pivot.ts'
import type { Cell } from '../../../core/query/schema.ts'
import type { CellRange, ColumnSort, Figure } from '../../../core/query/statement.ts'
import { useLoading } from '../../loading.ts'
import { peek } from '../../results.ts'
import { copyHeldCells } from './outgoing.ts'
import ResultGrid from './ResultGrid.vue'

// It shows one result: its parent makes a new one for the next.
const { plan, charted, displays } = defineProps<{
  plan: PivotPlan
  charted: Charted
  displays: readonly ColumnDisplay[]
}>()
const emit = defineEmits<{ open: [figure: Figure] }>()

const sort = shallowRef<ColumnSort>()
const loaded = useLoading([], async (signal) =>
  pivot(plan, charted.rows, await Promise.all(plan.totals.map((query) => peek(query, signal)))),
)

const nameOf = (key: Cell | undefined, column: number) =>
  key === undefined ? 'Overall' : displays[column]!.format(key) || '(blank)'

const table = computed(() => {
  if (!loaded.value.value) return undefined
  const { columnKeys, lines: unsorted } = loaded.value.value
  const { column = 0, direction } = sort.value ?? {}
  const lines = sortLines(unsorted, column ? column - 1 : undefined, direction === 'descending')
  const rows = lines.map(({ key, figures }) => [nameOf(key, plan.down), ...figures.map(valueOf)])
  const columns = [charted.columns[plan.down]!, ...columnKeys.map((key) => nameOf(key, plan.across))]
  const [textStyle, figureStyle] = [{ kind: 'text', calculated: false } satisfies ColumnStyle, charted.styles.at(-1)!]
  // One display for all the figures, so that they have the same decimals.
  const [text, figure] = displayStyles(
    [textStyle, figureStyle],
    rows.flatMap((row) => row.slice(1).map((cell) => [null, cell])),
  )
  return {
    lines,
    columns,
    rows,
    rowCount: rows.length,
    styles: columns.map((_, at) => (at ? figureStyle : textStyle)),
    displays: columns.map((_, at) => (at ? figure! : text!)),
  }
})

function open(row: readonly Cell[], column: number): void {
  const { lines, rows } = table.value!
  const figure = lines[rows.indexOf(row as Cell[])]!.figures[column - 1]
  if (figure) emit('open', figure)
}

function copy(range?: CellRange) {
  return table.value && copyHeldCells(table.value, range)
}

defineExpose({ copy })
</script>

<template>
  <ResultGrid
    v-if="table"
    v-model:sort="sort"
    :result="table"
    :displays="table.displays"
    :first-figure="1"
    :has-totals="plan.totals.length > 0"
    @open="open"
    @copy="copy"
  />
  <p v-else class="muted" role="status">{{ loaded.failure ?? 'Adding up…' }}</p>
</template>

<style scoped>
p {
  padding: 8px 10px;
}
</style>
