<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Entry } from '../../../core/learning/vocabulary.ts'
import { hiddenColumnIn } from '../../../core/query/hidden.ts'
import { exampleOf } from '../../../core/query/term.ts'
import { checkTerm, describeMeaning } from '../../../core/query/term-editing.ts'
import { request } from '../../bridge.ts'
import { countLabels } from '../../learning.ts'
import { matcher } from '../../searching.ts'
import { attempt } from '../../notices.ts'
import { dataVersion, schema } from '../../tables.ts'
import PagedTable from '../PagedTable.vue'
import RowActions from './RowActions.vue'
import TermForm from './TermForm.vue'

const { vocabulary } = defineProps<{ vocabulary: readonly Entry[] }>()

const search = ref('')
const editing = shallowRef<{ term?: Entry; dataVersion: number }>()
/** The tables can change a moment before the terms are listed again. */
const usable = computed(() => vocabulary.filter((term) => !checkTerm(term, schema.value!)))
const listed = computed(() =>
  usable.value.filter(({ phrase }) => matcher(search.value)(phrase)).sort((a, b) => a.phrase.localeCompare(b.phrase)),
)

const keyOf = ({ table, phrase }: Entry) => `${table}/${phrase}`

function originText({ origin, labelIds }: Entry): string {
  const marked = `Learned from ${countLabels(labelIds.length)}`
  return { defined: 'Defined by you', marked, edit: 'An edit, not yet marked' }[origin]
}

function remove({ phrase, table }: Entry) {
  attempt(() => request('deleteTerm', { phrase, table }))
}
</script>

<template>
  <PagedTable
    name="Vocabulary"
    :items="listed"
    :key-of
    :columns="{ Phrase: '20%', 'Stands for': 'auto', Sheet: '15%', Origin: '170px' }"
    :empty="
      vocabulary.length ? 'No phrase has those words.' : 'No terms yet. Add one, or correct an answer that uses one.'
    "
  >
    <template #tools>
      <p class="muted">Your own words for things in a sheet. They apply from the next question.</p>
      <input v-model="search" type="search" aria-label="Search terms" placeholder="Search" />
      <button :disabled="!schema?.length" @click="editing = { dataVersion }">Add term…</button>
    </template>
    <template #form>
      <TermForm
        v-if="editing?.dataVersion === dataVersion"
        :key="editing.term && keyOf(editing.term)"
        :term="editing.term"
        @close="editing = undefined"
      />
    </template>
    <template #default="{ item: term }">
      <td>{{ term.phrase }}</td>
      <td>
        {{ describeMeaning(term, schema!) }}
        <p v-if="hiddenColumnIn(exampleOf(term), schema!)" class="caution-text">
          Set aside while its column is hidden.
        </p>
      </td>
      <td>{{ term.table }}</td>
      <td class="muted">{{ originText(term) }}</td>
      <td><RowActions @edit="editing = { term, dataVersion }" @delete="remove(term)" /></td>
    </template>
  </PagedTable>
</template>
