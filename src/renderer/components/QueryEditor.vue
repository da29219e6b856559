<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { FilterEditor } from '../../core/query/editing.ts'
import type { Query } from '../../core/query/query.ts'
import { toSql } from '../../core/query/to-sql.ts'
import type { Statement } from '../results.ts'
import { schema } from '../tables.ts'
import FilterList from './FilterList.vue'

/** `query` is where editing starts. A new one starts it afresh, and edits are not fed back through it. */
const { query } = defineProps<{ query: Query }>()
/** What the editor now stands for: a statement to run, or why it cannot run yet. */
const emit = defineEmits<{ edit: [Statement | { problem: string }] }>()

const editor = computed(() => new FilterEditor(query, schema.value!))
const drafts = shallowRef(editor.value.drafts())
watch(editor, () => (drafts.value = editor.value.drafts()))
</script>

<template>
  <div>
    <FilterList v-model="drafts" :editor @change="emit('edit', editor.apply(drafts))" />
    <pre role="region" aria-label="SQL">{{ toSql(query, schema!) }}</pre>
  </div>
</template>
