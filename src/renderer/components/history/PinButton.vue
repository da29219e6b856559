<script setup lang="ts">
import { computed } from 'vue'
import { isSameAsked } from '../../../core/query/asked.ts'
import { onCommand } from '../../commands.ts'
import { forget, pin, useRemembered, type Asked } from '../../history.ts'

const { asked } = defineProps<{ asked: Asked }>()

const pins = useRemembered('pins')
const pinned = computed(() => pins.value?.find((other) => isSameAsked(other, asked)))
const toggle = () => (pinned.value ? forget('pins', pinned.value.id) : pin(asked))

onCommand('pin', toggle)
</script>

<template>
  <button
    :aria-pressed="!!pinned"
    title="Keep this question under History, with an answer that stays up to date"
    @click="toggle"
  >
    {{ pinned ? 'Pinned' : 'Pin' }}
  </button>
</template>
