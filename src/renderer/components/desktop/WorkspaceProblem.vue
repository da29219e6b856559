<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { request } from '../../bridge.ts'
import { notices } from '../../tables.ts'

defineEmits<{ retry: [] }>()

const folder = computedAsync(() => request('workspaceFolder', {}))
</script>

<template>
  <main class="empty-state">
    <h1>Your workspace could not be opened</h1>
    <p class="caution-text" role="alert">{{ notices.at(-1)?.title }}</p>
    <p>
      Your tables and labels are kept in <code>{{ folder }}</code>. Check that you may write there and that its disk has
      room. To start afresh, rename that folder: your spreadsheets are not in it.
    </p>
    <div>
      <button class="primary" @click="$emit('retry')">Try again</button>
      <button @click="request('showInFolder', 'workspace')">Show the folder</button>
      <button @click="request('showInFolder', 'log')">Show the log</button>
    </div>
  </main>
</template>

<style scoped>
main {
  gap: 14px;
  max-width: 520px;
  margin-top: 24vh;
  overflow-wrap: anywhere;
}

h1 {
  color: var(--text);
  font-size: 20px;
  font-weight: 600;
}

code {
  font: 12px var(--monospace);
}

div {
  display: flex;
  gap: 8px;
}
</style>
