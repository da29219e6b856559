<script setup lang="ts">
import { nextTick, onScopeDispose, shallowRef, useTemplateRef, watch } from 'vue'
import type { Figure, Source } from '../../../core/query/statement.ts'
import type { QueryResult } from '../../../core/workspace/run-query.ts'
import { onCommand } from '../../commands.ts'
import { run, type Statement } from '../../results.ts'
import { attempt } from '../../notices.ts'
import OutgoingStatus from './OutgoingStatus.vue'
import ResultPane from './ResultPane.vue'

const { statement, result } = defineProps<{ statement: Statement; result: QueryResult; title: string }>()

const answer = useTemplateRef('answer')
const detail = useTemplateRef('detail')
/** The rows behind a figure. They cover the answer, which keeps its place for the way back. */
const behind = shallowRef<{ source: Source; result: QueryResult; caption: string }>()
const opening = shallowRef<AbortController>()

function close(): void {
  opening.value?.abort()
  behind.value = opening.value = undefined
}

async function open(figure: Figure, caption: string): Promise<void> {
  close()
  const { signal } = (opening.value = new AbortController())
  const source = { behind: figure }
  await attempt(async () => (behind.value = { source, result: await run(source, signal), caption }), signal)
  if (signal.aborted) return
  opening.value = undefined
  await nextTick()
  detail.value?.focus()
}

async function goBack(event: Event): Promise<void> {
  if (!behind.value && !opening.value) return
  event.stopPropagation()
  close()
  await nextTick()
  answer.value!.focus()
}

watch(() => result, close)
onScopeDispose(close)

for (const command of ['copyRows', 'exportRows'] as const) {
  onCommand(command, () => (detail.value ?? answer.value)![command]())
}
</script>

<template>
  <section aria-label="Result" :class="{ opening }" @keydown.esc="goBack">
    <ResultPane ref="answer" :class="{ covered: behind }" :source="statement" :result :title @open="open">
      <span v-if="opening" class="muted">Finding the rows…</span>
    </ResultPane>
    <ResultPane
      v-if="behind"
      ref="detail"
      :source="behind.source"
      :result="behind.result"
      :title="`Rows behind ${behind.caption}`"
    >
      <button title="Back to the answer (Esc)" @click="goBack"><span aria-hidden="true">←</span> Back</button>
      <template #heading
        ><strong class="clipped" :title="behind.caption">Rows behind {{ behind.caption }}</strong></template
      >
    </ResultPane>
    <OutgoingStatus />
  </section>
</template>

<style scoped>
section {
  position: relative;
  flex: 1 0 200px;
  min-width: 0;
  overflow: hidden;
}

.opening {
  cursor: progress;
}

.covered {
  visibility: hidden;
}

strong {
  flex: none;
  padding: 4px 10px;
  border-bottom: 1px solid var(--line);
  background: var(--accent-wash);
  font-weight: 600;
}
</style>
