<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'

/** If `save` fails, the form shows why and stays open. */
const { save } = defineProps<{ name: string; save: () => Promise<void> }>()
const emit = defineEmits<{ close: [] }>()

const form = useTemplateRef('form')
const problem = ref('')
const isSaving = ref(false)

async function submit() {
  isSaving.value = true
  try {
    await save()
    emit('close')
  } catch (error) {
    problem.value = (error as Error).message
  }
  isSaving.value = false
}

onMounted(() => form.value!.querySelector('input')!.focus())
</script>

<template>
  <form ref="form" :aria-label="name" @submit.prevent="submit" @keydown.esc="emit('close')" @input="problem = ''">
    <slot />
    <div class="buttons">
      <button class="primary" :disabled="isSaving">Save</button>
      <button type="button" @click="emit('close')">Discard</button>
      <p class="caution-text" role="alert">{{ problem }}</p>
    </div>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  gap: 8px;
  padding: 12px;
  border-radius: var(--radius);
  background: var(--panel);
}

:slotted(h2) {
  padding-top: 5px;
}

.buttons {
  display: flex;
  grid-column: 2;
  align-items: baseline;
  gap: 8px;
}
</style>
