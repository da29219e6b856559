<script setup lang="ts">
import { EditorState, Prec } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import { computed, onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import type { Schema } from '../../../core/query/schema.ts'
import { sqlEditing, sqlLanguage } from './sql-extensions.ts'

const { text, schema, table } = defineProps<{ text: string; schema: Schema; table: string }>()
/** `undo` and `redo` come when there is no typing left to undo or redo. */
const emit = defineEmits<{ type: [text: string]; run: []; undo: []; redo: [] }>()

const host = useTemplateRef('host')
const language = computed(() => sqlLanguage(schema, table))
let view: EditorView | undefined
/** The text as last given or typed. */
let shownText: string

const binding = (key: string, act: () => void) => ({ key, run: () => (act(), true) })
const wiring = [
  Prec.highest(keymap.of([binding('Mod-Enter', () => emit('run'))])),
  Prec.lowest(
    keymap.of([
      binding('Mod-z', () => emit('undo')),
      ...['Mod-y', 'Mod-Shift-z'].map((key) => binding(key, () => emit('redo'))),
    ]),
  ),
  // Only \n ends a line, so that a \r within a quoted value is kept.
  EditorState.lineSeparator.of('\n'),
  EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) emit('type', (shownText = state.doc.toString()))
  }),
]

function freshState(cursor: number): EditorState {
  shownText = text
  const selection = { anchor: Math.min(cursor, text.length) }
  return EditorState.create({ doc: text, selection, extensions: [sqlEditing, language.value, wiring] })
}

onMounted(async () => {
  // The editor takes as long to make as the rest of an answer, so it gets a task of its own.
  await scheduler.yield()
  if (host.value) view = new EditorView({ parent: host.value, state: freshState(0) })
})
onUnmounted(() => view?.destroy())
watch([() => text, language], ([, next], [, before]) => {
  if (view && (text !== shownText || next !== before)) view.setState(freshState(view.state.selection.main.head))
})
</script>

<template>
  <div ref="host" role="region" aria-label="SQL" />
</template>
