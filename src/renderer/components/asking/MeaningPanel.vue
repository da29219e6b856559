<script setup lang="ts">
import { searchKey } from '../../../core/query/text.ts'
import { shown } from '../../answer-state.ts'
import { askAgain } from '../../inquiry.ts'
import { vocabulary } from '../../learning.ts'
import TermForm from '../learning/TermForm.vue'

const { phrase } = defineProps<{ phrase: string }>()
defineEmits<{ close: [] }>()

const sheet = shown.value?.start.table
const term = vocabulary.value?.find(
  (each) => searchKey(each.phrase) === searchKey(phrase) && (!sheet || each.table === sheet),
)
</script>

<template>
  <section class="popover" role="dialog" :aria-label="`What “${phrase}” means`">
    <p>
      What does <strong>{{ phrase }}</strong> mean? <span class="muted">Later questions will use it too.</span>
    </p>
    <TermForm :term :phrase :sheet @saved="askAgain" @close="$emit('close')" />
  </section>
</template>

<style scoped>
section {
  position: absolute;
  top: 100%;
  display: grid;
  gap: 8px;
  width: min(760px, 100%);
  max-height: 70vh;
  overflow-wrap: anywhere;
}
</style>
