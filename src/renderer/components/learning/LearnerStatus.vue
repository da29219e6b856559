<script setup lang="ts">
import { computed } from 'vue'
import { request } from '../../bridge.ts'
import { learnerState } from '../../learning.ts'

const text = computed(() => {
  const state = learnerState.value
  if (state.kind === 'failed') return `Learning stopped. ${state.reason} Your labels are safe.`
  if (state.kind === 'finished') {
    return state.accepted
      ? 'Learning finished, and was accepted.'
      : 'Learning did worse, so it was not kept. Your labels and terms still apply.'
  }
  return {
    idle: '',
    running: 'Learning from your labels…',
    cancelled: 'Learning was cancelled.',
    nothingToLearn: 'No label has anything to teach yet.',
  }[state.kind]
})
</script>

<template>
  <section class="muted" aria-label="Learner">
    <span class="clipped" :class="{ 'caution-text': learnerState.kind === 'failed' }" :title="text" aria-live="polite">
      {{ text }}
    </span>
    <template v-if="learnerState.kind === 'running'">
      <progress aria-label="Progress" :value="learnerState.progress" />
      <button class="link" @click="request('cancelLearner', {})">Cancel</button>
    </template>
  </section>
</template>

<style scoped>
section {
  display: flex;
  align-items: center;
  gap: 10px;
  min-width: 0;
  font-size: 12px;
}

progress {
  width: 110px;
  height: 4px;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--line);
}

progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
