<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Replies } from '../../../main/requests/index.ts'
import { request } from '../../bridge.ts'

const emit = defineEmits<{ close: [] }>()

const anywhere = {
  title: 'Anywhere',
  shortcuts: [
    { label: 'Next control', keys: 'Tab' },
    { label: 'Previous control', keys: 'Shift+Tab' },
    { label: 'Close a list or dialog', keys: 'Esc' },
  ],
}
const dialog = useTemplateRef('dialog')
const groups = shallowRef<Replies['shortcuts']>([])

onMounted(async () => {
  groups.value = [...(await request('shortcuts', {})), anywhere]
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
  width: 660px;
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
  columns: 2;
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
