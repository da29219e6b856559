<script setup lang="ts">
import { ref } from 'vue'
import { countRows } from '../../core/answering/display.ts'
import type { ColumnType, Table } from '../../core/query/schema.ts'
import { chooseAndImport, importQueue } from '../importing.ts'
import { removeTable, schema } from '../tables.ts'
import ImportStatus from './ImportStatus.vue'
import TableActions from './TableActions.vue'

const typeLabels: Record<ColumnType, string> = {
  integer: 'number',
  decimal: 'number',
  money: 'money',
  percent: 'percent',
  date: 'date',
  datetime: 'date, time',
  text: 'text',
}

/** The table whose removal waits to be confirmed. */
const doomed = ref<string>()

function linkedTable({ links }: Table, column: string): string | undefined {
  return links.find(({ key }) => key === column)?.table
}

function confirmRemoval(table: string) {
  doomed.value = undefined
  removeTable(table)
}
</script>

<template>
  <aside aria-label="Tables">
    <header>
      <h2>Tables</h2>
      <button @click="chooseAndImport">Import…</button>
    </header>
    <ImportStatus v-if="importQueue[0]" :job="importQueue[0]" />
    <p v-else-if="schema?.length === 0" class="none muted">No tables yet.</p>
    <section v-for="table in schema" :key="table.name" :aria-label="table.name">
      <div v-if="doomed === table.name" class="confirmation" @keydown.esc="doomed = undefined">
        <p>Remove {{ table.name }} from the workspace? No file of yours is touched.</p>
        <button @click="confirmRemoval(table.name)">Remove</button>
        <button @vue:mounted="$event.el?.focus()" @click="doomed = undefined">Keep</button>
      </div>
      <template v-else>
        <details open>
          <summary>
            <strong class="clipped" :title="table.name">{{ table.name }}</strong>
            <small class="muted">{{ countRows(table.rowCount) }}</small>
          </summary>
          <TableActions :table="table.name" />
          <ul>
            <li v-for="{ name, type } in table.columns" :key="name">
              <span class="clipped" :title="name">{{ name }}</span>
              <small v-if="linkedTable(table, name)" class="muted clipped">→ {{ linkedTable(table, name) }}</small>
              <small v-else class="muted">{{ typeLabels[type] }}</small>
            </li>
          </ul>
        </details>
        <button class="quiet remove" :aria-label="`Remove ${table.name}`" title="Remove" @click="doomed = table.name">
          ×
        </button>
      </template>
    </section>
    <slot />
  </aside>
</template>

<style scoped>
aside {
  padding: 14px 8px 14px 12px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

header,
summary,
li {
  display: flex;
  align-items: center;
  gap: 6px;
}

header {
  justify-content: space-between;
  height: 34px;
  padding-right: 4px;
}

section,
.none {
  position: relative;
  margin-top: 8px;
}

summary {
  height: 26px;
  padding-right: 26px;
  cursor: pointer;
}

summary::before {
  content: '▸';
  flex: 0 0 8px;
  color: var(--muted);
}

[open] > summary::before {
  content: '▾';
}

li {
  height: 21px;
  padding: 0 26px 0 14px;
}

small {
  flex: none;
  max-width: 55%;
  margin-left: auto;
  font-size: 11px;
}

.remove {
  position: absolute;
  top: 0;
  right: 0;
}

.confirmation {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  padding: 8px;
  border-radius: var(--radius);
  background: var(--caution-wash);
  overflow-wrap: anywhere;
}
</style>
