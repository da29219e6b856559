<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { choicesOf } from '../../../core/query/drafting/choice.ts'
import { comparatorLabels } from '../../../core/query/drafting/operators.ts'
import {
  withField,
  withMeasure,
  withParts,
  type HavingDraft,
  type QueryDraft,
  type SortDraft,
} from '../../../core/query/drafting/query-draft.ts'
import type { DraftEditor, Part } from '../../../core/query/drafting/query-editor.ts'
import { capitalise } from '../../../core/query/labels.ts'
import ChoiceSelect from '../ChoiceSelect.vue'
import FieldSelect from './FieldSelect.vue'
import MeasureRow from './MeasureRow.vue'
import NumberBox from './NumberBox.vue'
import PartList from './PartList.vue'

const { editor, draft } = defineProps<{ editor: DraftEditor; draft: QueryDraft }>()
const emit = defineEmits<{ update: [draft: QueryDraft] }>()

const root = useTemplateRef('root')
const comparatorChoices = choicesOf(comparatorLabels.number)
const words = computed<Record<Part, { name: string; noun: string }>>(() => ({
  measures: { name: 'Figures', noun: 'figure' },
  fields: draft.measures.length ? { name: 'For each', noun: 'group' } : { name: 'Columns', noun: 'column' },
  having: { name: 'Only if', noun: 'group filter' },
  sort: { name: 'Sort by', noun: 'sort' },
  limit: { name: 'Keep', noun: 'limit' },
}))
const addable = computed(() => (Object.keys(words.value) as Part[]).filter((part) => editor.canAdd(draft, part)))

const change = (parts: Partial<QueryDraft>) => emit('update', withParts(draft, parts))
const changeTest = (index: number, parts: Partial<HavingDraft>) =>
  change({ having: draft.having.with(index, { ...draft.having[index]!, ...parts }) })
const changeSort = (index: number, parts: Partial<SortDraft>) =>
  change({ sort: draft.sort.with(index, { ...draft.sort[index]!, ...parts }) })

async function add(part: Part) {
  emit('update', editor.add(draft, part))
  await nextTick()
  const item = `ul[aria-label="${words.value[part].name}"] > li:last-child`
  root.value!.querySelector<HTMLElement>(`${item} :is(select, input)`)!.focus()
}

async function remove(part: Part, index: number) {
  change({ [part]: part === 'limit' ? undefined : draft[part].toSpliced(index, 1) })
  await nextTick()
  root.value!.querySelector<HTMLElement>('.adding button')!.focus()
}
</script>

<template>
  <section ref="root" aria-label="What to show" class="shape">
    <PartList
      v-slot="{ item, index }"
      v-bind="words.measures"
      :items="draft.measures"
      @remove="remove('measures', $event)"
    >
      <MeasureRow
        :editor="editor.measures"
        :measure="item"
        :where="draft.where"
        @update="emit('update', withMeasure(draft, index, $event))"
      />
    </PartList>
    <PartList
      v-slot="{ item, index }"
      v-bind="words.fields"
      :items="draft.fields"
      flow
      @remove="remove('fields', $event)"
    >
      <FieldSelect :editor="editor.fields" :field="item" @choose="emit('update', withField(draft, index, $event))" />
    </PartList>
    <template v-if="!draft.measures.length">
      <label v-if="draft.fields.length" class="distinct">
        <input type="checkbox" :checked="draft.distinct" @change="change({ distinct: !draft.distinct })" />
        Leave out repeats
      </label>
      <template v-else>
        <span class="muted">Columns</span>
        <span>All</span>
      </template>
    </template>
    <PartList v-slot="{ item, index }" v-bind="words.having" :items="draft.having" @remove="remove('having', $event)">
      <ChoiceSelect
        aria-label="Figure"
        :choices="editor.havingChoices(draft, item.measure)"
        :chosen="item.measure"
        @choose="changeTest(index, { measure: $event })"
      />
      <ChoiceSelect
        aria-label="Operator"
        :choices="comparatorChoices"
        :chosen="item.comparator"
        @choose="changeTest(index, { comparator: $event })"
      />
      <NumberBox
        aria-label="Number"
        :is-percent="editor.measures.isPercent(item.measure)"
        :model-value="item.value"
        @update:model-value="changeTest(index, { value: $event })"
      />
      <span v-if="item.measure.kind === 'portion'">%</span>
    </PartList>
    <PartList v-slot="{ item, index }" v-bind="words.sort" :items="draft.sort" @remove="remove('sort', $event)">
      <span v-if="index" class="muted">then</span>
      <ChoiceSelect
        aria-label="Sorted by"
        :choices="editor.sortChoices(draft, item.by)"
        :chosen="item.by"
        @choose="changeSort(index, { by: $event })"
      />
      <ChoiceSelect
        aria-label="Order"
        :choices="editor.directionChoices(item.by)"
        :chosen="item.direction"
        @choose="changeSort(index, { direction: $event })"
      />
    </PartList>
    <PartList
      v-slot="{ item }"
      v-bind="words.limit"
      :items="draft.limit ? [draft.limit] : []"
      @remove="remove('limit', 0)"
    >
      the first
      <NumberBox
        aria-label="Rows to keep"
        :model-value="item.count"
        @update:model-value="change({ limit: { ...item, count: $event } })"
      />
      <ChoiceSelect
        v-if="draft.sort.length"
        aria-label="Counted"
        :choices="editor.perChoices(draft)"
        :chosen="item.per ?? null"
        @choose="change({ limit: { count: item.count, ...($event && { per: $event }) } })"
      />
    </PartList>
    <div class="adding">
      <button
        v-for="part in addable"
        :key="part"
        class="link"
        :aria-label="`Add ${words[part].noun}`"
        @click="add(part)"
      >
        + {{ capitalise(words[part].noun) }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.shape {
  display: grid;
  grid-template-columns: 62px minmax(0, 1fr);
  gap: 4px;
  align-items: start;
}

.distinct {
  display: flex;
  grid-column: 2;
  align-items: center;
  gap: 6px;
  min-height: 24px;
}

.adding {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: 4px 14px;
  margin-top: 2px;
}
</style>
