<script setup lang="ts">
import { computed } from 'vue'
import { questionDoubts, type Shown } from '../inquiry.ts'
import StatusCard from './StatusCard.vue'

const { shown } = defineProps<{ shown: Shown }>()

const standing = computed(() => {
  const { origin, answer, result } = shown
  if (origin === 'model') {
    const look =
      answer.status === 'sure'
        ? ({ tone: 'sure', label: 'Sure' } as const)
        : ({ tone: 'caution', label: 'Unsure' } as const)
    return { ...look, doubts: answer.doubts }
  }
  const tone = result.cautions.length ? 'caution' : 'chosen'
  return { tone, label: origin === 'edit' ? 'Edited' : 'Your pick', doubts: result.cautions } as const
})

/** Changing a filter may not have settled what the model doubted. */
const earlierDoubts = computed(() => (shown.origin === 'model' ? [] : questionDoubts(shown.answer)))
</script>

<template>
  <StatusCard :tone="standing.tone" :label="standing.label" :headline="shown.reading.restatement">
    <ul v-if="standing.doubts.length" class="doubts" aria-label="Doubts">
      <li v-for="doubt in standing.doubts" :key="doubt">{{ doubt }}</li>
    </ul>
    <p v-if="earlierDoubts.length" class="muted">About the first reading: {{ earlierDoubts.join(' ') }}</p>
    <p v-if="shown.rejected" class="muted">Marked incorrect: {{ shown.rejected.restatement }}</p>
    <p v-if="shown.refinedFrom" class="muted">Refined from: {{ shown.refinedFrom.restatement }}</p>
  </StatusCard>
</template>

<style scoped>
.doubts {
  padding-left: 16px;
  color: var(--caution);
  list-style: disc;
}
</style>
