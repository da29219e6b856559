<script setup lang="ts">
import { ref } from 'vue'
import { listen, pathOf } from './bridge.ts'
import { onCommand } from './commands.ts'
import DataView from './components/data/DataView.vue'
import ShortcutsDialog from './components/desktop/ShortcutsDialog.vue'
import StatusBar from './components/desktop/StatusBar.vue'
import WorkspaceProblem from './components/desktop/WorkspaceProblem.vue'
import HistoryView from './components/history/HistoryView.vue'
import QuestionsView from './components/asking/QuestionsView.vue'
import LearningView from './components/learning/LearningView.vue'
import NoticeList from './components/desktop/NoticeList.vue'
import PreviewDialog from './components/importing/PreviewDialog.vue'
import TableList from './components/data/TableList.vue'
import { chooseAndImport, importFiles, importOpenedFiles, previewQueue, runImports } from './importing.ts'
import { focusNextPane } from './panes.ts'
import { notices } from './notices.ts'
import { refreshTables, schema } from './tables.ts'
import { view, views, type View } from './views.ts'

const isDragging = ref(false)
const showsShortcuts = ref(false)
const isUnopened = ref(false)

/** Files that were handed to the app wait until the workspace has opened. */
async function readWorkspace() {
  if (isUnopened.value) notices.value = []
  await refreshTables()
  isUnopened.value = !schema.value
  if (schema.value) await importOpenedFiles()
}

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
onCommand('open', chooseAndImport)
onCommand('shortcuts', () => (showsShortcuts.value = true))
onCommand('nextPane', focusNextPane)
for (const name of Object.keys(views) as View[]) onCommand(`${name}View`, () => (view.value = name))
listen('pasteChosen', (text) => runImports({ kind: 'paste', text }))
listen('filesOpened', readWorkspace)
// The command line may have changed the workspace in the meantime.
addEventListener('focus', readWorkspace)
readWorkspace()
</script>

<template>
  <WorkspaceProblem v-if="isUnopened" @retry="readWorkspace" />
  <div v-else class="app" @dragenter="onDragOver" @dragover="onDragOver">
    <TableList />
    <main>
      <nav aria-label="Views">
        <button v-for="(title, name) in views" :key="name" :aria-current="view === name" @click="view = name">
          {{ title }}
        </button>
      </nav>
      <NoticeList />
      <QuestionsView v-if="view === 'questions'" />
      <DataView v-else-if="view === 'data'" />
      <HistoryView v-else-if="view === 'history'" />
      <LearningView v-else />
    </main>
    <StatusBar @shortcuts="showsShortcuts = true" />
    <PreviewDialog
      v-if="previewQueue[0]"
      :key="previewQueue[0]"
      :table="previewQueue[0]"
      @close="previewQueue = previewQueue.slice(1)"
    />
    <div v-if="isDragging" class="drop" @dragleave="isDragging = false" @drop.prevent="onDrop">Drop to import</div>
  </div>
  <ShortcutsDialog v-if="showsShortcuts" @close="showsShortcuts = false" />
</template>

<style scoped>
.app {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 250px minmax(0, 1fr);
  height: 100vh;
}

.app > main {
  display: flex;
  flex-direction: column;
  gap: 12px;
  padding: 0 18px;
  overflow-y: auto;
  scroll-padding-block: 44px;
}

nav {
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  gap: 18px;
  padding-top: 6px;
  background: var(--page);
  border-bottom: 1px solid var(--line);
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
