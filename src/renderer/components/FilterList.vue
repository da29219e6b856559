<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue'
import type { Draft, DraftGroups, FilterEditor } from '../../core/query/editing.ts'
import ConditionRow from './ConditionRow.vue'

const { editor } = defineProps<{ editor: FilterEditor }>()
const drafts = defineModel<DraftGroups>({ required: true })
/** `change` comes when a box is left, a choice is picked or a row is removed. */
const emit = defineEmits<{ change: []; enter: [] }>()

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
  emit('change')
}
</script>

<template>
  <section aria-label="Filters">
    <div ref="list" class="groups" @change="emit('change')" @keyup.enter="emit('enter')">
      <ul v-for="(members, group) in drafts" :key="group" :class="{ any: members.length > 1 }">
        <li v-for="(draft, index) in members" :key="index" :data-place="`${group} ${index}`">
          <span class="joint muted">{{ index ? 'or' : group ? 'and' : 'where' }}</span>
          <ConditionRow :editor :draft @update="replace(group, index, $event)" />
          <div class="actions">
            <button
              type="button"
              class="quiet"
              aria-label="Add an “or” choice"
              title="Add an “or” choice"
              @click="addAlternative(group, index, draft)"
            >
              +or
            </button>
            <button type="button" class="quiet" aria-label="Remove filter" title="Remove" @click="remove(group, index)">
              ×
            </button>
          </div>
        </li>
      </ul>
    </div>
    <button type="button" ref="addButton" class="link" @click="add">+ Add filter</button>
  </section>
</template>

<style scoped>
.groups,
ul {
  display: grid;
  gap: 4px;
}

.groups {
  max-width: 780px;
}

.any {
  border-radius: var(--radius);
  background: var(--panel);
  box-shadow:
    -2px 0 var(--panel),
    -4px 0 var(--control-line);
}

li {
  display: grid;
  grid-template-columns: 42px minmax(0, 4fr) minmax(0, 4fr) minmax(216px, 7fr) auto;
  gap: 4px;
  align-items: start;
}

.joint {
  line-height: 26px;
}

.link {
  margin-top: 2px;
}

.actions {
  display: flex;
}
</style>
