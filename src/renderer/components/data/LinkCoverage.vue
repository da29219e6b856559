<script setup lang="ts">
import { countRows } from '../../../core/answering/display.ts'
import { matchedRows } from '../../../core/query/overview.ts'
import { findTable } from '../../../core/query/resolve.ts'
import type { ListedLink } from '../../../core/workspace/links.ts'
import { useLoading } from '../../loading.ts'
import { peek } from '../../results.ts'
import { schema } from '../../tables.ts'

const { listed } = defineProps<{ listed: ListedLink }>()

const coverage = useLoading([() => listed], async (signal) => {
  const { owner, link } = listed
  const { rowCount, columns } = findTable(schema.value!, owner)!
  const keyed = rowCount - columns.find(({ name }) => name === link.key)!.blankCount
  const matched = Number((await peek(matchedRows(owner, link), signal))[0]![0])
  return { isWhole: keyed === matched, text: `${matched.toLocaleString('en-US')} of ${countRows(keyed)}` }
})
</script>

<template>
  <span v-if="coverage.value" :class="{ 'caution-text': !coverage.value.isWhole }">{{ coverage.value.text }}</span>
  <span v-else class="muted">{{ coverage.failure ?? 'Counting…' }}</span>
</template>
