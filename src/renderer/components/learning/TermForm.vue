<script setup lang="ts">
import { computed, ref, shallowReactive, shallowRef, useId } from 'vue'
import { functionChoices, kindChoices, operatorChoices, TermEditor } from '../../../core/query/term-editing.ts'
import type { Term } from '../../../core/query/term.ts'
import { request } from '../../bridge.ts'
import { provideDecimalComma } from '../../decimal-mark.ts'
import { schema } from '../../tables.ts'
import ChoiceSelect from '../ChoiceSelect.vue'
import EditForm from './EditForm.vue'
import FilterList from '../editing/FilterList.vue'

/** Without a `term` to change, a new one starts from `phrase` and `sheet`. */
const { term, phrase = '', sheet } = defineProps<{ term?: Term; phrase?: string; sheet?: string }>()
const emit = defineEmits<{ saved: [] }>()

const table = ref(term?.table ?? sheet ?? schema.value![0]!.name)
const editor = shallowRef(new TermEditor(table.value, schema.value!, term?.meaning))
const draft = shallowRef(shallowReactive({ ...editor.value.draft(term?.phrase ?? phrase) }))
const tableChoices = computed(() => schema.value!.map(({ name }) => ({ label: name, item: name })))
const figures = computed(() => editor.value.figureChoices(draft.value.measure))
const secondFigures = computed(() => editor.value.figureChoices(draft.value.right))
const suggestionsId = useId()
const suggestions = shallowRef<readonly string[]>([])

provideDecimalComma(() => table.value)

function chooseTable(name: string) {
  table.value = name
  editor.value = new TermEditor(name, schema.value!)
  draft.value = shallowReactive({ ...editor.value.draft(draft.value.phrase, draft.value.kind) })
}

async function suggest() {
  const { column } = draft.value
  suggestions.value = column === undefined ? [] : await request('commonValues', { table: table.value, column })
}

async function save() {
  const edit = editor.value.apply(draft.value)
  if ('problem' in edit) throw new Error(edit.problem)
  await request('saveTerm', { term: edit.term, replaces: term && { phrase: term.phrase, table: term.table } })
  emit('saved')
}
</script>

<template>
  <EditForm name="Term" :save>
    <h2>Phrase</h2>
    <div class="line">
      <input v-model="draft.phrase" aria-label="Phrase" placeholder="such as “big deals”" />
      <span class="muted">in</span>
      <ChoiceSelect aria-label="Sheet" :choices="tableChoices" :chosen="table" @choose="chooseTable" />
    </div>
    <h2>Stands for</h2>
    <div class="line">
      <ChoiceSelect aria-label="Stands for" :choices="kindChoices" :chosen="draft.kind" @choose="draft.kind = $event" />
      <ChoiceSelect
        v-if="draft.kind === 'column' || draft.kind === 'value'"
        aria-label="Column"
        :choices="editor.columnChoices(draft.kind)"
        :chosen="draft.column"
        @choose="draft.column = $event"
      />
      <template v-if="draft.kind === 'value'">
        <input v-model="draft.value" aria-label="Value" placeholder="value" :list="suggestionsId" @focus="suggest" />
        <datalist :id="suggestionsId">
          <option v-for="value in suggestions" :key="value" :value />
        </datalist>
      </template>
      <template v-else-if="draft.kind === 'measure'">
        <ChoiceSelect aria-label="Figure" :choices="figures" :chosen="draft.measure" @choose="draft.measure = $event" />
        <template v-if="draft.measure?.kind === 'aggregate'">
          <ChoiceSelect
            aria-label="Arithmetic"
            :choices="operatorChoices"
            :chosen="draft.operator"
            @choose="draft.operator = $event"
          />
          <ChoiceSelect
            v-if="draft.operator"
            aria-label="Second figure"
            :choices="secondFigures"
            :chosen="draft.right"
            @choose="draft.right = $event"
          />
        </template>
      </template>
      <ChoiceSelect
        v-else-if="draft.kind === 'function'"
        aria-label="Summary"
        :choices="functionChoices"
        :chosen="draft.function"
        @choose="draft.function = $event"
      />
      <input v-else-if="draft.kind === 'limit'" v-model="draft.count" aria-label="Rows" placeholder="such as 5" />
    </div>
    <FilterList v-if="draft.kind === 'filters'" v-model="draft.filters" class="filters" :editor="editor.filterEditor" />
  </EditForm>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
}

.line > * {
  max-width: 240px;
}

.filters {
  grid-column: 2;
}
</style>
