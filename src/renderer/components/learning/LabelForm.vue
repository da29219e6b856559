<script setup lang="ts">
import { ref } from 'vue'
import { toSql } from '../../../core/query/to-sql.ts'
import type { ListedLabel } from '../../../main/requests/learning.ts'
import { request } from '../../bridge.ts'
import { schema } from '../../tables.ts'
import EditForm from './EditForm.vue'

const { label } = defineProps<{ label?: ListedLabel }>()

const question = ref(label?.question ?? '')
// SQL cannot be written for a column that is gone.
const sql = ref(label && !label.setAside ? toSql(label.query, schema.value!) : '')
const correct = ref(label?.correct ?? true)

const save = () =>
  request('saveLabel', { question: question.value, sql: sql.value, correct: correct.value, replaces: label?.id })
</script>

<template>
  <EditForm name="Label" :save>
    <h2>Question</h2>
    <input v-model="question" aria-label="Question" placeholder="As you would ask it" />
    <h2>SQL</h2>
    <textarea v-model="sql" aria-label="SQL" placeholder="SELECT …" />
    <h2>Verdict</h2>
    <select v-model="correct" aria-label="Verdict">
      <option :value="true">Correct</option>
      <option :value="false">Incorrect</option>
    </select>
  </EditForm>
</template>

<style scoped>
textarea {
  height: 88px;
  padding: 5px 8px;
  font:
    12px/1.5 ui-monospace,
    Consolas,
    monospace;
  resize: vertical;
}

select {
  justify-self: start;
}
</style>
