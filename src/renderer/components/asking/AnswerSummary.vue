<script setup lang="ts">
import { computed } from 'vue'
import { isOpenToDoubt, originOf, restatementOf, standing, type Shown } from '../../answer-state.ts'
import { refining } from '../../inquiry.ts'
import StatusCard from './StatusCard.vue'

const { shown } = defineProps<{ shown: Shown }>()

/** Changing a filter may not have settled what the model doubted. */
const earlierDoubts = computed(() => (originOf(shown) === 'question' ? [] : shown.exchange.proposal.doubts))
</script>

<template>
  <StatusCard :tone="standing!.tone" :label="standing!.label" :headline="restatementOf(shown)">
    <ul v-if="standing!.doubts.length" class="doubts" aria-label="Doubts">
      <li v-for="doubt in standing!.doubts" :key="doubt">{{ doubt }}</li>
    </ul>
    <p v-if="standing!.tone === 'provisional'" class="muted">Press Enter when the question is complete.</p>
    <template v-if="isOpenToDoubt(shown)">
      <p v-if="earlierDoubts.length" class="muted">About the first reading: {{ earlierDoubts.join(' ') }}</p>
      <p v-if="shown.exchange.rejected" class="muted">Marked incorrect: {{ shown.exchange.rejected }}</p>
    </template>
    <p v-if="shown.exchange.refinedFrom && !refining" class="muted">
      Refined from: {{ shown.exchange.refinedFrom.restatement }}
    </p>
  </StatusCard>
</template>

<style scoped>
.doubts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  color: var(--caution);
}
</style>
