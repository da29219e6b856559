<script setup lang="ts">
import { computed, ref } from 'vue'
import { request } from '../../bridge.ts'
import { labels, learnerState, versions, vocabulary } from '../../learning.ts'
import LabelList from './LabelList.vue'
import PartTabs from '../PartTabs.vue'
import RunList from './RunList.vue'
import TermList from './TermList.vue'

const chosen = ref<'Labels' | 'Vocabulary' | 'Runs'>('Labels')
const counts = computed(() => ({
  Labels: labels.value?.length,
  Vocabulary: vocabulary.value?.length,
  Runs: versions.value?.length,
}))
</script>

<template>
  <PartTabs v-model="chosen" :counts>
    <button
      class="learn"
      title="Train the model on your labels. This also starts by itself once a few new labels have gathered."
      :disabled="learnerState.kind === 'running' || !labels?.length"
      @click="request('startLearner', {})"
    >
      Learn now
    </button>
  </PartTabs>
  <LabelList v-if="chosen === 'Labels' && labels" :labels />
  <TermList v-else-if="chosen === 'Vocabulary' && vocabulary" :vocabulary />
  <RunList v-else-if="chosen === 'Runs' && versions" :versions />
</template>

<style scoped>
.learn {
  margin-left: auto;
}
</style>
