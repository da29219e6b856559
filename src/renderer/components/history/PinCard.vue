<script setup lang="ts">
import { computed } from 'vue'
import { countRows, displayColumns } from '../../../core/answering/display.ts'
import type { Remembered } from '../../../core/learning/remembering.ts'
import { forget } from '../../history.ts'
import { useLoading } from '../../loading.ts'
import { run } from '../../results.ts'
import { schema } from '../../tables.ts'
import StatusBadge from './StatusBadge.vue'

const mostRows = 5
const mostColumns = 3

const { pin } = defineProps<{ pin: Remembered }>()
const emit = defineEmits<{ open: [] }>()

const answer = useLoading([() => JSON.stringify([pin.query, pin.problem]), schema], async (signal) => {
  if (pin.problem) throw new Error(pin.problem)
  const { query } = pin
  const { columns, rows, rowCount, cautions } = await run({ query }, signal)
  const first = rows.slice(0, mostRows)
  const displays = displayColumns(query, schema.value!, rows)
  const shown = displays.slice(0, mostColumns)
  const left = [
    rowCount > first.length && countRows(rowCount),
    columns.length > shown.length && `${columns.length} columns`,
  ].filter(Boolean)
  return {
    columns,
    rows: first,
    displays: shown,
    cautions,
    whole: left.join(' and '),
    isSingle: rowCount * columns.length === 1,
  }
})

/** After an edit, the question no longer says what the answer is. */
const isEdited = computed(() => pin.status === 'edited')
const doubts = computed(() => [...pin.doubts, ...(answer.value.value?.cautions ?? [])])
const status = computed(() => (answer.value.failure ? 'none' : doubts.value.length ? 'unsure' : pin.status))
</script>

<template>
  <article :class="status" :aria-label="pin.question">
    <header>
      <h3 :class="{ restated: isEdited }">
        <template v-if="pin.problem">{{ pin.question }}</template>
        <button v-else class="link" @click="emit('open')">{{ isEdited ? pin.restatement : pin.question }}</button>
      </h3>
      <StatusBadge :status />
      <button class="quiet" aria-label="Unpin" title="Unpin" @click="forget('pins', pin.id)">×</button>
    </header>
    <p v-if="answer.failure" class="caution-text">{{ answer.failure }}</p>
    <p v-else-if="!answer.value" class="muted">Running…</p>
    <output v-else-if="answer.value.isSingle">{{
      answer.value.displays[0]!.format(answer.value.rows[0]![0]!) || '(blank)'
    }}</output>
    <table v-else-if="answer.value.rows.length">
      <thead>
        <tr>
          <th v-for="({ numeric }, at) in answer.value.displays" :key="at" class="clipped" :class="{ numeric }">
            {{ answer.value.columns[at] }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, number) in answer.value.rows" :key="number">
          <td
            v-for="(display, at) in answer.value.displays"
            :key="at"
            class="clipped"
            :class="{ numeric: display.numeric }"
          >
            {{ display.format(row[at]!) || '(blank)' }}
          </td>
        </tr>
      </tbody>
    </table>
    <button v-if="answer.value?.whole" class="link" @click="emit('open')">See all {{ answer.value.whole }}</button>
    <p v-for="doubt in doubts" :key="doubt" class="caution-text">{{ doubt }}</p>
    <p class="reading muted">
      {{
        pin.problem
          ? 'It answers again when that is back.'
          : isEdited
            ? `Edited from “${pin.question}”`
            : pin.restatement
      }}
    </p>
  </article>
</template>

<style scoped>
article {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-width: 0;
  padding: 6px 12px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}

article.unsure {
  border-color: var(--caution);
  background: var(--caution-wash);
}

article.none {
  border: 1px dashed var(--muted);
}

header {
  display: flex;
  align-items: start;
  gap: 6px;
  margin: 4px -8px 0 0;
}

header > .quiet {
  height: 20px;
}

h3 {
  flex: 1;
  min-width: 0;
  font-size: 13px;
  font-weight: 600;
}

.restated {
  font-weight: 400;
}

output {
  font-size: 26px;
  font-weight: 600;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td {
  padding: 1px 0 1px 8px;
  text-align: left;
}

:is(th, td):first-child {
  padding-left: 0;
}

th {
  border-bottom: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}

.numeric {
  text-align: right;
}

.reading {
  margin-top: auto;
  font-size: 12px;
}
</style>
