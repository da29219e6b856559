<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { pathOf } from './bridge.ts'
import AnswerView from './components/AnswerView.vue'
import NoticeList from './components/NoticeList.vue'
import QuestionBox from './components/QuestionBox.vue'
import SampleQuestions from './components/SampleQuestions.vue'
import StartPanel from './components/StartPanel.vue'
import StatusCard from './components/StatusCard.vue'
import TableList from './components/TableList.vue'
import { shown, startRefining, unanswered, waitingFor } from './inquiry.ts'
import { chooseAndImport, hasSample, importFiles, refreshTables, schema } from './tables.ts'

const questionBox = useTemplateRef('questionBox')
const isDragging = ref(false)

const shortcuts: Record<string, () => unknown> = {
  o: chooseAndImport,
  l: () => questionBox.value?.focus(),
  r: startRefining,
}

function onDragOver(event: DragEvent) {
  isDragging.value = event.dataTransfer!.types.includes('Files')
  if (isDragging.value) event.preventDefault()
}

function onDrop({ dataTransfer }: DragEvent) {
  isDragging.value = false
  importFiles([...dataTransfer!.files].map((file) => pathOf(file)))
}

addEventListener(
  'keydown',
  ({ ctrlKey, metaKey, altKey, key }) => (ctrlKey || metaKey) && !altKey && shortcuts[key]?.(),
)
// The command line may have changed the workspace in the meantime.
addEventListener('focus', refreshTables)
refreshTables()
</script>

<template>
  <div class="app" @dragenter="onDragOver" @dragover="onDragOver">
    <TableList>
      <SampleQuestions v-if="hasSample && (shown || unanswered)" />
    </TableList>
    <main>
      <QuestionBox ref="questionBox" />
      <NoticeList />
      <AnswerView
        v-if="shown"
        :shown
        :class="{ superseded: waitingFor === 'answer' }"
        :inert="waitingFor === 'answer'"
      />
      <StatusCard
        v-else-if="unanswered"
        :tone="unanswered.kind === 'declined' ? 'declined' : 'caution'"
        :label="unanswered.kind === 'declined' ? 'No answer' : 'Not asked'"
        :headline="unanswered.reason"
      />
      <StartPanel v-else-if="schema" :is-empty="!schema.length" />
    </main>
    <div v-if="isDragging" class="drop" @dragleave="isDragging = false" @drop.prevent="onDrop">Drop to import</div>
  </div>
</template>

<style scoped>
.app {
  display: grid;
  grid-template-columns: 250px minmax(0, 1fr);
  height: 100vh;
}

main {
  display: flex;
  flex-direction: column;
  gap: 12px;
  padding: 14px 18px 0;
  overflow-y: auto;
}

.superseded {
  opacity: 0.3;
  transition: opacity 0.1s 0.1s;
}

.drop {
  position: fixed;
  inset: 0;
  z-index: 2;
  display: grid;
  place-items: center;
  outline: 2px dashed var(--accent);
  outline-offset: -12px;
  background: color-mix(in srgb, var(--accent-wash) 92%, transparent);
  color: var(--accent);
  font-size: 20px;
}
</style>
