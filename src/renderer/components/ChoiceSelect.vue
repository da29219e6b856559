<script setup lang="ts" generic="Item">
import { computed } from 'vue'
import type { Choice } from '../../core/query/editing.ts'
import { same } from '../../core/query/resolve.ts'

const { choices, chosen } = defineProps<{ choices: readonly Choice<Item>[]; chosen: Item | undefined }>()
const emit = defineEmits<{ choose: [item: Item] }>()

const chosenIndex = computed(() => choices.findIndex(({ item }) => same(item, chosen)))

function onChange({ target }: Event) {
  const select = target as HTMLSelectElement
  const { item } = choices[Number(select.value)]!
  // The list shows `chosen`, which a choice need not change.
  select.value = String(chosenIndex.value)
  emit('choose', item)
}
</script>

<template>
  <select :value="chosenIndex" :title="choices[chosenIndex]?.label" @change="onChange">
    <option v-if="chosenIndex < 0" :value="-1" disabled>Choose…</option>
    <option v-for="({ label }, index) in choices" :key="index" :value="index">{{ label }}</option>
  </select>
</template>
