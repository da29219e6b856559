<script setup lang="ts">
import { request } from '../../bridge.ts'
import { notices } from '../../notices.ts'

defineEmits<{ retry: [] }>()
</script>

<template>
  <main class="empty-state">
    <h1>Your workspace could not be opened</h1>
    <p class="caution-text" role="alert">{{ notices.at(-1)?.title }}</p>
    <p>That folder holds your tables and labels. To start afresh, rename it: your spreadsheets are not affected.</p>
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

div {
  display: flex;
  gap: 8px;
  color: var(--text);
}
</style>
