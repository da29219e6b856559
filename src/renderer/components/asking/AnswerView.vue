<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui'
import { computed, defineAsyncComponent } from 'vue'
import { contrast } from '../../../core/answering/answer.ts'
import { same } from '../../../core/query/resolve.ts'
import {
  cancelRun,
  isEdited,
  isOpenToDoubt,
  queryOf,
  restatementOf,
  runAgain,
  standing,
  type Shown,
} from '../../answer-state.ts'
import { pickReading } from '../../choices.ts'
import { sessionCount } from '../../editing.ts'
import AnswerSummary from './AnswerSummary.vue'
import AnswerActions from './AnswerActions.vue'
import QueryEditor from '../editing/QueryEditor.vue'
import ResultPanel from '../results/ResultView.vue'

/** Making all of an answer at once would hold the page up, so its result gets a task of its own. */
const ResultView = defineAsyncComponent(() => scheduler.yield().then(() => ResultPanel))

const { shown } = defineProps<{ shown: Shown }>()

/** The query needs no more than a line for each filter, so a wide window favours the result. */
const queryPercent = innerWidth > 1600 ? 41 : 46

const otherReadings = computed(() =>
  shown.exchange.proposal.readings.filter(({ query }) => !same(query, queryOf(shown))).slice(0, 3),
)

/** Names exports. After an edit, the question no longer says what the rows are. */
const title = computed(() => (isEdited(shown) ? restatementOf(shown) : shown.exchange.question))

useEventListener('keydown', (event) => event.key === 'Escape' && cancelRun())
</script>

<template>
  <div class="answer">
    <AnswerSummary :shown />
    <SplitterGroup direction="horizontal" auto-save-id="answer" class="panes">
      <SplitterPanel class="query" :default-size="queryPercent" :min-size="22">
        <QueryEditor :key="sessionCount" class="editor" />
        <section v-if="otherReadings.length && isOpenToDoubt(shown)" class="others">
          <h2>Other readings</h2>
          <ul aria-label="Other readings">
            <li v-for="reading in otherReadings" :key="reading.sql">
              <button class="link clipped" :title="reading.restatement" @click="pickReading(reading)">
                {{ contrast(reading.restatement, restatementOf(shown)) }}
              </button>
            </li>
          </ul>
        </section>
      </SplitterPanel>
      <SplitterResizeHandle class="divider" aria-label="Width of the query" />
      <SplitterPanel class="outcome" :default-size="100 - queryPercent" :min-size="35">
        <div class="result" :class="standing!.tone">
          <p v-if="standing!.tone === 'caution'" class="warning">Check the reading above before you use this result.</p>
          <ResultView
            v-if="shown.outcome.kind === 'rows'"
            class="rows"
            :statement="shown.statement"
            :result="shown.outcome.result"
            :title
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
        <AnswerActions :shown /> </SplitterPanel
    ></SplitterGroup>
  </div>
</template>

<style scoped>
.answer,
.query,
.outcome {
  display: flex;
  flex-direction: column;
  gap: 10px;
}

.answer {
  flex: 1;
  min-height: 0;
  padding-bottom: 7px;
}

.panes {
  flex: 1;
  width: auto !important;
  min-height: 240px;
  margin: -3px -3px 0;
}

/* Room for the focus rings, which a panel would clip. */
.query,
.outcome {
  padding: 3px;
}

.divider {
  width: 8px;
  border-inline: 3px solid var(--page);
  outline: none;
}

.divider:is(:focus-visible, [data-state='hover'], [data-state='drag']) {
  background: var(--accent);
}

.editor {
  flex: 0 1 auto;
  min-height: 0;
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
  flex: 1;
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
