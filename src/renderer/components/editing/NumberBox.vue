<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { readNumber, writeNumber } from '../../../core/query/drafting/typed-number.ts'
import ValueBox from './ValueBox.vue'

const { isPercent } = defineProps<{ isPercent?: boolean }>()
/** NaN while the box holds no number. */
const value = defineModel<number>({ required: true })

const typed = shallowRef<string>()
/** What was typed stays as typed for as long as it means the value. */
const text = computed(() =>
  typed.value !== undefined && Object.is(readNumber(typed.value, isPercent), value.value)
    ? typed.value
    : writeNumber(value.value, isPercent),
)

function onInput(next: string) {
  typed.value = next
  value.value = readNumber(next, isPercent)
}
</script>

<template>
  <ValueBox
    is-number
    :model-value="text"
    :placeholder="isPercent ? '12%' : 'number'"
    :aria-invalid="Number.isNaN(value)"
    inputmode="decimal"
    @update:model-value="onInput"
  />
</template>
