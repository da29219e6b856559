<script setup lang="ts">
import { wholeRows } from '../../../core/query/query.ts'
import type { Table } from '../../../core/query/schema.ts'
import { useLoading } from '../../loading.ts'
import { run } from '../../results.ts'
import ResultView from '../results/ResultView.vue'

const { table } = defineProps<{ table: Table }>()

const rows = useLoading([() => table], async (signal) => {
  const statement = { query: wholeRows(table.name) }
  return { statement, result: await run(statement, signal) }
})
</script>

<template>
  <ResultView v-if="rows.value" v-bind="rows.value" :title="table.name" />
  <p v-else-if="rows.failure" class="caution-text" role="alert">{{ rows.failure }}</p>
  <p v-else class="muted">Reading the rows…</p>
</template>
