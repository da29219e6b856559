<script setup lang="ts">
import { ask } from '../inquiry.ts'
import { chooseAndImport, hasSample, importQueue, importSample, sampleQuestions } from '../tables.ts'

defineProps<{ isEmpty: boolean }>()

async function askOfSample(question: string) {
  if (!hasSample.value) await importSample()
  await ask(question)
}
</script>

<template>
  <section class="start">
    <template v-if="isEmpty">
      <h1>Ask a spreadsheet a question</h1>
      <p class="muted">Drop a CSV or Excel file on this window. Your data stays on this computer.</p>
      <div class="actions">
        <button class="primary" @click="chooseAndImport">Import a file…</button>
        <button :disabled="importQueue.length > 0" @click="importSample">Open the sample</button>
      </div>
    </template>
    <template v-else>
      <h1>What would you like to know?</h1>
      <p class="muted">Ask for totals, averages, counts, rankings or rows, by any column and for any period.</p>
    </template>
    <template v-if="isEmpty || hasSample">
      <h2>Try it on the sample sales workbook</h2>
      <ul aria-label="Sample questions" :inert="importQueue.length > 0">
        <li v-for="question in sampleQuestions" :key="question">
          <button class="link" @click="askOfSample(question)">{{ question }}</button>
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.start {
  display: grid;
  gap: 8px;
  width: 520px;
  max-width: 100%;
  margin: 14vh auto 0;
}

h1 {
  font-size: 20px;
  font-weight: 600;
}

h2 {
  margin-top: 24px;
}

.actions {
  display: flex;
  gap: 8px;
  margin-top: 8px;
}

.actions button {
  height: 32px;
  padding: 0 14px;
}

li {
  padding: 2px 0;
}
</style>
