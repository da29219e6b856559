<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef, useTemplateRef, watch } from 'vue'
import { displayStyles } from '../../../core/answering/display.ts'
import { chartRoles, type ChartKind } from '../../../core/query/chart.ts'
import { columnStyles } from '../../../core/query/column-styles.ts'
import { measureAt } from '../../../core/query/rows-behind.ts'
import type { Cell } from '../../../core/query/schema.ts'
import type { ColumnSort, Figure, Source } from '../../../core/query/statement.ts'
import type { QueryResult } from '../../../core/workspace/run-query.ts'
import { schema } from '../../tables.ts'
import BigNumber from './BigNumber.vue'
import { copyCells, exportRows } from './outgoing.ts'
import ResultBar from './ResultBar.vue'
import ResultGrid from './ResultGrid.vue'

const ResultChart = defineAsyncComponent(() => import('./ResultChart.vue'))

const props = defineProps<{ source: Source; result: QueryResult; title: string }>()
const emit = defineEmits<{ open: [figure: Figure, caption: string] }>()

const pane = useTemplateRef('pane')
const chart = useTemplateRef('chart')
const sort = shallowRef<ColumnSort>()
const chosenKind = shallowRef<ChartKind | 'table'>()
let resultCount = 0

/** Worked out once for each result: by the time the schema changes, the result's table may be gone. */
function describe() {
  const { source, result } = props
  const styles = columnStyles(source, schema.value!, result.origins)
  const charted = { ...result, source, styles }
  return {
    key: ++resultCount,
    source,
    result,
    charted,
    displays: displayStyles(styles, result.rows),
    roles: chartRoles(charted),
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
    const { kinds, fitting } = shown.value.roles
    const chosen = chosenKind.value
    return chosen && (chosen === 'table' || kinds.includes(chosen)) ? chosen : (fitting ?? 'table')
  },
  set: (chosen) => (chosenKind.value = chosen),
})
const listing = computed(() => ({ source: shown.value.source, sort: sort.value }))
const isOneValue = computed(() => shown.value.result.rowCount === 1 && shown.value.result.columns.length === 1)

function open(row: readonly Cell[], column: number): void {
  const { source, result, displays } = shown.value
  if (!('query' in source) || !measureAt(source, column)) return
  const text = (at: number) => displays[at]!.format(row[at]!) || '(blank)'
  const group = source.query.fields.map((_, at) => text(at)).join(', ')
  emit(
    'open',
    { query: source.query, row, column },
    `${result.columns[column]}${group && ` for ${group}`}: ${text(column)}`,
  )
}

const actions = {
  copyRows() {
    const { rowCount, columns } = shown.value.result
    return copyCells(listing.value, { top: -1, bottom: rowCount - 1, left: 0, right: columns.length - 1 })
  },
  exportRows: (format?: 'xlsx' | 'csv') => exportRows(listing.value, props.title, format),
}

defineExpose({ ...actions, focus: () => pane.value!.querySelector<HTMLElement>('[role=grid], button.value')?.focus() })
</script>

<template>
  <div ref="pane" class="pane">
    <ResultBar
      v-model:kind="kind"
      :row-count="shown.result.rowCount"
      :roles="shown.roles"
      @copy="actions.copyRows"
      @export-rows="actions.exportRows"
      @export-chart="chart?.save()"
    >
      <slot />
    </ResultBar>
    <slot name="heading" />
    <div class="body" :class="{ charted: kind !== 'table' }">
      <BigNumber
        v-if="isOneValue"
        :cell="shown.result.rows[0]![0]!"
        :name="shown.result.columns[0]!"
        :display="shown.displays[0]!"
        :opens="Boolean(measureAt(shown.source, 0))"
        @open="open(shown.result.rows[0]!, 0)"
      />
      <ResultGrid
        v-else
        :key="shown.key"
        v-model:sort="sort"
        :source="shown.source"
        :result="shown.result"
        :displays="shown.displays"
        @open="open"
        @copy="copyCells(listing, $event)"
      />
      <ResultChart
        v-if="kind !== 'table'"
        ref="chart"
        :charted="shown.charted"
        :displays="shown.displays"
        :roles="shown.roles"
        :kind
        :title
        @open="open"
      />
    </div>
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
    height: min(38%, var(--height) + 18px);
    border-top: 1px solid var(--line);
    border-right: 0;
  }
}
</style>
