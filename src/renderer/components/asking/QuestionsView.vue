<script setup lang="ts">
import { computed, onWatcherCleanup, ref, watchEffect } from 'vue'
import { shown, unanswered, waitingFor } from '../../answer-state.ts'
import { schema } from '../../tables.ts'
import AnswerView from './AnswerView.vue'
import QuestionBox from './QuestionBox.vue'
import StartPanel from './StartPanel.vue'
import StatusCard from './StatusCard.vue'

/** An answer that comes within this time takes the old one's place without a flicker. */
const graceMs = 120

const isAwaited = computed(() => waitingFor.value === 'answer' && Boolean(shown.value ?? unanswered.value))
// What was asked from another view has nothing to do with the answer that this one last showed.
const isStale = ref(isAwaited.value)
watchEffect(() => {
  if (!isAwaited.value) return void (isStale.value = false)
  const timer = setTimeout(() => (isStale.value = true), graceMs)
  onWatcherCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <div class="questions">
    <QuestionBox />
    <div class="reply" :inert="isStale">
      <AnswerView v-if="shown" :shown />
      <template v-else>
        <StatusCard
          v-if="unanswered"
          :tone="unanswered.kind === 'declined' ? 'declined' : 'caution'"
          :label="unanswered.kind === 'declined' ? 'No answer' : 'Not asked'"
          :headline="unanswered.reason"
        />
        <StartPanel v-if="schema" :is-empty="!schema.length" :is-retry="Boolean(unanswered)" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.questions,
.reply {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
}

.reply {
  overflow-y: auto;
  /* Leaves room for focus rings, which scrolling would clip. */
  margin: -3px -3px 0;
  padding: 3px 3px 0;
}

.reply[inert] {
  opacity: 0.25;
  filter: grayscale(1);
}
</style>
