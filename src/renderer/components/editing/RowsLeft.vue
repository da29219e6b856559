<script setup lang="ts">
import { computed } from 'vue'
import { countRows } from '../../../core/answering/display.ts'
import type { Query } from '../../../core/query/query.ts'
import { usePeek } from '../../peeking.ts'

const { query } = defineProps<{ query: Query | undefined }>()

const { rows, failure } = usePeek(() => query)
const count = computed(() => rows.value && Number(rows.value[0]![0]))
</script>

<template>
  <span
    v-if="count !== undefined"
    class="rows-left"
    :class="count ? 'muted' : 'caution-text'"
    :title="`${countRows(count)} left after this filter and those above it`"
  >
    {{ countRows(count) }}
  </span>
  <span v-else-if="query" class="rows-left muted" :title="failure">{{ failure ? 'not counted' : '…' }}</span>
</template>

<style scoped>
.rows-left {
  font-size: 11px;
  white-space: nowrap;
}
</style>
