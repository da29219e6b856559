<script setup lang="ts">
import { computed } from 'vue'
import { summaryChoices, summaryOf, type MeasureEditor, type Summary } from '../../../core/query/drafting/measures.ts'
import { countOfRows, type Aggregate } from '../../../core/query/query.ts'
import ChoiceSelect from '../ChoiceSelect.vue'
import FieldSelect from './FieldSelect.vue'
import NumberBox from './NumberBox.vue'

/** Only the second part of a calculation may be a number. */
const { editor, chosen, isSecond } = defineProps<{
  editor: MeasureEditor
  chosen: Aggregate | number
  isSecond?: boolean
}>()
const emit = defineEmits<{ aggregate: [aggregate: Aggregate]; number: [value: number] }>()

const choices = computed(() => [...(isSecond ? [{ label: 'the number', item: null }] : []), ...summaryChoices])

function choose(summary: Summary | null) {
  if (summary) emit('aggregate', editor.withSummary(typeof chosen === 'number' ? countOfRows : chosen, summary))
  else emit('number', NaN)
}
</script>

<template>
  <ChoiceSelect
    :aria-label="isSecond ? 'Second summary' : 'Summary'"
    :choices
    :chosen="typeof chosen === 'number' ? null : summaryOf(chosen)"
    @choose="choose"
  />
  <NumberBox
    v-if="typeof chosen === 'number'"
    aria-label="Number"
    :model-value="chosen"
    @update:model-value="emit('number', $event)"
  />
  <FieldSelect
    v-else-if="chosen.field"
    :editor="editor.filters.fields"
    :field="chosen.field"
    :columns="editor.columnsFor(chosen.function)"
    @choose="emit('aggregate', { ...chosen, field: $event })"
  />
</template>
