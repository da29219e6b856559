<script setup lang="ts">
import { computed } from 'vue'
import { displayColumns } from '../../../core/answering/display.ts'
import type { Query } from '../../../core/query/query.ts'
import type { Figure } from '../../../core/query/statement.ts'
import { usePeek } from '../../peeking.ts'
import { schema } from '../../tables.ts'

/** `query` has figures and no groups. */
const { query, names } = defineProps<{ query: Query; names: readonly string[] }>()
defineEmits<{ open: [figure: Figure] }>()

const { rows, failure } = usePeek(() => query)
const figures = computed(() => {
  const row = rows.value?.[0]
  return (
    row &&
    displayColumns(query, schema.value!, [row]).map((display, column) => ({
      figure: { query, row, column },
      text: display.format(row[column]!) || 'No value',
    }))
  )
})
</script>

<template>
  <div class="overall" role="group" aria-label="Overall">
    <strong>Overall</strong>
    <span v-if="!figures" class="muted" :title="failure">{{ failure ? 'not worked out' : '…' }}</span>
    <span v-for="{ figure, text } in figures" :key="figure.column">
      <span class="muted">{{ names[figure.column] }}</span>
      <button class="link" title="Click to see the rows behind it" @click="$emit('open', figure)">{{ text }}</button>
    </span>
  </div>
</template>

<style scoped>
.overall {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
  padding: 2px 10px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}

strong,
button.link {
  padding: 0;
  color: var(--text);
  font-weight: 600;
}

button {
  margin-left: 6px;
}
</style>
