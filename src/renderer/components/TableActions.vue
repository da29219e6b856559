<script setup lang="ts">
import { ref } from 'vue'
import { importQueue, previewQueue, runImports } from '../importing.ts'
import { renameTable } from '../tables.ts'

const { table } = defineProps<{ table: string }>()

/** Undefined unless the table is being renamed. */
const newName = ref<string>()
const problem = ref('')

function stopRenaming() {
  newName.value = undefined
  problem.value = ''
}

async function rename() {
  try {
    if (newName.value !== table) await renameTable(table, newName.value!)
    stopRenaming()
  } catch (error) {
    problem.value = (error as Error).message
  }
}
</script>

<template>
  <form v-if="newName !== undefined" @submit.prevent="rename" @keydown.esc="stopRenaming">
    <input v-model="newName" aria-label="New name" @vue:mounted="$event.el?.select()" @input="problem = ''" />
    <button class="primary">Rename</button>
    <button type="button" @click="stopRenaming">Keep</button>
    <p v-if="problem" class="caution-text" role="alert">{{ problem }}</p>
  </form>
  <div v-else :inert="importQueue.length > 0">
    <button
      class="link"
      :aria-label="`Preview ${table}`"
      title="See the stored values, and change how they are read"
      @click="previewQueue = [table]"
    >
      Preview
    </button>
    <button
      class="link"
      :aria-label="`Refresh ${table}`"
      title="Read its file again"
      @click="runImports({ kind: 'refresh', table })"
    >
      Refresh
    </button>
    <button class="link" :aria-label="`Rename ${table}`" @click="newName = table">Rename</button>
  </div>
</template>

<style scoped>
div,
form {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  padding: 0 4px 3px 14px;
}

div {
  gap: 12px;
  font-size: 11px;
}

[inert] {
  opacity: 0.45;
}

input {
  width: 100%;
}
</style>
