<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Table } from '../../../core/query/schema.ts'
import { matcher } from '../../searching.ts'
import { browse, browsing } from '../../tables.ts'
import ColumnDetail from './ColumnDetail.vue'
import { describeRange, typeLabels } from './columns.ts'

const { table } = defineProps<{ table: Table }>()

const search = ref('')
const body = useTemplateRef('body')

const described = computed(() => table.columns.map((column) => ({ column, range: describeRange(table, column) })))
const listed = computed(() => {
  const matches = matcher(search.value)
  return described.value.filter(({ column }) => matches(column.name))
})
const chosenAt = computed(() =>
  Math.max(
    0,
    listed.value.findIndex(({ column }) => column.name === browsing.value?.column),
  ),
)
const chosen = computed(() => listed.value[chosenAt.value]?.column)

function onKey(event: KeyboardEvent) {
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 15,
    PageUp: -15,
    End: Infinity,
    Home: -Infinity,
  }
  const step = steps[event.key]
  if (!step) return
  event.preventDefault()
  const at = Math.min(Math.max(chosenAt.value + step, 0), listed.value.length - 1)
  browse(table.name, listed.value[at]!.column.name)
  body.value!.rows[at]!.querySelector('button')!.focus()
}

// The sidebar may choose a column that the search leaves out.
watch(browsing, (place) => place?.column && place.column !== chosen.value?.name && (search.value = ''))
watch([chosenAt, body], () => body.value?.rows[chosenAt.value]?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
</script>

<template>
  <div class="columns">
    <div class="list">
      <input v-model="search" type="search" aria-label="Search columns" placeholder="Search columns" />
      <div class="scroller">
        <table v-if="listed.length" aria-label="Columns">
          <thead>
            <tr>
              <th>Column</th>
              <th class="short">Type</th>
              <th class="short number">Blanks</th>
              <th class="short number">Distinct</th>
              <th class="range">Range</th>
            </tr>
          </thead>
          <tbody ref="body" @keydown="onKey">
            <tr
              v-for="{ column, range } in listed"
              :key="column.name"
              v-memo="[column, column === chosen]"
              :class="{ chosen: column === chosen, muted: column.hidden }"
              @click="browse(table.name, column.name)"
            >
              <td>
                <button :tabindex="column === chosen ? 0 : -1" :aria-current="column === chosen" :title="column.name">
                  <span class="clipped">{{ column.name }}</span>
                  <small v-if="column.hidden">hidden</small>
                </button>
              </td>
              <td class="muted">{{ typeLabels[column.type] }}</td>
              <td class="number" :class="{ muted: !column.blankCount }">
                {{ column.blankCount.toLocaleString('en-US') }}
              </td>
              <td class="number">{{ column.distinctCount.toLocaleString('en-US') }}</td>
              <td class="range clipped" :title="range">{{ range }}</td>
            </tr>
          </tbody>
        </table>
        <p v-else class="empty-state">No column has that name.</p>
      </div>
    </div>
    <ColumnDetail v-if="chosen" :key="chosen.name" :table :column="chosen" />
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(300px, 2fr);
  gap: 18px;
  min-height: 240px;
  padding-bottom: 12px;
}

.list {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: 4px;
}

input {
  width: 240px;
}

.scroller {
  overflow-y: auto;
  scroll-padding-top: 28px;
}

table {
  width: 100%;
  border-spacing: 0;
  table-layout: fixed;
}

th,
td {
  height: 28px;
  padding: 0 8px;
  border-bottom: 1px solid var(--line);
  text-align: left;
  white-space: nowrap;
}

th {
  position: sticky;
  top: 0;
  background: var(--page);
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}

.short {
  width: 84px;
}

.number {
  text-align: right;
}

.range {
  width: 32%;
  padding-left: 20px;
}

tbody tr {
  cursor: pointer;
}

tbody tr:hover {
  background: var(--hover);
}

tbody tr.chosen {
  background: var(--accent-wash);
}

td button {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  padding: 0;
  border: 0;
  background: none;
}

small {
  padding: 0 6px;
  border: 1px solid var(--control-line);
  border-radius: 8px;
  font-size: 11px;
}
</style>
