<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import { waitingFor } from '../answer-state.ts'
import { questionText, refining, stopRefining, submit, type } from '../inquiry.ts'

const input = useTemplateRef('input')

function focus() {
  input.value!.focus()
  input.value!.select()
}

onMounted(focus)
watch(
  () => Boolean(refining.value),
  (isRefining) => isRefining && focus(),
)
defineExpose({ focus })
</script>

<template>
  <form
    role="search"
    aria-label="Ask"
    :aria-busy="Boolean(waitingFor)"
    @submit.prevent="submit"
    @keydown.esc="stopRefining"
  >
    <input
      ref="input"
      :value="questionText"
      @input="type(input!.value, input!.selectionEnd!)"
      aria-label="Question"
      :placeholder="
        refining ? 'Say what to change, such as “only 2023” or “by region instead”' : 'Ask a question about your tables'
      "
    />
    <button class="primary">{{ refining ? 'Apply' : 'Ask' }}</button>
    <div v-if="refining" class="inherited" role="note" aria-label="Refining">
      <p><strong>Refining</strong> {{ refining.restatement }}</p>
      <button type="button" class="link" @click="stopRefining">Ask a new question instead</button>
    </div>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 72px;
  gap: 8px;
}

input,
.primary {
  height: 34px;
  font-size: 14px;
}

input {
  padding: 0 12px;
}

[aria-busy='true'] .primary {
  opacity: 0.5;
  cursor: progress;
}

.inherited {
  display: flex;
  grid-column: 1 / -1;
  align-items: baseline;
  justify-content: space-between;
  gap: 16px;
  padding: 0 2px;
  overflow-wrap: anywhere;
}

strong {
  margin-right: 4px;
  color: var(--accent);
}
</style>
