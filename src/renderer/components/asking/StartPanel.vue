<script setup lang="ts">
import { chooseAndImport, importQueue, importSample } from '../../importing.ts'
import { hasSample } from '../../tables.ts'
import StarterQuestions from './StarterQuestions.vue'
import SampleQuestions from './SampleQuestions.vue'

defineProps<{ isEmpty: boolean; isRetry: boolean }>()
</script>

<template>
  <section class="start" :class="{ retry: isRetry }">
    <template v-if="isEmpty">
      <h1>Ask a spreadsheet a question</h1>
      <p class="muted">Drop a CSV or Excel file on this window, or paste cells.</p>
      <div class="actions">
        <button class="primary" @click="chooseAndImport">Import a file…</button>
        <button :disabled="importQueue.length > 0" @click="importSample">Open a sample sales workbook</button>
      </div>
    </template>
    <template v-else>
      <template v-if="!isRetry">
        <h1>What would you like to know?</h1>
        <p class="muted">Ask for totals, averages, counts, rankings or rows, by any column and for any period.</p>
      </template>
      <StarterQuestions />
    </template>
    <SampleQuestions v-if="isEmpty || (hasSample && !isRetry)" />
  </section>
</template>

<style scoped>
.start {
  display: grid;
  gap: 8px;
  width: 560px;
  max-width: 100%;
  margin: 6vh auto 0;
  padding-bottom: 16px;
}

.retry {
  margin-top: 0;
}

h1 {
  font-size: 20px;
  font-weight: 600;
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
</style>
