<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef } from 'vue'
import type { ColumnDisplay } from '../../core/answering/display.ts'
import type { Cell } from '../../core/query/schema.ts'
import type { QueryResult } from '../../core/workspace/run-query.ts'

const { result, displays } = defineProps<{ result: QueryResult; displays: readonly ColumnDisplay[] }>()

const rowHeightPx = 25
const mostCharacters = 48

const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: result.rows.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeightPx,
    overscan: 10,
  })),
)
const visibleRows = computed(() => virtualizer.value.getVirtualItems())

function size(cell: Cell): number {
  return typeof cell === 'number' ? Math.abs(cell) : (cell?.length ?? 0)
}

/** Fixed by the whole result, so that columns keep still while rows scroll into view. */
const columnWidths = computed(() =>
  result.columns.map((name, index) => {
    const largest = result.rows.reduce<Cell>((most, row) => (size(row[index]!) > size(most) ? row[index]! : most), null)
    const characters = Math.max(name.length, displays[index]!.format(largest).length, 4)
    return `calc(${Math.min(characters, mostCharacters) + 1}ch + 20px)`
  }),
)
</script>

<template>
  <figure v-if="result.rowCount === 1 && result.columns.length === 1">
    <output :class="{ blank: result.rows[0]![0] === null }" :title="String(result.rows[0]![0] ?? '')">
      {{ displays[0]!.format(result.rows[0]![0]!) || 'No value' }}
    </output>
    <figcaption class="muted">{{ result.columns[0] }}</figcaption>
  </figure>
  <div v-else ref="scroller" class="scroller" tabindex="0">
    <div
      role="table"
      :aria-rowcount="result.rowCount + 1"
      :style="{ '--columns': columnWidths.join(' '), '--row-height': `${rowHeightPx}px` }"
    >
      <div role="row" class="headings">
        <div
          v-for="(name, column) in result.columns"
          :key="column"
          role="columnheader"
          class="clipped"
          :class="{ numeric: displays[column]!.numeric }"
          :title="name"
        >
          {{ name }}
        </div>
      </div>
      <div
        role="rowgroup"
        :style="{ height: `${virtualizer.getTotalSize()}px`, paddingTop: `${visibleRows[0]?.start ?? 0}px` }"
      >
        <div v-for="{ index } in visibleRows" :key="index" role="row" :aria-rowindex="index + 2">
          <div
            v-for="(cell, column) in result.rows[index]"
            :key="column"
            role="cell"
            class="clipped"
            :class="{ numeric: displays[column]!.numeric }"
            :title="String(cell ?? '')"
          >
            {{ displays[column]!.format(cell) }}
          </div>
        </div>
      </div>
    </div>
    <p v-if="!result.rowCount" class="muted">No rows match.</p>
  </div>
</template>

<style scoped>
figure,
.scroller {
  position: absolute;
  inset: 0;
  margin: 0;
  overflow: auto;
  border-radius: inherit;
}

figure {
  display: grid;
  place-content: safe center;
  padding: 16px;
  overflow-wrap: anywhere;
  text-align: center;
}

output {
  font-size: 40px;
  font-weight: 600;
}

output.blank {
  color: var(--muted);
  font-size: 20px;
}

.scroller {
  overflow-anchor: none;
}

[role='table'] {
  width: max-content;
  min-width: 100%;
}

[role='row'] {
  display: grid;
  grid-template-columns: var(--columns);
  height: var(--row-height);
  border-bottom: 1px solid var(--line);
  line-height: calc(var(--row-height) - 1px);
}

[role='row']:hover,
.headings {
  background: var(--panel);
}

[role='row'] > * {
  padding: 0 10px;
  border-right: 1px solid var(--line);
}

.headings {
  position: sticky;
  top: 0;
}

[role='columnheader'] {
  font-weight: 600;
}

.numeric {
  text-align: right;
}

p {
  padding: 12px 10px;
}
</style>
