<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed, shallowRef } from 'vue'
import { withPicked } from '../../../core/query/drafting/value-search.ts'
import type { Draft, DraftGroups, FilterEditor } from '../../../core/query/editing.ts'
import { leadingColumn } from '../../../core/query/query.ts'
import { pickPeriod } from '../../periods.ts'
import ChoiceSelect from '../ChoiceSelect.vue'
import DateRanges from './DateRanges.vue'
import FieldSelect from './FieldSelect.vue'
import ValueBox from './ValueBox.vue'
import ValueList from './ValueList.vue'

/** `others` are the filters that must hold as well. */
const { editor, draft } = defineProps<{ editor: FilterEditor; draft: Draft; others: DraftGroups }>()
const emit = defineEmits<{ update: [draft: Draft] }>()

const isPicking = shallowRef(false)
const boxes = computed(() => editor.boxes(draft))
const isDate = computed(() => editor.fields.family(draft.field) === 'date')
const isList = computed(() => draft.operator.kind === 'list')
const picker = computed(() => {
  if (isDate.value) return boxes.value.length ? 'Pick a period' : undefined
  return isList.value || draft.operator.kind === 'compare' ? 'Pick from the sheet' : undefined
})

function onInput(index: number, text: string) {
  emit('update', { ...draft, texts: boxes.value.with(index, text) })
}

function pick(next: Draft) {
  isPicking.value = next.operator.kind === 'list'
  emit('update', next)
}
</script>

<template>
  <FieldSelect :editor="editor.fields" :field="draft.field" @choose="emit('update', editor.withField(draft, $event))" />
  <ChoiceSelect
    aria-label="Operator"
    :choices="editor.operatorChoices(draft)"
    :chosen="draft.operator"
    @choose="emit('update', { ...draft, operator: $event })"
  />
  <ChoiceSelect
    v-if="draft.operator.kind === 'columns'"
    aria-label="Other column"
    :choices="editor.columnChoices(draft)"
    :chosen="draft.other"
    @choose="emit('update', { ...draft, other: $event })"
  />
  <ChoiceSelect
    v-else-if="draft.operator.kind === 'statistic'"
    aria-label="Figure"
    :choices="editor.statisticChoices(draft)"
    :chosen="draft.statistic"
    @choose="emit('update', { ...draft, statistic: $event })"
  />
  <div v-else-if="boxes.length" class="phrase operands">
    <template v-for="(text, index) in boxes" :key="index">
      <span v-if="index && !isList" class="muted">and</span>
      <ValueBox
        :model-value="text"
        :is-number="editor.fields.family(draft.field) === 'number'"
        :type="isDate ? 'date' : 'text'"
        :max="isDate ? '9999-12-31' : undefined"
        :aria-label="index ? `Value ${index + 1}` : 'Value'"
        :placeholder="index && isList ? 'another' : editor.placeholder(draft)"
        @update:model-value="onInput(index, $event)"
        @keydown.down="isPicking = Boolean(picker) && !isDate"
      />
    </template>
    <PopoverRoot v-if="picker" v-model:open="isPicking">
      <PopoverTrigger class="quiet small" :aria-label="picker" :title="picker">▾</PopoverTrigger>
      <PopoverPortal>
        <PopoverContent class="menu" align="end" :side-offset="4" :collision-padding="8">
          <DateRanges
            v-if="isDate"
            :editor="editor.fields"
            :column="leadingColumn(draft.field)"
            @pick="pick(pickPeriod(draft, $event))"
          />
          <ValueList
            v-else
            :editor
            :field="draft.field"
            :others
            :picked="boxes"
            :multiple="isList"
            @pick="pick(withPicked(draft, $event))"
          />
        </PopoverContent>
      </PopoverPortal>
    </PopoverRoot>
  </div>
</template>

<style scoped>
.operands {
  max-width: 100%;
}

/* The picker's button stays on the line of the last box. */
.operands > input:last-of-type {
  max-width: calc(100% - 27px);
}

input[type='date'] {
  font-size: 12px;
}

input::-webkit-calendar-picker-indicator {
  margin: 0;
}
</style>
