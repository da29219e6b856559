<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Table } from '../../../core/query/schema.ts'
import { request } from '../../bridge.ts'
import { vocabulary } from '../../learning.ts'
import { attempt } from '../../notices.ts'

const { table, column } = defineProps<{ table: Table; column: string }>()

const phrase = ref('')
const problem = ref('')
const box = useTemplateRef('box')

const synonyms = computed(() =>
  (vocabulary.value ?? []).filter(
    (term) => term.table === table.name && term.meaning.kind === 'column' && term.meaning.column === column,
  ),
)

async function add() {
  try {
    await request('addSynonym', { table: table.name, column, phrase: phrase.value })
    phrase.value = ''
  } catch (error) {
    problem.value = (error as Error).message
  }
}

function remove(phrase: string) {
  box.value!.focus()
  attempt(() => request('deleteTerm', { phrase, table: table.name }))
}
</script>

<template>
  <ul v-if="synonyms.length" aria-label="Synonyms">
    <li v-for="term in synonyms" :key="term.phrase">
      <span class="clipped" :title="term.phrase">{{ term.phrase }}</span>
      <button class="quiet" :aria-label="`Remove synonym ${term.phrase}`" @click="remove(term.phrase)">×</button>
    </li>
  </ul>
  <form @submit.prevent="add">
    <input
      ref="box"
      v-model="phrase"
      aria-label="New synonym"
      placeholder="Another name for it"
      maxlength="100"
      @input="problem = ''"
    />
    <button :disabled="!phrase.trim()">Add</button>
  </form>
  <p v-if="problem" class="caution-text" role="alert">{{ problem }}</p>
</template>

<style scoped>
ul,
form {
  display: flex;
  gap: 6px;
}

ul {
  flex-wrap: wrap;
}

li {
  display: flex;
  align-items: center;
  max-width: 100%;
  padding-left: 8px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--page);
}

input {
  flex: 1;
  min-width: 0;
}
</style>
