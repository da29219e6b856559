<script setup lang="ts">
import { ref } from 'vue'
import { importQueue, previewQueue, runImports } from '../../importing.ts'
import { removeTable, renameTable } from '../../tables.ts'

const { table } = defineProps<{ table: string }>()

const doing = ref<'renaming' | 'removing'>()
const newName = ref(table)
const problem = ref('')
/** The button that gets the focus back after Keep. */
const startedFrom = ref<typeof doing.value>()

function stop() {
  startedFrom.value = doing.value
  doing.value = undefined
  newName.value = table
  problem.value = ''
}

// Not v-model, which would set the text after it has been selected.
function onInput({ target }: Event) {
  newName.value = (target as HTMLInputElement).value
  problem.value = ''
}

async function rename() {
  try {
    if (newName.value !== table) await renameTable(table, newName.value)
    stop()
  } catch (error) {
    problem.value = (error as Error).message
  }
}
</script>

<template>
  <form v-if="doing === 'renaming'" class="actions" @submit.prevent="rename" @keydown.esc="stop">
    <p v-if="problem" class="caution-text" role="alert">{{ problem }}</p>
    <input :value="newName" aria-label="New name" @vue:mounted="$event.el?.select()" @input="onInput" />
    <button class="primary">Rename</button>
    <button type="button" @click="stop">Keep</button>
  </form>
  <div v-else-if="doing === 'removing'" class="actions" @keydown.esc="stop">
    <p class="caution-text">Remove this table from the workspace? No file of yours is touched.</p>
    <button class="danger-text" @click="removeTable(table)">Remove</button>
    <button @vue:mounted="$event.el?.focus()" @click="stop">Keep</button>
  </div>
  <fieldset v-else class="actions" aria-label="Table" :disabled="importQueue.length > 0">
    <button
      :aria-label="`Refresh ${table}`"
      title="Read its file again"
      @click="runImports({ kind: 'refresh', table })"
    >
      Refresh
    </button>
    <button
      :aria-label="`Import settings of ${table}`"
      title="Change the header row, the separator or a column’s type"
      @click="previewQueue = [table]"
    >
      Import settings…
    </button>
    <button
      :aria-label="`Rename ${table}`"
      @vue:mounted="startedFrom === 'renaming' && $event.el?.focus()"
      @click="doing = 'renaming'"
    >
      Rename…
    </button>
    <button
      :aria-label="`Remove ${table}`"
      @vue:mounted="startedFrom === 'removing' && $event.el?.focus()"
      @click="doing = 'removing'"
    >
      Remove…
    </button>
  </fieldset>
</template>

<style scoped>
.actions {
  display: flex;
  align-items: center;
  gap: 6px;
  margin: 0 0 0 auto;
  padding: 0;
  border: 0;
}

p {
  margin-right: 6px;
}
</style>
