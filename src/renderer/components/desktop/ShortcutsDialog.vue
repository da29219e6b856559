<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Replies } from '../../../main/requests/index.ts'
import { request } from '../../bridge.ts'

const emit = defineEmits<{ close: [] }>()

const modifier = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl'
/** The keys that no menu shows. */
const controlKeys = {
  'Question box': { 'Take the completion': 'Tab', 'Other completions': '↓ ↑', 'Say what a word means': 'Alt+Enter' },
  'Filters and SQL': { 'List a column’s values': '↓', 'Run the SQL': `${modifier}+Enter` },
  Result: {
    'Sort, or see the rows behind': 'Enter',
    'Copy the selection': `${modifier}+C`,
    'Resize a column': 'Alt+← →',
  },
  Anywhere: { 'Next control': 'Tab', 'Previous control': 'Shift+Tab', 'Close, cancel or go back': 'Esc' },
}
const controlGroups = Object.entries(controlKeys).map(([title, keysByLabel]) => ({
  title,
  shortcuts: Object.entries(keysByLabel).map(([label, keys]) => ({ label, keys })),
}))
const dialog = useTemplateRef('dialog')
const groups = shallowRef<Replies['shortcuts']>([])

onMounted(async () => {
  groups.value = [...(await request('shortcuts', {})), ...controlGroups]
  dialog.value!.showModal()
})
</script>

<template>
  <dialog ref="dialog" aria-labelledby="shortcuts-title" closedby="any" @close="emit('close')">
    <header>
      <h1 id="shortcuts-title">Keyboard shortcuts</h1>
      <button class="quiet" aria-label="Close" @click="dialog!.close()">×</button>
    </header>
    <div class="groups">
      <section v-for="{ title, shortcuts } in groups" :key="title">
        <h2>{{ title }}</h2>
        <ul>
          <li v-for="{ label, keys } in shortcuts" :key="label">
            {{ label }} <kbd>{{ keys }}</kbd>
          </li>
        </ul>
      </section>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 940px;
  padding: 16px 22px 8px;
}

header,
li {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

h1 {
  font-size: 15px;
  font-weight: 600;
}

.groups {
  margin-top: 10px;
  columns: 3;
  column-gap: 40px;
}

section {
  padding-bottom: 14px;
  break-inside: avoid;
}

li {
  height: 25px;
}
</style>
