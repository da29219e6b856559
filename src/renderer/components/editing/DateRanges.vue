<script setup lang="ts">
import { computed } from 'vue'
import { localToday } from '../../../core/answering/answer.ts'
import { latestRanges, recentRanges, type DateRange } from '../../../core/query/drafting/date-ranges.ts'
import type { FieldEditor } from '../../../core/query/drafting/fields.ts'
import type { ColumnRef } from '../../../core/query/query.ts'
import { resolveColumn } from '../../../core/query/resolve.ts'

const { editor, column } = defineProps<{ editor: FieldEditor; column: ColumnRef }>()
const emit = defineEmits<{ pick: [range: DateRange] }>()

const lists = computed(() =>
  [
    { name: 'From today', ranges: recentRanges(localToday()) },
    { name: 'Latest in the sheet', ranges: latestRanges(resolveColumn(editor.schema, editor.table, column)!) },
  ].filter(({ ranges }) => ranges.length),
)
</script>

<template>
  <div v-for="{ name, ranges } in lists" :key="name" role="group" :aria-label="name" class="ranges">
    <p class="menu-label">{{ name }}</p>
    <button
      v-for="range in ranges"
      :key="range.label"
      type="button"
      :title="`${range.from} to ${range.to}`"
      @click="emit('pick', range)"
    >
      {{ range.label }}
    </button>
  </div>
</template>

<style scoped>
.ranges {
  display: grid;
  grid-template-columns: 130px 130px;
}

p {
  grid-column: 1 / -1;
}

button {
  padding: 0 7px;
  border-color: transparent;
  background: none;
  text-align: left;
}
</style>
