<script setup lang="ts">
import { dismiss, notices } from '../../notices.ts'
</script>

<template>
  <ul v-if="notices.length" class="notices" aria-label="Notices">
    <li v-for="(notice, index) in notices" :key="index" :class="{ failed: notice.failed }">
      <div :role="notice.failed ? 'alert' : undefined">
        <strong>{{ notice.title }}</strong>
        <p v-for="detail in notice.details" :key="detail">{{ detail }}</p>
      </div>
      <button class="quiet" aria-label="Dismiss" @click="dismiss(notice)">×</button>
    </li>
  </ul>
</template>

<style scoped>
.notices {
  display: grid;
  flex: none;
  gap: 6px;
  max-height: 26vh;
  overflow-y: auto;
}

li {
  display: flex;
  justify-content: space-between;
  padding: 7px 6px 7px 12px;
  border-radius: var(--radius);
  background: var(--panel);
  overflow-wrap: anywhere;
}

.failed {
  background: var(--caution-wash);
}

.failed strong {
  color: var(--caution);
  font-weight: inherit;
}
</style>
