<script setup lang="ts">
import { computed } from 'vue'
import { displayColumns } from '../../core/answering/display.ts'
import type { QueryResult } from '../../core/workspace/run-query.ts'
import type { Statement } from '../results.ts'
import { schema } from '../tables.ts'
import ResultGrid from './ResultGrid.vue'

const { statement, result } = defineProps<{ statement: Statement; result: QueryResult; title: string }>()
const displays = computed(() =>
  'query' in statement ? displayColumns(statement.query, schema.value!, result.rows) : [],
)
</script>

<template>
  <section aria-label="Result" style="position: relative; flex: 1 0 170px">
    <ResultGrid :key="result.sql" :result :displays />
  </section>
</template>
