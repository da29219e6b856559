<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { contrast } from '../../core/answering/answer.ts'
import { same } from '../../core/query/resolve.ts'
import { cancelRun, queryOf, restatementOf, runAgain, standing, type Shown } from '../answer-state.ts'
import { edit, pickReading } from '../choices.ts'
import AnswerSummary from './AnswerSummary.vue'
import AnswerActions from './asking/AnswerActions.vue'
import QueryEditor from './QueryEditor.vue'
import ResultView from './ResultView.vue'

const { shown } = defineProps<{ shown: Shown }>()

const otherReadings = computed(() =>
  shown.exchange.proposal.readings.filter(({ query }) => !same(query, queryOf(shown))).slice(0, 3),
)

// The editor starts afresh only for another query, but asking the same again must drop its edits too.
const restarts = ref(0)
watch(
  () => shown.start,
  (now, before) => same(now, before) && restarts.value++,
)

useEventListener('keydown', (event) => event.key === 'Escape' && cancelRun())
</script>

<template>
  <div class="answer">
    <AnswerSummary :shown class="summary" />
    <div class="query">
      <QueryEditor :key="restarts" class="editor" :query="shown.start" @edit="edit" />
      <section v-if="otherReadings.length" class="others">
        <h2>Other readings</h2>
        <ul aria-label="Other readings">
          <li v-for="reading in otherReadings" :key="reading.sql">
            <button class="link clipped" :title="reading.restatement" @click="pickReading(reading)">
              {{ contrast(reading.restatement, restatementOf(shown)) }}
            </button>
          </li>
        </ul>
      </section>
    </div>
    <div class="result" :class="standing!.tone">
      <p v-if="standing!.tone === 'caution'" class="warning">Check the reading above before you use this result.</p>
      <ResultView
        v-if="shown.outcome.kind === 'rows'"
        class="rows"
        :statement="shown.statement"
        :result="shown.outcome.result"
        :title="shown.exchange.question"
      />
      <section v-else class="withheld" aria-label="Result">
        <p v-if="'reason' in shown.outcome" role="status">{{ shown.outcome.reason }}</p>
        <template v-else-if="shown.outcome.kind === 'running'">
          <p role="status">Running…</p>
          <button title="Stop this query (Esc)" @click="cancelRun">Cancel</button>
        </template>
        <template v-else>
          <p role="status">The query was cancelled.</p>
          <button @click="runAgain">Run again</button>
        </template>
      </section>
    </div>
    <AnswerActions :shown class="actions" />
  </div>
</template>

<style scoped>
.answer {
  display: grid;
  flex: 1;
  grid-template: auto minmax(200px, 1fr) auto / clamp(360px, 48%, 700px) minmax(0, 1fr);
  gap: 10px 14px;
  min-height: 0;
  padding-bottom: 10px;
}

.summary {
  grid-column: 1 / -1;
}

.query {
  display: flex;
  grid-row: span 2;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
}

.editor {
  flex: 0 1 auto;
  min-height: 0;
}

/* The lists and the SQL each scroll by themselves, so that neither pushes the other out of sight. */
.editor > :deep(div) {
  overflow-y: auto;
  scrollbar-width: thin;
}

.editor > :deep([aria-label='SQL']) {
  max-height: max(110px, 50vh - 240px);
}

.others h2 {
  margin-bottom: 2px;
}

.others button {
  display: block;
  max-width: 100%;
}

.result {
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.result.caution {
  border: 1px dashed var(--caution);
}

.result.provisional {
  border: 1px dashed var(--control-line);
}

.result > .rows {
  flex: 1;
  min-height: 0;
  border: 0;
  border-radius: 0;
}

.warning {
  order: 1;
  padding: 4px 10px;
  background: var(--caution-wash);
  color: var(--caution);
}

.withheld {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: 10px;
  padding: 24px;
  font-size: 14px;
  overflow-wrap: anywhere;
}
</style>
