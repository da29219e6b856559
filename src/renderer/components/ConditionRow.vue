<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue'
import type { Draft, FilterEditor } from '../../core/query/editing.ts'
import { request } from '../bridge.ts'
import ChoiceSelect from './ChoiceSelect.vue'

const { editor, draft } = defineProps<{ editor: FilterEditor; draft: Draft }>()
const emit = defineEmits<{ update: [draft: Draft] }>()

const suggestionsId = useId()
const suggestions = shallowRef<readonly string[]>([])
const boxes = computed(() => editor.boxes(draft))

async function suggest() {
  const source = editor.suggestionSource(draft)
  suggestions.value = []
  if (source) suggestions.value = await request('commonValues', source)
}

function onInput(index: number, { target }: Event) {
  emit('update', { ...draft, texts: boxes.value.with(index, (target as HTMLInputElement).value) })
}
</script>

<template>
  <ChoiceSelect
    aria-label="Column"
    :choices="editor.fieldChoices()"
    :chosen="draft.field"
    @choose="emit('update', editor.withField(draft, $event))"
  />
  <ChoiceSelect
    aria-label="Operator"
    :choices="editor.operatorChoices(draft)"
    :chosen="draft.operator"
    @choose="emit('update', { ...draft, operator: $event })"
  />
  <div class="operands">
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
    <template v-for="(text, index) in boxes" :key="index">
      <span v-if="index && draft.operator.kind === 'between'" class="muted">and</span>
      <input
        :value="text"
        :aria-label="index ? `Value ${index + 1}` : 'Value'"
        :placeholder="index && draft.operator.kind === 'list' ? 'another' : editor.placeholder(draft)"
        :list="suggestions.length ? suggestionsId : undefined"
        @focus="suggest"
        @input="onInput(index, $event)"
      />
    </template>
    <datalist :id="suggestionsId">
      <option v-for="value in suggestions" :key="value" :value />
    </datalist>
  </div>
</template>

<style scoped>
select {
  min-width: 0;
}

.operands {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px;
}

.operands > :is(input, select) {
  flex: 1 1 88px;
  width: 0;
  padding-inline: 6px 2px;
}
</style>
