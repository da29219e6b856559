<script setup lang="ts">
import { computed, nextTick } from 'vue'
import { countRows } from '../../core/answering/display.ts'
import {
  applyDrafts,
  drafts,
  markCorrect,
  markIncorrect,
  outOfDate,
  pickReading,
  startRefining,
  waitingFor,
  type Shown,
} from '../inquiry.ts'
import AnswerSummary from './AnswerSummary.vue'
import FilterList from './FilterList.vue'
import ResultGrid from './ResultGrid.vue'

const { shown } = defineProps<{ shown: Shown }>()

const otherReadings = computed(() =>
  [shown.answer.reading, ...shown.answer.alternatives].filter(({ sql }) => sql !== shown.reading.sql).slice(0, 3),
)

const rowSummary = computed(() => {
  const { rows, rowCount } = shown.result
  const cut = rows.length < rowCount ? `, of which the first ${rows.length.toLocaleString('en-US')} are shown` : ''
  return countRows(rowCount) + cut
})

const markNote = computed(() => {
  if (shown.markedCorrect === undefined || outOfDate.value) {
    return shown.rejected && shown.origin === 'model' ? 'Is this next reading right?' : 'Is this right?'
  }
  return shown.markedCorrect ? 'Saved.' : 'Saved. No other reading is left: change a filter or reword.'
})

async function mark(correct: boolean, { detail: clickCount, target }: MouseEvent) {
  // The second click of a double click would mark the next reading, unseen.
  if (clickCount > 1) return
  await (correct ? markCorrect() : markIncorrect())
  await nextTick()
  // The answer was inert while it waited, which dropped the focus.
  if (document.activeElement === document.body) (target as HTMLElement).focus()
}
</script>

<template>
  <div class="answer">
    <AnswerSummary :shown :class="{ stale: outOfDate }" />
    <div class="query">
      <h2>Filters</h2>
      <FilterList v-model="drafts" :editor="shown.editor" @change="applyDrafts" @enter="waitingFor || applyDrafts()" />
      <h2>SQL</h2>
      <pre :class="{ stale: outOfDate }" tabindex="0" role="region" aria-label="SQL">{{ shown.reading.sql }}</pre>
      <template v-if="otherReadings.length">
        <h2>Other readings</h2>
        <ul aria-label="Other readings">
          <li v-for="reading in otherReadings" :key="reading.sql">
            <button class="link" :title="reading.sql" @click="pickReading(reading)">{{ reading.restatement }}</button>
          </li>
        </ul>
      </template>
    </div>
    <section class="result" aria-label="Result">
      <p v-if="outOfDate" class="withheld" role="status">{{ outOfDate }}</p>
      <ResultGrid v-else :key="shown.reading.sql" :result="shown.result" :displays="shown.displays" />
    </section>
    <footer>
      <span class="count muted">{{ outOfDate ? '' : rowSummary }}</span>
      <span class="muted" aria-live="polite">{{ markNote }}</span>
      <button
        v-for="correct in [true, false]"
        :key="String(correct)"
        :disabled="Boolean(outOfDate)"
        :aria-pressed="!outOfDate && shown.markedCorrect === correct"
        @click="mark(correct, $event)"
        @keydown.enter="$event.repeat && $event.preventDefault()"
      >
        {{ correct ? 'Correct' : 'Incorrect' }}
      </button>
      <button
        class="refine"
        :disabled="Boolean(outOfDate)"
        title="Change this query with a follow-up"
        @click="startRefining"
      >
        Refine…
      </button>
    </footer>
  </div>
</template>

<style scoped>
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
}

.query {
  display: grid;
  grid-template-columns: 76px minmax(0, 1fr);
  gap: 8px;
}

h2 {
  padding-top: 5px;
}

ul {
  padding-top: 2px;
}

pre {
  max-height: 128px;
  padding: 5px 10px;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--panel);
  font:
    12px/1.5 ui-monospace,
    Consolas,
    monospace;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.stale {
  opacity: 0.4;
  transition: opacity 0.1s 0.1s;
}

.result {
  position: relative;
  flex: 1 0 170px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.withheld {
  padding: 12px;
  font-size: 14px;
  overflow-wrap: anywhere;
}

footer {
  position: sticky;
  bottom: 0;
  margin-top: -12px;
  padding: 10px 0;
  background: var(--page);
  display: flex;
  align-items: center;
  gap: 8px;
}

.count {
  flex: 1;
}

.refine {
  margin-left: 12px;
}
</style>
