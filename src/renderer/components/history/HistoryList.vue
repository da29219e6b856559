<script setup lang="ts">
import { ref } from 'vue'
import type { Remembered } from '../../../core/learning/remembering.ts'
import { isSameAsked } from '../../../core/query/asked.ts'
import { forget, pin } from '../../history.ts'
import PagedTable from '../PagedTable.vue'
import StatusBadge from './StatusBadge.vue'

const { pins } = defineProps<{ entries: readonly Remembered[]; pins: readonly Remembered[]; isEmpty: boolean }>()
const emit = defineEmits<{ open: [entry: Remembered] }>()

const isClearing = ref(false)
const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

const isPinned = (entry: Remembered) => pins.some((other) => isSameAsked(other, entry))

function clear() {
  isClearing.value = false
  forget('history')
}
</script>

<template>
  <PagedTable
    name="History"
    :items="entries"
    :key-of="({ id }) => id"
    :columns="{ Question: '28%', 'Read as': 'auto', Answer: '84px', Asked: '150px' }"
    :empty="isEmpty ? 'The history is empty.' : 'No question has those words.'"
  >
    <template #tools>
      <h2>Recent</h2>
      <template v-if="isClearing">
        <span class="caution-text">Delete the whole history? Pins and labels stay.</span>
        <button class="danger-text" @click="clear">Delete all</button>
        <button @vue:mounted="$event.el?.focus()" @click="isClearing = false" @keydown.esc="isClearing = false">
          Keep
        </button>
      </template>
      <button v-else :disabled="isEmpty" @click="isClearing = true">Clear history…</button>
    </template>
    <template #default="{ item }">
      <td>
        <template v-if="item.problem">{{ item.question }}</template>
        <button v-else class="link" @click="emit('open', item)">{{ item.question }}</button>
      </td>
      <td :class="item.problem ? 'caution-text' : 'muted'">{{ item.problem ?? item.restatement }}</td>
      <td><StatusBadge :status="item.problem ? 'none' : item.status" :title="item.doubts.join(' ')" /></td>
      <td class="muted">{{ moments.format(new Date(item.createdAt)) }}</td>
      <td>
        <span v-if="isPinned(item)" class="muted">Pinned</span>
        <button v-else-if="!item.problem" class="link" @click="pin(item)">Pin</button>
        <button class="link delete" @click="forget('history', item.id)">Delete</button>
      </td>
    </template>
  </PagedTable>
</template>

<style scoped>
h2 {
  flex: 1;
}

button.link {
  padding: 0;
}

.delete {
  margin-left: 12px;
}
</style>
