<script setup lang="ts">
import { done, exporting } from './outgoing.ts'
</script>

<template>
  <div class="news" :class="{ shown: exporting || done }">
    <span class="clipped" aria-live="polite">{{ exporting ? `Exporting ${exporting.name}…` : done }}</span>
    <button v-if="exporting" class="link" aria-label="Cancel the export" @click="exporting.cancel()">Cancel</button>
  </div>
</template>

<style scoped>
.news {
  position: absolute;
  right: 22px;
  bottom: 30px;
  z-index: 3;
  display: flex;
  align-items: center;
  gap: 10px;
  max-width: calc(100% - 44px);
  pointer-events: none;
}

.shown {
  padding: 4px 10px;
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
}

button {
  pointer-events: auto;
}
</style>
