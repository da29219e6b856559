<script setup lang="ts">
import DeviceStatus from './DeviceStatus.vue'
import LearnerStatus from '../learning/LearnerStatus.vue'

defineEmits<{ shortcuts: [] }>()
</script>

<template>
  <footer aria-label="Status">
    <p class="promise">Your data stays on this computer</p>
    <LearnerStatus class="learner" />
    <DeviceStatus />
    <button class="quiet" @click="$emit('shortcuts')">Shortcuts</button>
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 12px;
  height: 25px;
  padding: 0 12px 0 14px;
  border-top: 1px solid var(--line);
  background: var(--panel);
  color: var(--muted);
  font-size: 12px;
  white-space: nowrap;
}

.promise {
  flex: 0 0 242px;
}

.learner {
  flex: 1;
}

footer :deep(button) {
  max-height: 22px;
  outline-offset: -2px;
}
</style>
