<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed, nextTick, useTemplateRef } from 'vue'
import { countRows } from '../../../core/answering/display.ts'
import type { QueryDraft } from '../../../core/query/drafting/query-draft.ts'
import { findTable } from '../../../core/query/resolve.ts'
import { onCommand } from '../../commands.ts'
import { provideDecimalComma } from '../../decimal-mark.ts'
import { session } from '../../editing.ts'
import { attempt } from '../../notices.ts'
import { schema } from '../../tables.ts'
import ShapeEditor from './ShapeEditor.vue'
import SqlEditor from './SqlEditor.vue'
import FilterList from './FilterList.vue'

const { editor, state, sql, problem, canUndo, canRedo, undo, redo, settle, changeList, typeSql, runSql } =
  session.value!

const copiedMs = 1500
const filterList = useTemplateRef('filterList')
const isCopied = refAutoReset(false, copiedMs)
const draft = computed(() => state.value.draft)
const rowCount = computed(() => findTable(schema.value!, draft.value.table)?.rowCount ?? 0)
const isTyped = computed(() => state.value.typedSql !== undefined)
const isSqlStale = computed(() => Boolean(problem.value) && !isTyped.value && !state.value.written)

provideDecimalComma(() => draft.value.table)

/** True during the event of a keystroke in a box, whose change waits for Enter or for the box to be left. */
let isTyping = false
const noteTyping = (now: boolean) => (isTyping = now)

function update(next: QueryDraft) {
  changeList(next, isTyping)
}

function onChange({ target }: Event) {
  // A date box reports a change at each digit of its year: 0002, 0020, 0202.
  const { type, value } = target as HTMLInputElement
  if (type !== 'date' || !value.startsWith('0')) settle()
}

async function backToList() {
  changeList(draft.value)
  await nextTick()
  filterList.value!.$el.querySelector('input, button').focus()
}

function copySql() {
  if (isSqlStale.value) return
  return attempt(async () => {
    await navigator.clipboard.writeText(sql.value)
    isCopied.value = true
  })
}

onCommand('undo', undo)
onCommand('redo', redo)
onCommand('addFilter', () => filterList.value?.add())
onCommand('copySql', copySql)
</script>

<template>
  <div class="query-editor">
    <header>
      <h2>Filters</h2>
      <span class="note muted clipped">{{
        state.written ? '' : `on the ${countRows(rowCount)} of ${draft.table}`
      }}</span>
      <button class="quiet small" :disabled="!canUndo" @click="undo">Undo</button>
      <button class="quiet small" :disabled="!canRedo" @click="redo">Redo</button>
    </header>
    <div v-if="state.written" class="written">
      <p role="status">Your SQL is taken as written, so the list does not apply. {{ state.written.reason }}</p>
      <button @click="backToList">Back to the list</button>
    </div>
    <div
      v-else
      class="lists"
      @input.capture="noteTyping(true)"
      @input="noteTyping(false)"
      @change="onChange"
      @keydown.enter="isTyped || settle()"
      @focusout="isTyped || settle()"
    >
      <FilterList
        ref="filterList"
        :editor="editor.filters"
        :model-value="draft.where"
        @update:model-value="update({ ...draft, where: $event })"
      />
      <header class="ruled"><h2>Show</h2></header>
      <ShapeEditor :editor :draft @update="update" />
    </div>
    <header class="ruled">
      <h2>SQL</h2>
      <span class="note muted clipped" role="status">{{
        isSqlStale ? 'out of date until the list is finished' : isCopied ? 'copied' : ''
      }}</span>
      <button
        v-if="isTyped || state.written"
        class="run"
        :class="{ primary: isTyped }"
        title="Ctrl+Enter"
        @click="runSql"
      >
        Run
      </button>
      <button class="quiet small" aria-label="Copy SQL" :disabled="isSqlStale" @click="copySql">Copy</button>
    </header>
    <SqlEditor
      class="sql"
      :class="{ outdated: isSqlStale }"
      :text="sql"
      :schema="schema!"
      :table="draft.table"
      @type="typeSql"
      @run="runSql"
      @undo="undo"
      @redo="redo"
    />
  </div>
</template>

<style scoped>
.query-editor,
.lists {
  display: flex;
  flex-direction: column;
  gap: 4px;
}

.lists {
  /* Room for the focus rings, which scrolling would clip. */
  margin: -3px;
  padding: 3px;
  overflow-y: auto;
  scrollbar-width: thin;
}

/* When there is no room for both, the SQL gives way first. Each scrolls, so neither pushes the other out of sight. */
.sql {
  display: flex;
  flex: 0 1000 auto;
  flex-direction: column;
  min-height: 84px;
}

header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  min-height: 24px;
}

.ruled {
  margin-top: 4px;
  padding-top: 4px;
  border-top: 1px solid var(--line);
}

.note {
  flex: 1;
  font-size: 11px;
}

.run {
  height: 24px;
}

.written {
  display: grid;
  justify-items: start;
  gap: 8px;
  padding: 10px;
  border-radius: var(--radius);
  background: var(--panel);
}

.outdated {
  filter: grayscale(1);
}
</style>
