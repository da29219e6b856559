<script setup lang="ts">
import { computed } from 'vue'
import type { FieldEditor } from '../../../core/query/drafting/fields.ts'
import type { Choice } from '../../../core/query/editing.ts'
import { leadingColumn, type ColumnRef, type Field } from '../../../core/query/query.ts'
import ChoiceSelect from '../ChoiceSelect.vue'
import NumberBox from './NumberBox.vue'

/** `columns` narrows what is offered. */
const { editor, field, columns } = defineProps<{ editor: FieldEditor; field: Field; columns?: readonly ColumnRef[] }>()
const emit = defineEmits<{ choose: [field: Field] }>()

const column = computed(() => leadingColumn(field))
const formula = computed(() => (field.kind === 'arithmetic' ? undefined : editor.formulaOf(column.value)))
const columnChoices = computed<Choice<Field>[]>(() => [
  ...editor.columnChoices(column.value, columns),
  ...(formula.value ? [{ label: `Formula with ${editor.label(column.value)}…`, item: formula.value }] : []),
])
const partChoices = computed(() => editor.partChoices(column.value))
</script>

<template>
  <ChoiceSelect
    aria-label="Column"
    :choices="columnChoices"
    :chosen="column"
    @choose="emit('choose', $event.kind === 'column' ? editor.withColumn(field, $event) : $event)"
  />
  <template v-if="field.kind === 'arithmetic'">
    <ChoiceSelect
      aria-label="Sign"
      :choices="[...editor.signChoices(field), { label: 'No formula', item: null }]"
      :chosen="field.operator"
      @choose="emit('choose', $event ? { ...field, operator: $event } : column)"
    />
    <ChoiceSelect
      aria-label="Second part"
      :choices="editor.operandChoices(field)"
      :chosen="typeof field.right === 'number' ? 'number' : field.right"
      @choose="emit('choose', { ...field, right: typeof $event === 'string' ? NaN : $event })"
    />
    <NumberBox
      v-if="typeof field.right === 'number'"
      aria-label="Number"
      :model-value="field.right"
      @update:model-value="emit('choose', { ...field, right: $event })"
    />
  </template>
  <ChoiceSelect
    v-else-if="partChoices.length"
    aria-label="Date part"
    :choices="partChoices"
    :chosen="field"
    @choose="emit('choose', $event)"
  />
</template>
