<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue'
import type { Draft, DraftGroups, FilterEditor } from '../../../core/query/editing.ts'
import ConditionRow from './ConditionRow.vue'
import './controls.css'
import RowsLeft from './RowsLeft.vue'

/** `within` are the filters that the rows have passed already. */
const {
  editor,
  within = [],
  name = 'Filters',
} = defineProps<{ editor: FilterEditor; within?: DraftGroups; name?: string }>()
const drafts = defineModel<DraftGroups>({ required: true })

const list = useTemplateRef('list')
const addButton = useTemplateRef('addButton')

function replace(group: number, index: number, ...replacements: Draft[]) {
  const changed = drafts.value[group]!.toSpliced(index, 1, ...replacements)
  drafts.value = drafts.value.with(group, changed).filter(({ length }) => length)
}

async function focusOn(group: number, index: number) {
  await nextTick()
  list.value!.querySelector<HTMLElement>(`[data-place="${group} ${index}"] select`)!.focus()
}

function add() {
  const group = drafts.value.length
  drafts.value = [...drafts.value, [editor.newDraft()]]
  focusOn(group, 0)
}

function addAlternative(group: number, index: number, draft: Draft) {
  replace(group, index, draft, editor.newDraft(draft.field))
  focusOn(group, index + 1)
}

function remove(group: number, index: number) {
  replace(group, index)
  addButton.value!.focus()
}

defineExpose({ add })
</script>

<template>
  <section ref="list" :aria-label="name" class="filter-list">
    <ul v-for="(members, group) in drafts" :key="group" :class="{ any: members.length > 1 }">
      <li
        v-for="(draft, index) in members"
        :key="index"
        :data-place="`${group} ${index}`"
        :class="{ off: draft.isOff }"
      >
        <input
          type="checkbox"
          :checked="!draft.isOff"
          aria-label="Use this filter"
          :title="draft.isOff ? 'Switch this filter on' : 'Switch this filter off'"
          @change="replace(group, index, { ...draft, isOff: !draft.isOff })"
        />
        <div class="phrase">
          <span v-if="index" class="muted">or</span>
          <ConditionRow
            :editor
            :draft
            :others="[...within, ...drafts.toSpliced(group, 1)]"
            @update="replace(group, index, $event)"
          />
          <div class="actions">
            <RowsLeft
              v-if="index === members.findLastIndex(({ isOff }) => !isOff)"
              :query="editor.countQuery([...within, ...drafts.slice(0, group + 1)])"
            />
          </div>
        </div>
        <div class="actions">
          <button
            type="button"
            class="quiet small"
            aria-label="Add an “or” choice"
            title="Add an “or” choice"
            @click="addAlternative(group, index, draft)"
          >
            +or
          </button>
          <button
            type="button"
            class="quiet small"
            aria-label="Remove filter"
            title="Remove"
            @click="remove(group, index)"
          >
            ×
          </button>
        </div>
      </li>
    </ul>
    <button ref="addButton" type="button" class="link" @click="add">+ Add filter</button>
  </section>
</template>

<style scoped>
.filter-list,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}

.any {
  gap: 3px;
  padding-left: 6px;
  border-left: 2px solid var(--accent);
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 4px;
  align-items: start;
}

li > input {
  margin: 6px 4px 0 0;
}

.off .phrase :deep(:is(select, input)) {
  border-style: dashed;
  background: var(--page);
  color: var(--muted);
  text-decoration: line-through;
}

.actions {
  display: flex;
  margin-left: auto;
}

.link {
  justify-self: start;
}
</style>
