<script setup lang="ts">
import { computed } from 'vue'
import type { ImportJob } from '../../../main/requests/tables.ts'
import { cancelImports, importProgress, importQueue } from '../../importing.ts'
import ProgressBar from './ProgressBar.vue'

const { job } = defineProps<{ job: ImportJob }>()

const title = computed(() => {
  if (job.kind === 'file') return `Importing ${job.path.split(/[\\/]/).at(-1)}`
  if (job.kind === 'paste') return 'Importing the pasted cells'
  return `${job.kind === 'refresh' ? 'Refreshing' : 'Changing'} ${job.table}`
})
</script>

<template>
  <div class="status">
    <p class="clipped" role="status" :title>{{ title }}…</p>
    <p v-if="importQueue.length > 1" class="muted">{{ importQueue.length - 1 }} more to come</p>
    <ProgressBar :progress="importProgress" />
    <button aria-label="Cancel import" @click="cancelImports">Cancel</button>
  </div>
</template>

<style scoped>
.status {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 8px;
  margin: 8px 4px 0 0;
  padding: 8px;
  border-radius: var(--radius);
  background: var(--accent-wash);
}

p {
  flex: 0 0 100%;
}
</style>
