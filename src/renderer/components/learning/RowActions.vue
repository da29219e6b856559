<script setup lang="ts">
import { ref } from 'vue'

const emit = defineEmits<{ edit: []; delete: [] }>()
const isConfirming = ref(false)
</script>

<template>
  <span v-if="isConfirming" @keydown.esc="isConfirming = false">
    <button class="link doomed" @click="emit('delete')">Yes, delete</button>
    <button class="link" @vue:mounted="$event.el?.focus()" @click="isConfirming = false">Keep</button>
  </span>
  <span v-else>
    <button class="link" @click="emit('edit')">Edit</button>
    <button class="link" @click="isConfirming = true">Delete</button>
  </span>
</template>

<style scoped>
span {
  display: flex;
  justify-content: end;
  gap: 10px;
  margin-top: -1px;
  white-space: nowrap;
}

button.doomed {
  color: var(--caution);
}
</style>
