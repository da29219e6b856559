<script setup lang="ts">
import { promiseTimeout } from '@vueuse/core'
import { nextTick } from 'vue'
import { displayColumns } from '../../../core/answering/display.ts'
import { topValues } from '../../../core/query/overview.ts'
import type { Column, Table } from '../../../core/query/schema.ts'
import { request } from '../../bridge.ts'
import { useLoading } from '../../loading.ts'
import { peek } from '../../results.ts'
import { attempt } from '../../notices.ts'
import { noteChange } from '../../tables.ts'
import SynonymList from './SynonymList.vue'

const mostValues = 10
/** A column that the arrow keys only pass is not counted. */
const restMs = 100

const { table, column } = defineProps<{ table: Table; column: Column }>()

const top = useLoading([() => column], async (signal) => {
  await promiseTimeout(restMs)
  const query = topValues(table.name, column.name, mostValues)
  const rows = await peek(query, signal)
  const [display] = displayColumns(query, [table], rows)
  return rows.map(([value, count]) => ({ text: display!.format(value!), count: Number(count) }))
})

async function hide(box: HTMLInputElement) {
  await attempt(() =>
    request('setHidden', { table: table.name, column: column.name, hidden: box.checked }).then(noteChange),
  )
  // A refused change leaves the column as it was, which Vue sees no need to draw again.
  await nextTick()
  box.checked = !!column.hidden
}
</script>

<template>
  <section :aria-label="`Column ${column.name}`">
    <div>
      <h2>{{ column.name }}</h2>
      <label>
        <input type="checkbox" :checked="column.hidden" @change="hide($event.target as HTMLInputElement)" />
        Hide from questions
      </label>
      <p v-if="column.hidden" class="muted">Questions cannot use it, and its synonyms and labels are set aside.</p>
    </div>
    <div v-if="!column.hidden">
      <h3>Synonyms</h3>
      <SynonymList :table :column="column.name" />
    </div>
    <div>
      <h3>Top values</h3>
      <ul v-if="top.value?.length" aria-label="Top values">
        <li
          v-for="({ text, count }, at) in top.value"
          :key="at"
          :style="{ '--share': `${(100 * count) / table.rowCount}%` }"
        >
          <span class="clipped" :title="text">{{ text }}</span>
          <span>{{ count.toLocaleString('en-US') }}</span>
        </li>
      </ul>
      <p v-else class="muted">{{ top.failure ?? (top.value ? 'Every cell is blank.' : 'Counting…') }}</p>
      <p v-if="top.value && column.distinctCount > mostValues" class="muted">
        and {{ (column.distinctCount - mostValues).toLocaleString('en-US') }} more
      </p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 16px;
  padding: 12px 14px;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--panel);
}

section > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}

h2 {
  color: var(--text);
  font-size: 14px;
  letter-spacing: 0;
  text-transform: none;
  overflow-wrap: anywhere;
}

h3 {
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}

label {
  display: flex;
  align-items: center;
  gap: 6px;
}

li {
  display: flex;
  justify-content: space-between;
  gap: 12px;
  margin-bottom: 2px;
  padding: 2px 6px;
  border-radius: 3px;
  background: linear-gradient(to right, color-mix(in srgb, var(--accent) 22%, transparent) var(--share), transparent 0);
}
</style>
