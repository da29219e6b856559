<script setup lang="ts">
import { computed, reactive, ref, watchEffect } from 'vue'
import { countRows } from '../../../core/answering/display.ts'
import type { Column, Table } from '../../../core/query/schema.ts'
import { asked, isTyping } from '../../answer-state.ts'
import { chooseAndImport, importQueue } from '../../importing.ts'
import { matcher } from '../../searching.ts'
import { newestTable } from '../../starters.ts'
import { browse, browsedTable, schema } from '../../tables.ts'
import { view } from '../../views.ts'
import { typeLabels } from './columns.ts'
import ImportStatus from '../importing/ImportStatus.vue'

/** With more lines than this in all, only the newest table and the one last asked about start open, and all can be searched. */
const fewLines = 28
const mostColumnsOpen = 60
const mostColumnsFound = 12

const search = ref('')
/** The tables that the analyst has opened or closed. */
const toggled = reactive(new Map<string, boolean>())

const tables = computed(() => schema.value ?? [])
const isLong = computed(() => tables.value.reduce((lines, { columns }) => lines + 1 + columns.length, 0) > fewLines)
const isSearching = computed(() => isLong.value && !!search.value.trim())

/** It waits for the keys to pause, so that the list does not jump about with each reading of half a question. */
const askedAbout = ref<string>()
watchEffect(() => asked.value && !isTyping.value && (askedAbout.value = asked.value.query.table))

function startsOpen(table: Table): boolean {
  const isTopical = table === newestTable.value || table.name === askedAbout.value
  return !isLong.value || tables.value.length === 1 || (isTopical && table.columns.length < fewLines)
}

function noteOn({ links }: Table, { name, type, hidden }: Column): string {
  const link = links.find(({ key }) => key === name)
  return hidden ? 'hidden' : link ? `→ ${link.table}` : typeLabels[type]
}

const listed = computed(() => {
  const matches = matcher(search.value)
  return tables.value.flatMap((table) => {
    const found = isSearching.value ? table.columns.filter(({ name }) => matches(name)) : []
    if (isSearching.value && !found.length && !matches(table.name)) return []
    const isOpen = found.length > 0 || (toggled.get(table.name) ?? startsOpen(table))
    const all = found.length ? found : isOpen ? table.columns : []
    const columns = all.slice(0, found.length ? mostColumnsFound : mostColumnsOpen)
    return { table, isOpen, isFiltered: found.length > 0, columns, rest: all.slice(columns.length) }
  })
})
</script>

<template>
  <aside aria-label="Tables">
    <header>
      <h2>Tables</h2>
      <button @click="chooseAndImport">Import…</button>
    </header>
    <input
      v-if="isLong"
      v-model="search"
      type="search"
      aria-label="Find a table or column"
      placeholder="Find a table or column"
    />
    <ImportStatus v-if="importQueue[0]" :job="importQueue[0]" />
    <p v-else-if="schema && !listed.length" class="none muted">
      {{ isSearching ? 'Nothing has that name.' : 'No tables yet.' }}
    </p>
    <div class="tables">
      <section
        v-for="{ table, isOpen, isFiltered, columns, rest } in listed"
        :key="table.name"
        :aria-label="table.name"
      >
        <div class="heading" :class="{ current: view === 'data' && table === browsedTable }">
          <button
            class="toggle"
            :aria-label="`Columns of ${table.name}`"
            :aria-expanded="isOpen"
            :disabled="isFiltered"
            @click="toggled.set(table.name, !isOpen)"
          />
          <button class="line" :aria-label="`Open ${table.name}`" :title="table.name" @click="browse(table.name)">
            <strong class="clipped">{{ table.name }}</strong>
            <small class="muted">{{ countRows(table.rowCount) }}</small>
          </button>
        </div>
        <ul v-if="isOpen">
          <li v-for="column in columns" :key="column.name">
            <!-- The Data view is the keyboard's way to a column, so that Tab need not pass them all. -->
            <button
              class="line"
              :tabindex="isFiltered ? 0 : -1"
              :title="column.name"
              @click="browse(table.name, column.name)"
            >
              <span class="clipped" :class="{ muted: column.hidden }">{{ column.name }}</span>
              <small class="muted clipped">{{ noteOn(table, column) }}</small>
            </button>
          </li>
          <li v-if="rest[0]">
            <button class="line muted" @click="browse(table.name, rest[0].name)">{{ rest.length }} more…</button>
          </li>
        </ul>
      </section>
    </div>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-height: 0;
  padding: 6px 10px 0;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

aside > * {
  flex: none;
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 33px;
  padding-left: 4px;
}

.none {
  padding-left: 4px;
}

.tables {
  flex: 1;
  margin: 0 -10px;
  padding: 0 6px 12px;
  overflow-y: auto;
}

ul {
  margin-bottom: 8px;
}

.heading {
  display: flex;
  border-radius: var(--radius);
}

.heading:hover,
li .line:hover {
  background: var(--hover);
}

.heading.current {
  background: var(--accent-wash);
  color: var(--accent);
}

.toggle,
.line {
  border: 0;
  outline-offset: -2px;
  background: none;
}

.toggle {
  display: grid;
  place-items: center;
  width: 24px;
  padding: 0;
}

.toggle::before {
  content: '';
  width: 6px;
  height: 6px;
  border: solid var(--muted);
  border-width: 0 1.5px 1.5px 0;
  rotate: -45deg;
}

.toggle[aria-expanded='true']::before {
  rotate: 45deg;
  translate: 0 -1px;
}

.line {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  min-width: 0;
  padding: 0 6px 0 0;
}

li .line {
  width: 100%;
  height: 24px;
  padding-left: 24px;
}

strong {
  font-weight: 600;
}

small {
  flex: none;
  max-width: 50%;
  margin-left: auto;
  font-size: 11px;
}
</style>
