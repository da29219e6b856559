<script setup lang="ts">
import {
  firstAggregate,
  formChoices,
  formOf,
  withFirstAggregate,
  type MeasureDraft,
  type MeasureEditor,
} from '../../../core/query/drafting/measures.ts'
import type { DraftGroups } from '../../../core/query/editing.ts'
import ChoiceSelect from '../ChoiceSelect.vue'
import FilterList from './FilterList.vue'
import AggregateSelect from './AggregateSelect.vue'

defineProps<{ editor: MeasureEditor; measure: MeasureDraft; where: DraftGroups }>()
const emit = defineEmits<{ update: [measure: MeasureDraft] }>()
</script>

<template>
  <AggregateSelect
    :editor
    :chosen="firstAggregate(measure)"
    @aggregate="emit('update', withFirstAggregate(measure, $event))"
  />
  <ChoiceSelect
    aria-label="Shown as"
    :class="{ muted: measure.kind === 'aggregate' }"
    :choices="formChoices"
    :chosen="formOf(measure)"
    @choose="emit('update', editor.withForm(measure, $event))"
  />
  <AggregateSelect
    v-if="measure.kind === 'calculation'"
    :editor
    :chosen="measure.right"
    is-second
    @aggregate="emit('update', { ...measure, right: $event })"
    @number="emit('update', { ...measure, right: $event })"
  />
  <FilterList
    v-else-if="measure.kind === 'portion'"
    class="matching"
    name="Matching rows"
    :editor="editor.filters"
    :within="where"
    :model-value="measure.matching"
    @update:model-value="emit('update', { ...measure, matching: $event })"
  />
</template>

<style scoped>
.matching {
  width: 100%;
}
</style>
