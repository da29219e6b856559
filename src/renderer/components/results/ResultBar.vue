<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { countRows } from '../../../core/answering/display.ts'
import { isChart, type Showing } from './showing.ts'

const { isSplit } = defineProps<{ rowCount: number; choices: readonly Showing[]; isSplit: boolean }>()
const kind = defineModel<Showing>('kind', { required: true })
defineEmits<{ copy: []; exportRows: [format: 'xlsx' | 'csv']; exportChart: [] }>()

function nameOf(choice: Showing): string {
  const bar = isSplit ? 'Grouped' : 'Bar'
  return { table: 'Table', pivot: 'Pivot', bar, stacked: 'Stacked', line: 'Line', scatter: 'Scatter' }[choice]
}
</script>

<template>
  <div class="bar">
    <slot />
    <span class="count muted">{{ countRows(rowCount) }}</span>
    <div v-if="choices.length > 1" class="kinds" role="group" aria-label="Show as">
      <button
        v-for="choice in choices"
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
          <p v-if="kind === 'pivot'" class="menu-label">Exports list the rows. Copy keeps the pivot.</p>
          <DropdownMenuItem class="menu-item" @select="$emit('exportRows', 'xlsx')"
            >All rows as an Excel workbook</DropdownMenuItem
          >
          <DropdownMenuItem class="menu-item" @select="$emit('exportRows', 'csv')">All rows as CSV</DropdownMenuItem>
          <DropdownMenuItem class="menu-item" v-if="isChart(kind)" @select="$emit('exportChart')"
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
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  padding: 3px 4px 3px 10px;
  border-bottom: 1px solid var(--line);
}

.count {
  flex: 1 0 auto;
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
