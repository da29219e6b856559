<script setup lang="ts">
import type { Asked } from '../../history.ts'

defineProps<{ status: Asked['status'] | 'none' }>()

const labels = { sure: 'Sure', unsure: 'Unsure', edited: 'Edited', none: 'No answer' }
</script>

<template>
  <span :class="status">{{ labels[status] }}</span>
</template>

<style scoped>
span {
  flex: none;
  padding: 1px 7px;
  border-radius: 10px;
  background: var(--hover);
  font-size: 11px;
  font-weight: 600;
  white-space: nowrap;
}

.sure {
  background: var(--accent-wash);
  color: var(--accent);
}

.unsure {
  background: var(--caution);
  color: var(--page);
}
</style>
