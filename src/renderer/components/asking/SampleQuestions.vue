<script setup lang="ts">
import { ask } from '../../inquiry.ts'
import { importQueue, importSample } from '../../importing.ts'
import { hasSample, sampleQuestions } from '../../tables.ts'

async function askOfSample(question: string) {
  if (!hasSample.value) await importSample()
  await ask(question)
}
</script>

<template>
  <h2>Try it on the sample</h2>
  <ul aria-label="Sample questions" :inert="importQueue.length > 0">
    <li v-for="question in sampleQuestions" :key="question">
      <button class="link" @click="askOfSample(question)">{{ question }}</button>
    </li>
  </ul>
</template>

<style scoped>
h2 {
  margin: 20px 0 4px;
}

li {
  padding: 2px 0;
}
</style>
