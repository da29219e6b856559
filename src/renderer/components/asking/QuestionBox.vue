<script setup lang="ts">
import { computed, nextTick, onMounted, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { survivingMarks } from '../../../core/answering/answer.ts'
import type { WordMark } from '../../../core/answering/proposal.ts'
import { complete, type Completion } from '../../../core/query/completion.ts'
import { shown, unanswered, waitingFor } from '../../answer-state.ts'
import { onCommand } from '../../commands.ts'
import { completions, dismissCompletions, suggest } from '../../completing.ts'
import { questionText, refining, stopRefining, submit, type } from '../../inquiry.ts'
import { schema } from '../../tables.ts'
import CompletionList from './CompletionList.vue'
import MarkedText from './MarkedText.vue'
import MeaningPanel from './MeaningPanel.vue'
import WordNote from './WordNote.vue'

const input = useTemplateRef('input')
const overlay = useTemplateRef('overlay')
const [listId, noteId] = [useId(), useId()]
const scrollLeft = shallowRef(0)
/** The completion that the arrow keys have reached. Until they reach one, Enter asks. */
const activeIndex = shallowRef<number>()
/** Where the pointer or the caret last came to rest on a marked word. */
const notedOffset = shallowRef<number>()
const teaching = shallowRef<string>()

const marks = computed(() => {
  const read = shown.value ? { ...shown.value.exchange, ...shown.value.exchange.proposal } : unanswered.value
  return read ? survivingMarks(read.words, read.text, questionText.value) : []
})
const noted = computed(() => markAt(notedOffset.value) ?? marks.value.find(({ kind }) => kind !== 'matched'))

function markAt(offset?: number): WordMark | undefined {
  return offset === undefined ? undefined : marks.value.findLast(({ start, end }) => start <= offset && offset <= end)
}

function textOf({ start, end }: Pick<WordMark, 'start' | 'end'>): string {
  return questionText.value.slice(start, end)
}

function focus() {
  input.value!.focus()
  input.value!.select()
}

function onInput() {
  const { value, selectionEnd } = input.value!
  type(value, selectionEnd!)
  suggest(value, selectionEnd!)
}

function accept(completion: Completion) {
  const box = input.value!
  const { text, caret } = complete(box.value, box.selectionEnd!, completion)
  dismissCompletions()
  box.value = text
  box.setSelectionRange(caret, caret)
  type(text, caret)
}

function onSubmit() {
  dismissCompletions()
  submit()
}

/** Opens the form for the selected words or, with none or all of them selected, for the noted one. */
function teach() {
  const selected = textOf({ start: input.value!.selectionStart!, end: input.value!.selectionEnd! }).trim()
  const isPart = selected && selected !== questionText.value.trim()
  const mark = noted.value ?? markAt(input.value!.selectionEnd!)
  if (schema.value?.length) teaching.value = isPart ? selected : mark && textOf(mark)
}

function stopTeaching() {
  teaching.value = undefined
  input.value!.focus()
}

function onKeydown(event: KeyboardEvent) {
  const { key, altKey, shiftKey, isComposing } = event
  if (isComposing) return
  const [{ length }, active] = [completions.value, activeIndex.value]
  if (key === 'Enter' && altKey) teach()
  else if (length && key === 'ArrowDown') activeIndex.value = ((active ?? -1) + 1) % length
  else if (length && key === 'ArrowUp') activeIndex.value = ((active ?? 0) + length - 1) % length
  else if (length && key === 'Tab' && !shiftKey) accept(completions.value[active ?? 0]!)
  else if (key === 'Enter' && active !== undefined) accept(completions.value[active]!)
  else if (key !== 'Escape') return
  else if (teaching.value) stopTeaching()
  else if (shown.value?.outcome.kind === 'running') return dismissCompletions()
  else if (length) dismissCompletions()
  else stopRefining()
  event.preventDefault()
}

function onCaretMoved() {
  dismissCompletions()
  notedOffset.value = input.value!.selectionEnd!
}

function onPointerMove({ clientX }: PointerEvent) {
  notedOffset.value = overlay.value!.markAt(clientX)?.start ?? notedOffset.value
}

async function onClick({ clientX }: MouseEvent) {
  onCaretMoved()
  const mark = overlay.value!.markAt(clientX)
  const isSelecting = input.value!.selectionStart !== input.value!.selectionEnd
  teaching.value = mark && mark.kind !== 'matched' && !isSelecting ? textOf(mark) : undefined
  // The click may have been meant to mend a typing slip, so the keyboard stays in the box.
  await nextTick()
  input.value!.focus()
}

onMounted(focus)
onCommand('question', focus)
watch(completions, () => (activeIndex.value = undefined), { flush: 'sync' })
watch(questionText, () => (teaching.value = notedOffset.value = activeIndex.value = undefined))
watch(refining, (now, before) => now && !before && !questionText.value && focus())
</script>

<template>
  <div class="asking">
    <div v-if="refining" class="inherited" role="note" aria-label="Refining">
      <p><strong>Refining</strong> {{ refining.restatement }}</p>
      <button class="link" @click="stopRefining().then(focus)">Stop refining</button>
    </div>
    <form role="search" aria-label="Ask" :aria-busy="Boolean(waitingFor)" @submit.prevent="onSubmit">
      <div class="box">
        <input
          ref="input"
          :value="questionText"
          role="combobox"
          aria-label="Question"
          aria-autocomplete="list"
          autocomplete="off"
          spellcheck="false"
          :aria-expanded="completions.length > 0"
          :aria-controls="listId"
          :aria-activedescendant="activeIndex === undefined ? undefined : `${listId}-${activeIndex}`"
          :aria-describedby="noteId"
          :placeholder="
            refining
              ? 'Say what to change, such as “only 2023” or “by region instead”'
              : 'Ask a question about your tables'
          "
          @input="onInput"
          @keydown="onKeydown"
          @keyup="/^(Arrow(Left|Right)|Home|End)$/.test($event.key) && onCaretMoved()"
          @click="onClick"
          @pointermove="onPointerMove"
          @scroll="scrollLeft = input!.scrollLeft"
          @blur="dismissCompletions"
        />
        <MarkedText ref="overlay" :text="questionText" :marks :noted="markAt(notedOffset)" :scroll-left />
      </div>
      <button class="primary">{{ refining ? 'Apply' : 'Ask' }}</button>
    </form>
    <div class="strip">
      <CompletionList :id="listId" :completions :active-index @accept="accept" />
      <WordNote
        v-show="!completions.length"
        :id="noteId"
        :mark="noted"
        :phrase="noted && textOf(noted)"
        :has-marks="marks.length > 0"
        @teach="teach"
      />
    </div>
    <MeaningPanel v-if="teaching" :key="teaching" :phrase="teaching" @close="stopTeaching" />
  </div>
</template>

<style scoped>
.asking {
  position: relative;
  flex: none;
  margin-bottom: -6px;
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 72px;
  gap: 8px;
}

.box {
  position: relative;
  font-size: 15px;
}

input {
  width: 100%;
  padding: 0 12px;
}

input,
.primary {
  height: 36px;
}

.strip {
  height: 24px;
  margin-top: 4px;
}

.inherited {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 16px;
  margin-bottom: 6px;
  padding: 3px 10px;
  border-left: 3px solid var(--accent);
  background: var(--panel);
  overflow-wrap: anywhere;
}

strong {
  margin-right: 4px;
  color: var(--accent);
}
</style>
