<script setup lang="ts">
import type { ColumnDisplay } from '../../../core/answering/display.ts'
import type { Cell } from '../../../core/query/schema.ts'

defineProps<{ cell: Cell; name: string; display: ColumnDisplay; opens: boolean }>()
defineEmits<{ open: [] }>()
</script>

<template>
  <figure>
    <component
      :is="opens ? 'button' : 'div'"
      class="value"
      :aria-label="opens ? `${display.format(cell) || 'No value'}: see the rows behind it` : undefined"
      :title="opens ? `${cell ?? ''}\nClick to see the rows behind it` : String(cell ?? '')"
      @click="opens && $emit('open')"
    >
      <output :class="{ muted: cell === null, wordy: cell === null || String(cell).length > 24 }">
        {{ display.format(cell) || 'No value' }}
      </output>
    </component>
    <figcaption class="muted">{{ name }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  place-content: safe center;
  margin: 0;
  padding: 8px 16px;
  overflow: auto;
  overflow-wrap: anywhere;
  text-align: center;
}

.value {
  height: auto;
  border-color: transparent;
  background: none;
}

output {
  font-size: 40px;
  font-weight: 600;
}

.wordy {
  font-size: 20px;
}
</style>
