<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { countRows } from '../../../core/answering/display.ts'
import type { ChartKind, ChartRoles } from '../../../core/query/chart.ts'
import { done, exporting } from './outgoing.ts'

const { roles } = defineProps<{ rowCount: number; roles: ChartRoles }>()
const kind = defineModel<ChartKind | 'table'>('kind', { required: true })
defineEmits<{ copy: []; exportRows: [format: 'xlsx' | 'csv']; exportChart: [] }>()

function nameOf(choice: ChartKind | 'table'): string {
  const bar = roles.split === undefined ? 'Bar' : 'Grouped'
  return { table: 'Table', bar, stacked: 'Stacked', line: 'Line', scatter: 'Scatter' }[choice]
}
</script>

<template>
  <div class="bar">
    <slot />
    <span class="count muted">{{ countRows(rowCount) }}</span>
    <span class="news muted clipped" aria-live="polite">{{ exporting ? `Exporting ${exporting.name}…` : done }}</span>
    <button v-if="exporting" aria-label="Cancel the export" @click="exporting.cancel()">Cancel</button>
    <div v-if="roles.kinds.length" class="kinds" role="group" aria-label="Show as">
      <button
        v-for="choice in ['table' as const, ...roles.kinds]"
        :key="choice"
        class="quiet"
        :aria-pressed="kind === choice"
        @click="kind = choice"
      >
        {{ nameOf(choice) }}
      </button>
    </div>
    <button class="quiet" aria-label="Copy rows" title="Copy all rows with their headings" @click="$emit('copy')">
      Copy
    </button>
    <DropdownMenuRoot :modal="false">
      <DropdownMenuTrigger class="quiet">Export…</DropdownMenuTrigger>
      <DropdownMenuPortal>
        <DropdownMenuContent class="menu" align="end" :side-offset="4">
          <DropdownMenuItem class="menu-item" @select="$emit('exportRows', 'xlsx')"
            >All rows as an Excel workbook</DropdownMenuItem
          >
          <DropdownMenuItem class="menu-item" @select="$emit('exportRows', 'csv')">All rows as CSV</DropdownMenuItem>
          <DropdownMenuItem class="menu-item" v-if="kind !== 'table'" @select="$emit('exportChart')"
            >Chart as PNG</DropdownMenuItem
          >
        </DropdownMenuContent>
      </DropdownMenuPortal>
    </DropdownMenuRoot>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 3px 4px 3px 10px;
  border-bottom: 1px solid var(--line);
}

.count {
  flex: none;
}

.news {
  flex: 1 0 0;
  text-align: right;
}

.kinds {
  display: flex;
  padding-right: 8px;
  border-right: 1px solid var(--line);
}

.kinds > button.quiet[aria-pressed='true'] {
  background: var(--accent-wash);
  color: var(--accent);
}
</style>
