<script setup lang="ts">
import { computed, ref } from 'vue'
import { request } from '../bridge.ts'
import { labels, learnerState, versions, vocabulary } from '../learning.ts'
import LabelList from './LabelList.vue'
import RunList from './RunList.vue'
import TermList from './TermList.vue'

const chosen = ref('Labels')
const lists = computed(() => ({ Labels: labels.value, Vocabulary: vocabulary.value, Runs: versions.value }))
</script>

<template>
  <div class="bar">
    <button
      v-for="(items, name) in lists"
      :key="name"
      :aria-label="name"
      :aria-pressed="chosen === name"
      @click="chosen = name"
    >
      {{ name }} <small>{{ items?.length.toLocaleString('en-US') }}</small>
    </button>
    <button
      class="learn"
      title="Train the model on your labels. This also starts by itself once a few new labels have gathered."
      :disabled="learnerState.kind === 'running' || !labels?.length"
      @click="request('startLearner', {})"
    >
      Learn now
    </button>
  </div>
  <LabelList v-if="chosen === 'Labels' && labels" :labels />
  <TermList v-else-if="chosen === 'Vocabulary' && vocabulary" :vocabulary />
  <RunList v-else-if="chosen === 'Runs' && versions" :versions />
</template>

<style scoped>
.bar {
  display: flex;
  gap: 6px;
}

small {
  margin-left: 2px;
  opacity: 0.75;
}

.learn {
  margin-left: auto;
}
</style>
