<script setup lang="ts">
import { computed } from 'vue'
import { ask } from '../../inquiry.ts'
import { chosenSheet, starters, starterSheet, wantStarters } from '../../starters.ts'
import { schema } from '../../tables.ts'
import ChoiceSelect from '../ChoiceSelect.vue'

const sheets = computed(() => schema.value!.map(({ name }) => ({ label: name, item: name })))

wantStarters()
</script>

<template>
  <div class="heading">
    <h2>{{ sheets.length > 1 ? 'Try one about' : 'Try one of these' }}</h2>
    <ChoiceSelect
      v-if="sheets.length > 1"
      aria-label="Sheet for starter questions"
      :choices="sheets"
      :chosen="starterSheet"
      @choose="chosenSheet = $event"
    />
  </div>
  <ul aria-label="Starter questions" :aria-busy="!starters">
    <li v-for="question in starters" :key="question">
      <button class="link" @click="ask(question)">{{ question }}</button>
    </li>
    <li v-if="!starters?.length" class="muted">
      {{
        starters ? 'There is nothing to suggest for this sheet. Type a column’s name to begin.' : 'Reading the sheet…'
      }}
    </li>
  </ul>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-top: 16px;
}

select {
  max-width: 260px;
}

li {
  padding: 2px 0;
  overflow-wrap: anywhere;
}
</style>
