<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { withDecimalComma, withDecimalPoint } from '../../../core/query/drafting/decimal-comma.ts'
import { useDecimalComma } from '../../decimal-mark.ts'

const { isNumber } = defineProps<{ isNumber: boolean }>()
/** A number has a decimal point here, whichever mark the box shows. */
const text = defineModel<string>({ required: true })

const hasDecimalComma = useDecimalComma()!
const typed = shallowRef('')
const isTranslated = computed(() => isNumber && hasDecimalComma.value)
const shown = computed(() => {
  if (!isTranslated.value) return text.value
  return withDecimalPoint(typed.value) === text.value ? typed.value : withDecimalComma(text.value)
})

function onInput({ target }: Event) {
  typed.value = (target as HTMLInputElement).value
  text.value = isTranslated.value ? withDecimalPoint(typed.value) : typed.value
}
</script>

<template>
  <input :value="shown" @input="onInput" />
</template>
