<script setup lang="ts">
import { shown, unanswered, waitingFor } from '../inquiry.ts'
import { schema } from '../tables.ts'
import AnswerView from './AnswerView.vue'
import QuestionBox from './QuestionBox.vue'
import StartPanel from './StartPanel.vue'
import StatusCard from './StatusCard.vue'
</script>

<template>
  <QuestionBox />
  <AnswerView v-if="shown" :shown :inert="waitingFor === 'answer'" />
  <StatusCard
    v-else-if="unanswered"
    :tone="unanswered.kind === 'declined' ? 'declined' : 'caution'"
    :label="unanswered.kind === 'declined' ? 'No answer' : 'Not asked'"
    :headline="unanswered.reason"
  />
  <StartPanel v-else-if="schema" :is-empty="!schema.length" />
</template>
