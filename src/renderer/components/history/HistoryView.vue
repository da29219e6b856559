<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Remembered } from '../../../core/learning/remembering.ts'
import { useRemembered } from '../../history.ts'
import { reopen } from '../../inquiry.ts'
import { matcher } from '../../searching.ts'
import { view } from '../../views.ts'
import HistoryList from './HistoryList.vue'
import PinCard from './PinCard.vue'

const [pins, history] = [useRemembered('pins'), useRemembered('history')]
const search = ref('')

const found = computed(() => {
  const matches = matcher(search.value)
  const isFound = ({ question, restatement = '' }: Remembered) => matches(`${question} ${restatement}`)
  // A new pin goes last, so that the others keep their places.
  return { pins: pins.value?.filter(isFound).reverse(), history: history.value?.filter(isFound) }
})
</script>

<template>
  <template v-if="pins?.length || history?.length">
    <h1 class="visually-hidden">History</h1>
    <input
      v-model="search"
      type="search"
      aria-label="Search questions"
      placeholder="Search questions"
      @vue:mounted="$event.el?.focus()"
    />
    <section v-if="found.pins?.length" aria-label="Pinned">
      <h2>Pinned</h2>
      <div class="pins">
        <PinCard v-for="pin in found.pins" :key="pin.id" :pin @open="reopen(pin)" />
      </div>
    </section>
    <HistoryList
      v-if="found.history && pins"
      :entries="found.history"
      :pins
      :is-empty="!history?.length"
      @open="reopen"
    />
  </template>
  <div v-else-if="pins && history" class="empty-state">
    <h1>No questions yet</h1>
    <p>The questions that you ask are listed here. Pin one to see its answer here, always up to date.</p>
    <button class="primary" @click="view = 'questions'">Ask a question</button>
  </div>
</template>

<style scoped>
h1 {
  font-size: 16px;
  font-weight: 600;
}

input {
  flex: none;
  width: 320px;
}

.pins {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
  gap: 10px;
  margin: 8px 0 6px;
}
</style>
