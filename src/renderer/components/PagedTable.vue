<script setup lang="ts" generic="Item">
import { computed, ref } from 'vue'

const pageSize = 50

/** `columns` gives each heading its CSS width. The last column, of buttons, has no heading. */
const { items } = defineProps<{
  name: string
  items: readonly Item[]
  keyOf: (item: Item) => string | number
  columns: Record<string, string>
  empty: string
}>()

const wantedStart = ref(0)
const start = computed(() =>
  Math.min(wantedStart.value, Math.max(0, Math.ceil(items.length / pageSize) - 1) * pageSize),
)
const page = computed(() => items.slice(start.value, start.value + pageSize))
</script>

<template>
  <div class="tools"><slot name="tools" /></div>
  <slot name="form" />
  <table v-if="items.length" :aria-label="name">
    <thead>
      <tr>
        <th v-for="(width, heading) in columns" :key="heading" :style="{ width }">{{ heading }}</th>
        <td class="actions" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="item in page" :key="keyOf(item)">
        <slot :item />
      </tr>
    </tbody>
  </table>
  <p v-else class="empty muted">{{ empty }}</p>
  <footer>
    <template v-if="items.length > pageSize">
      <span class="muted">{{ start + 1 }} to {{ start + page.length }} of {{ items.length }}</span>
      <button :disabled="!start" @click="wantedStart = start - pageSize">Previous</button>
      <button :disabled="start + pageSize >= items.length" @click="wantedStart = start + pageSize">Next</button>
    </template>
  </footer>
</template>

<style scoped>
.tools,
footer {
  display: flex;
  align-items: center;
  gap: 8px;
}

.tools > :slotted(p) {
  flex: 1;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td,
:slotted(td) {
  padding: 6px 12px 6px 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
  overflow-wrap: anywhere;
}

th {
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}

.actions {
  width: 124px;
}

:slotted(td:last-child) {
  padding-right: 0;
  text-align: right;
}

.empty {
  padding: 40px 0;
  text-align: center;
}

footer {
  position: sticky;
  bottom: 0;
  justify-content: end;
  margin-top: -12px;
  padding: 8px 0;
  background: var(--page);
}
</style>
