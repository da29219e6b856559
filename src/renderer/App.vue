<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue'
import { listen, pathOf } from './bridge.ts'
import AnswerView from './components/AnswerView.vue'
import LearnerStatus from './components/LearnerStatus.vue'
import LearningView from './components/LearningView.vue'
import NoticeList from './components/NoticeList.vue'
import PreviewDialog from './components/PreviewDialog.vue'
import QuestionBox from './components/QuestionBox.vue'
import SampleQuestions from './components/SampleQuestions.vue'
import StartPanel from './components/StartPanel.vue'
import StatusCard from './components/StatusCard.vue'
import TableList from './components/TableList.vue'
import { chooseAndImport, importFiles, previewQueue, runImports } from './importing.ts'
import { shown, startRefining, unanswered, waitingFor } from './inquiry.ts'
import { isLearningOpen } from './learning.ts'
import { hasSample, refreshTables, schema } from './tables.ts'

const questionBox = useTemplateRef('questionBox')
const isDragging = ref(false)

const shortcuts: Record<string, () => unknown> = {
  l: goToQuestion,
  r: () => isLearningOpen.value || startRefining(),
}

async function goToQuestion() {
  isLearningOpen.value = false
  await nextTick()
  questionBox.value!.focus()
}

// A sample question can be clicked in either view.
watch(waitingFor, (awaited) => awaited === 'answer' && (isLearningOpen.value = false))

function onDragOver(event: DragEvent) {
  isDragging.value = event.dataTransfer!.types.includes('Files') && !previewQueue.value.length
  if (isDragging.value) event.preventDefault()
}

function onDrop({ dataTransfer }: DragEvent) {
  isDragging.value = false
  importFiles([...dataTransfer!.files].map((file) => pathOf(file)))
}

function onPaste(event: ClipboardEvent) {
  const text = event.clipboardData!.getData('text/plain')
  const target = event.target as Element
  const hasRows = text.trim().includes('\n')
  // The question box has the focus most of the time, and no question has both rows and columns.
  const isTable = target.matches('[aria-label=Question]')
    ? hasRows && text.includes('\t')
    : !target.matches('input, textarea') && (hasRows || text.includes('\t'))
  if (!isTable || previewQueue.value.length) return
  event.preventDefault()
  runImports({ kind: 'paste', text })
}

addEventListener('paste', onPaste)
listen('openChosen', chooseAndImport)
listen('pasteChosen', (text) => runImports({ kind: 'paste', text }))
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
      <header>
        <nav aria-label="Views">
          <button :aria-current="!isLearningOpen" @click="goToQuestion">Questions</button>
          <button :aria-current="isLearningOpen" @click="isLearningOpen = true">Learning</button>
        </nav>
        <LearnerStatus />
      </header>
      <QuestionBox v-if="!isLearningOpen" ref="questionBox" />
      <NoticeList />
      <LearningView v-if="isLearningOpen" />
      <AnswerView
        v-else-if="shown"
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
    <PreviewDialog
      v-if="previewQueue[0]"
      :key="previewQueue[0]"
      :table="previewQueue[0]"
      @close="previewQueue = previewQueue.slice(1)"
    />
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
  padding: 6px 18px 0;
  overflow-y: auto;
}

header {
  display: flex;
  justify-content: space-between;
  gap: 24px;
  border-bottom: 1px solid var(--line);
}

nav {
  display: flex;
  gap: 18px;
}

nav button {
  height: 32px;
  margin-bottom: -1px;
  padding: 0 2px;
  border-width: 0 0 2px;
  border-color: transparent;
  border-radius: 0;
  background: none;
  color: var(--muted);
}

nav [aria-current='true'] {
  border-color: var(--accent);
  color: var(--text);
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
