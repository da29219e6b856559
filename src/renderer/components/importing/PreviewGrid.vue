<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Choice } from '../../../core/query/editing.ts'
import { type ColumnType, isNumeric } from '../../../core/query/schema.ts'
import type { DateOrder } from '../../../core/sheets/dates.ts'
import type { ColumnSettings } from '../../../core/sheets/settings.ts'
import type { Preview } from '../../../core/workspace/reread-table.ts'
import ChoiceSelect from '../ChoiceSelect.vue'

const { preview, chosen } = defineProps<{ preview: Preview; chosen: readonly ColumnSettings[] }>()
const emit = defineEmits<{ choose: [column: ColumnSettings] }>()

const columnsPerStep = 60
const types: Choice<ColumnType>[] = [
  { item: 'text', label: 'Text' },
  { item: 'integer', label: 'Whole number' },
  { item: 'decimal', label: 'Decimal' },
  { item: 'money', label: 'Money' },
  { item: 'percent', label: 'Percent' },
  { item: 'date', label: 'Date' },
  { item: 'datetime', label: 'Date and time' },
]
const orders: Choice<DateOrder>[] = [
  { item: 'day', label: 'Day first' },
  { item: 'month', label: 'Month first' },
]

const shownCount = ref(columnsPerStep)
const columns = computed(() =>
  preview.columns.slice(0, shownCount.value).map((column) => ({
    ...column,
    settings: chosen.find(({ name }) => name === column.name) ?? { name: column.name },
  })),
)
</script>

<template>
  <div class="scroller" tabindex="0">
    <table>
      <thead>
        <tr>
          <th v-for="{ name, type, dateOrder, settings } in columns" :key="name">
            <p class="clipped" :title="name">{{ name }}</p>
            <div>
              <ChoiceSelect
                :aria-label="`Type of ${name}`"
                :choices="types"
                :chosen="settings.type ?? type"
                @choose="emit('choose', { ...settings, type: $event })"
              />
              <ChoiceSelect
                v-if="dateOrder"
                :aria-label="`Date order of ${name}`"
                :choices="orders"
                :chosen="settings.dateOrder ?? dateOrder"
                @choose="emit('choose', { ...settings, dateOrder: $event })"
              />
            </div>
          </th>
          <th v-if="preview.columns.length > shownCount">
            <button @click="shownCount += columnsPerStep">More columns</button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in preview.rows" :key="index">
          <td
            v-for="(column, position) in columns"
            :key="position"
            class="clipped"
            :class="{ numeric: isNumeric(column) }"
            :title="String(row[position] ?? '')"
          >
            {{ row[position] }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

table {
  border-spacing: 0;
}

th,
td {
  max-width: 320px;
  height: 25px;
  padding: 0 10px;
  border: solid var(--line);
  border-width: 0 1px 1px 0;
  text-align: left;
}

th {
  position: sticky;
  top: 0;
  padding-block: 6px 8px;
  background: var(--panel);
  font-weight: 600;
}

th div {
  display: flex;
  gap: 6px;
  margin-top: 4px;
  font-weight: normal;
}

.numeric {
  text-align: right;
}
</style>
