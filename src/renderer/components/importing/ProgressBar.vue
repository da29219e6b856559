<script setup lang="ts">
import type { Progress } from '../../../main/import-state.ts'

defineProps<{ progress?: Progress }>()

const stageWords = { reading: 'Reading', storing: 'Storing', indexing: 'Indexing', saving: 'Saving' }
</script>

<template>
  <label class="muted">
    <span>{{ stageWords[progress?.stage ?? 'reading'] }}</span>
    <progress :value="progress?.fraction ?? 0" />
  </label>
</template>

<style scoped>
label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  min-width: 0;
  font-size: 11px;
}

span {
  flex: 0 0 48px;
}

progress {
  flex: 1;
  width: 0;
  height: 4px;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--control-line);
}

progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
