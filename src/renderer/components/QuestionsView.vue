<script setup lang="ts">
import { shown, unanswered, waitingFor } from '../answer-state.ts'
import { restartEditor } from '../choices.ts'
import { schema } from '../tables.ts'
import AnswerView from './AnswerView.vue'
import QuestionBox from './QuestionBox.vue'
import StartPanel from './StartPanel.vue'
import StatusCard from './StatusCard.vue'

restartEditor()
</script>

<template>
  <div class="questions">
    <QuestionBox />
    <div class="reply" :class="{ stale: waitingFor === 'answer' && (shown || unanswered) }">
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

/* The delay lets a prompt answer take the old one's place without a flicker. */
.stale {
  opacity: 0.25;
  filter: grayscale(1);
  transition:
    opacity 0.05s 0.15s,
    filter 0s 0.15s;
}
</style>
