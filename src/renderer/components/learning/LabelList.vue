<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { checkQuery } from '../../../core/query/check.ts'
import { toEnglish } from '../../../core/query/to-english.ts'
import type { ListedLabel } from '../../../main/requests/learning.ts'
import { request } from '../../bridge.ts'
import { countLabels } from '../../learning.ts'
import { matcher } from '../../searching.ts'
import { attempt } from '../../notices.ts'
import { schema } from '../../tables.ts'
import LabelForm from './LabelForm.vue'
import PagedTable from '../PagedTable.vue'
import RowActions from './RowActions.vue'

const sourceLabels = { mark: 'Marked', edit: 'Edited', alternative: 'Picked reading' }

const { labels } = defineProps<{ labels: readonly ListedLabel[] }>()

const search = ref('')
const editing = shallowRef<{ label?: ListedLabel }>()
const setAsideCount = computed(() => labels.filter(({ setAside }) => setAside).length)
/** Those that need attention first, then the newest. */
const listed = computed(() =>
  labels
    .filter(({ question }) => matcher(search.value)(question))
    .sort((a, b) => Number(!a.setAside) - Number(!b.setAside) || b.id - a.id),
)

/** The tables can change a moment before the labels are listed again. */
function restatement({ query }: ListedLabel): string {
  return checkQuery(query, schema.value!) ? '' : toEnglish(query, schema.value!)
}
</script>

<template>
  <PagedTable
    name="Labels"
    :items="listed"
    :key-of="({ id }) => id"
    :columns="{ Question: '26%', 'Read as': 'auto', Verdict: '76px', Source: '106px' }"
    :empty="labels.length ? 'No question has those words.' : 'No labels yet. Mark an answer Correct or Incorrect.'"
  >
    <template #tools>
      <p v-if="setAsideCount" class="caution-text">
        {{ countLabels(setAsideCount) }} set aside, with no effect until the sheet and columns are back.
      </p>
      <p v-else class="muted">What you have said about answers. A deleted label stops having any effect.</p>
      <input v-model="search" type="search" aria-label="Search labels" placeholder="Search" />
      <button :disabled="!schema?.length" @click="editing = {}">Add label…</button>
    </template>
    <template #form>
      <LabelForm v-if="editing" :key="editing.label?.id" :label="editing.label" @close="editing = undefined" />
    </template>
    <template #default="{ item: label }">
      <td>{{ label.question }}</td>
      <td v-if="label.setAside" class="caution-text">Set aside. {{ label.setAside }}</td>
      <td v-else>{{ restatement(label) }}</td>
      <td :class="label.correct ? 'correct' : 'caution-text'">{{ label.correct ? 'Correct' : 'Incorrect' }}</td>
      <td class="muted">{{ sourceLabels[label.source] }}</td>
      <td>
        <RowActions @edit="editing = { label }" @delete="attempt(() => request('deleteLabel', { id: label.id }))" />
      </td>
    </template>
  </PagedTable>
</template>

<style scoped>
.correct {
  color: var(--accent);
}
</style>
