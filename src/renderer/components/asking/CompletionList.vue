<script setup lang="ts">
import type { Completion } from '../../../core/query/completion.ts'

/** A row under the box, since a list that dropped down would hide the reading while it changes. */
defineProps<{ id: string; completions: readonly Completion[]; activeIndex?: number }>()
defineEmits<{ accept: [Completion] }>()
</script>

<template>
  <ul v-show="completions.length" :id role="listbox" aria-label="Completions" aria-orientation="horizontal">
    <li
      v-for="(completion, index) in completions"
      :id="`${id}-${index}`"
      :key="completion.text"
      role="option"
      :aria-selected="index === activeIndex"
      @mousedown.prevent="$emit('accept', completion)"
    >
      <span class="clipped">{{ completion.text }}</span>
      <span class="source muted clipped">{{ completion.source }}</span>
      <kbd v-if="index === (activeIndex ?? 0)" aria-hidden="true">Tab</kbd>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: 6px;
}

li {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  max-width: 340px;
  height: 24px;
  padding: 0 8px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--panel);
  cursor: pointer;
}

li:hover,
[aria-selected='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.source {
  flex-shrink: 10;
  font-size: 11px;
}

kbd {
  line-height: 14px;
}
</style>
