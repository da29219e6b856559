<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef, useTemplateRef, watch } from 'vue'
import { displayColumns, displayStyles } from '../../../core/answering/display.ts'
import { chartRoles } from '../../../core/query/chart.ts'
import { columnStyles } from '../../../core/query/column-styles.ts'
import { planPivot, rollUp, valueOf } from '../../../core/query/pivot.ts'
import { measureAt } from '../../../core/query/rows-behind.ts'
import type { Cell } from '../../../core/query/schema.ts'
import type { ColumnSort, Figure, Source } from '../../../core/query/statement.ts'
import type { QueryResult } from '../../../core/workspace/run-query.ts'
import { schema } from '../../tables.ts'
import BigNumber from './BigNumber.vue'
import { copyCells, exportRows, wholeOf } from './outgoing.ts'
import OverallFigures from './OverallFigures.vue'
import PivotGrid from './PivotGrid.vue'
import ResultBar from './ResultBar.vue'
import ResultGrid from './ResultGrid.vue'
import { isChart, type Showing } from './showing.ts'

const ResultChart = defineAsyncComponent(() => import('./ResultChart.vue'))

const props = defineProps<{ source: Source; result: QueryResult; title: string }>()
const emit = defineEmits<{ open: [figure: Figure, caption: string] }>()

const pane = useTemplateRef('pane')
const chart = useTemplateRef('chart')
const pivot = useTemplateRef('pivot')
const sort = shallowRef<ColumnSort>()
const chosenKind = shallowRef<Showing>()
let resultCount = 0

/** Worked out once for each result: by the time the schema changes, the result's table may be gone. */
function describe() {
  const { source, result } = props
  const styles = columnStyles(source, schema.value!, result.origins)
  const charted = { ...result, source, styles }
  const roles = chartRoles(charted)
  const plan = planPivot(charted, roles)
  const query = 'query' in source ? source.query : undefined
  return {
    key: ++resultCount,
    source,
    result,
    charted,
    displays: displayStyles(styles, result.rows),
    roles,
    plan,
    choices: ['table', ...(plan ? (['pivot'] as const) : []), ...roles.kinds] satisfies Showing[] as Showing[],
    firstFigure: query?.measures.length ? query.fields.length : undefined,
    overall: query && result.rowCount > 1 ? rollUp(query, []) : undefined,
  }
}
const shown = shallowRef(describe())
watch(
  () => props.result,
  (now, before) => {
    if (now.columns.join() !== before.columns.join()) chosenKind.value = undefined
    sort.value = undefined
    shown.value = describe()
  },
)

const kind = computed({
  get() {
    const { choices, roles } = shown.value
    return choices.find((choice) => choice === chosenKind.value) ?? roles.fitting ?? 'table'
  },
  set: (chosen) => (chosenKind.value = chosen),
})
const listing = computed(() => ({ source: shown.value.source, sort: sort.value }))
const isOneValue = computed(() => shown.value.result.rowCount === 1 && shown.value.result.columns.length === 1)

/** The figure may be of a coarser grouping than the result, as a total is. */
function openFigure(figure: Figure): void {
  const { query, row, column } = figure
  const { result } = shown.value
  const displays = displayColumns(query, schema.value!, [row])
  const group = query.fields.map((_, at) => displays[at]!.format(row[at]!) || '(blank)').join(', ')
  const name = result.columns.at(column - row.length)
  emit('open', figure, `${name}${group && ` for ${group}`}: ${displays[column]!.format(valueOf(figure)) || '(blank)'}`)
}

function open(row: readonly Cell[], column: number): void {
  const { source } = shown.value
  if ('query' in source && measureAt(source, column)) openFigure({ query: source.query, row, column })
}

const actions = {
  copyRows: () => (pivot.value ? pivot.value.copy() : copyCells(listing.value, wholeOf(shown.value.result))),
  exportRows: (format?: 'xlsx' | 'csv') => exportRows(listing.value, props.title, format),
}

defineExpose({ ...actions, focus: () => pane.value!.querySelector<HTMLElement>('[role=grid], button.value')?.focus() })
</script>

<template>
  <div ref="pane" class="pane">
    <ResultBar
      v-model:kind="kind"
      :row-count="shown.result.rowCount"
      :choices="shown.choices"
      :is-split="shown.roles.split !== undefined"
      @copy="actions.copyRows"
      @export-rows="actions.exportRows"
      @export-chart="chart?.save()"
    >
      <slot />
    </ResultBar>
    <slot name="heading" />
    <div class="body" :class="{ charted: isChart(kind) }">
      <BigNumber
        v-if="isOneValue"
        :cell="shown.result.rows[0]![0]!"
        :name="shown.result.columns[0]!"
        :display="shown.displays[0]!"
        :opens="Boolean(measureAt(shown.source, 0))"
        @open="open(shown.result.rows[0]!, 0)"
      />
      <PivotGrid
        v-else-if="kind === 'pivot'"
        ref="pivot"
        :key="-shown.key"
        :plan="shown.plan!"
        :charted="shown.charted"
        :displays="shown.displays"
        @open="openFigure"
      />
      <ResultGrid
        v-else
        :key="shown.key"
        v-model:sort="sort"
        :source="shown.source"
        :result="shown.result"
        :displays="shown.displays"
        :first-figure="shown.firstFigure"
        @open="open"
        @copy="copyCells(listing, $event)"
      />
      <ResultChart
        v-if="isChart(kind)"
        ref="chart"
        :charted="shown.charted"
        :displays="shown.displays"
        :roles="shown.roles"
        :kind
        :title
        @open="open"
      />
    </div>
    <OverallFigures
      v-if="shown.overall && kind !== 'pivot'"
      :key="shown.key"
      :query="shown.overall"
      :names="shown.result.columns.slice(shown.firstFigure)"
      @open="openFigure"
    />
  </div>
</template>

<style scoped>
.pane {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  container-type: size;
}

.body {
  display: flex;
  flex: 1;
  min-height: 0;
}

.body > * {
  flex: 1;
}

.charted > :first-child {
  flex: none;
  max-width: 45%;
  border-right: 1px solid var(--line);
}

/* The chart goes above the rows where the pane is not much wider than it is tall. */
@container (aspect-ratio < 1.8) {
  .charted {
    flex-direction: column-reverse;
  }

  .charted > :first-child {
    width: auto;
    max-width: none;
    height: min(45%, var(--height) + 18px);
    border-top: 1px solid var(--line);
    border-right: 0;
  }
}
</style>
