<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { withDecimalComma, withDecimalPoint } from '../../../core/query/drafting/decimal-comma.ts'
import { ValueSearch } from '../../../core/query/drafting/value-search.ts'
import type { DraftGroups, FilterEditor } from '../../../core/query/editing.ts'
import type { Field } from '../../../core/query/query.ts'
import { fold } from '../../../core/query/text.ts'
import { useDecimalComma } from '../../decimal-mark.ts'
import { usePeek } from '../../peeking.ts'

const { editor, field, others, picked } = defineProps<{
  editor: FilterEditor
  field: Field
  others: DraftGroups
  picked: readonly string[]
  multiple: boolean
}>()
const emit = defineEmits<{ pick: [text: string] }>()

const typed = shallowRef('')
const hasDecimalComma = useDecimalComma()!
const isTranslated = computed(() => hasDecimalComma.value && editor.fields.family(field) === 'number')
const search = computed(
  () => new ValueSearch(editor, field, others, isTranslated.value ? withDecimalPoint(typed.value) : typed.value),
)
const listing = usePeek(() => search.value.listing)
const exact = usePeek(() => search.value.exact)
const found = computed(() => {
  const isComplete = listing.rows.value && (exact.rows.value || !search.value.exact)
  return isComplete ? search.value.values(listing.rows.value!, exact.rows.value) : undefined
})
const ticked = computed(() => picked.map(fold))
const note = computed(() => {
  if (!found.value) return listing.failure.value ?? exact.failure.value ?? 'Counting…'
  const scope = others.length ? ' that pass the other filters' : ''
  if (!found.value.values.length) return `No rows${scope} have such a value.`
  return `${found.value.hasMore ? 'Search to find the rest. ' : ''}Counts are of rows${scope}.`
})

// The list marks its first value at each keystroke, which is before the values have come. Enter picks the marked one.
const listbox = useTemplateRef<{ highlightFirstItem(): void }>('listbox')
watch(found, (now) => now && typed.value && listbox.value!.highlightFirstItem(), { flush: 'post' })
</script>

<template>
  <ListboxRoot ref="listbox" :model-value="ticked" multiple highlight-on-hover class="values">
    <ListboxFilter v-model="typed" auto-focus aria-label="Search" placeholder="Search" />
    <ListboxContent v-if="found?.values.length" aria-label="Values" :aria-multiselectable="multiple" class="list">
      <ListboxItem
        v-for="{ text, count } in found.values"
        :key="text"
        :value="fold(text)"
        class="menu-item"
        @select.prevent="emit('pick', text)"
      >
        <span class="tick" :class="{ box: multiple }" aria-hidden="true" />
        <span class="text clipped" :title="text">{{ isTranslated ? withDecimalComma(text) : text }}</span>
        <span class="muted">{{ count.toLocaleString('en-US') }}</span>
      </ListboxItem>
    </ListboxContent>
    <p class="menu-label" role="status">{{ note }}</p>
  </ListboxRoot>
</template>

<style scoped>
.values {
  display: flex;
  flex-direction: column;
  gap: 4px;
  width: 280px;
  max-height: min(330px, var(--reka-popper-available-height) - 10px);
}

input,
.menu-item {
  flex: none;
}

.list {
  overflow-y: auto;
}

.text {
  flex: 1;
}

.tick {
  flex: none;
  width: 14px;
  height: 14px;
  color: var(--accent);
  font-size: 11px;
  line-height: 12px;
  text-align: center;
}

.box {
  border: 1px solid var(--control-line);
  border-radius: 3px;
}

[aria-selected='true'] > .tick::before {
  content: '✓';
}
</style>
