<script setup lang="ts">
import type { WordMark } from '../../../core/answering/proposal.ts'
import './word-marks.css'

defineProps<{ mark?: WordMark; phrase?: string; hasMarks: boolean }>()
defineEmits<{ teach: [] }>()
</script>

<template>
  <div class="note" role="note" aria-label="Word" aria-live="polite">
    <template v-if="mark">
      <span class="clipped" :title="mark.note">
        <strong class="word-mark" :class="mark.kind">{{ phrase }}</strong> {{ mark.note }}
      </span>
      <button class="link" aria-keyshortcuts="Alt+Enter" @click="$emit('teach')">Say what it means…</button>
      <kbd>Alt+Enter</kbd>
    </template>
    <span v-else-if="hasMarks" class="muted clipped">Point at an underlined word to see how it was read.</span>
  </div>
</template>

<style scoped>
.note {
  display: flex;
  align-items: center;
  gap: 10px;
  padding-left: 13px;
  font-size: 12px;
  line-height: 24px;
}

strong {
  margin-right: 4px;
  font-weight: 600;
}

.link {
  padding: 0;
}

kbd {
  line-height: 16px;
}
</style>
