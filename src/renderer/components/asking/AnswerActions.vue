<script setup lang="ts">
import { computed, nextTick, shallowRef, watchEffect } from 'vue'
import { asked, originOf, queryOf, waitingFor, type Shown } from '../../answer-state.ts'
import { markCorrect, markIncorrect } from '../../choices.ts'
import { onCommand } from '../../commands.ts'
import { startRefining } from '../../inquiry.ts'
import PinButton from '../history/PinButton.vue'

const { shown } = defineProps<{ shown: Shown }>()

/** Lags behind `asked` while the next answer is awaited, so that the pin does not blink at each keystroke. */
const pinnable = shallowRef(asked.value)
watchEffect(() => waitingFor.value === 'answer' || (pinnable.value = asked.value))

const note = computed(() => {
  if (!queryOf(shown)) return 'This SQL cannot be marked.'
  if (shown.markedCorrect === undefined) {
    return shown.exchange.rejected && originOf(shown) === 'question' ? 'Is this next reading right?' : 'Is this right?'
  }
  return shown.markedCorrect ? 'Saved.' : 'Saved. No other reading is left: change a filter or reword.'
})

async function mark(correct: boolean, { detail: clickCount, target }: MouseEvent) {
  // The second click of a double click would mark the next reading, unseen.
  if (clickCount > 1) return
  await (correct ? markCorrect() : markIncorrect())
  await nextTick()
  // The answer was inert while it waited, which dropped the focus.
  if (document.activeElement === document.body) (target as HTMLElement).focus()
}

onCommand('markCorrect', markCorrect)
onCommand('markIncorrect', markIncorrect)
onCommand('refine', startRefining)
</script>

<template>
  <section class="actions" aria-label="Mark, refine or pin">
    <span class="note muted" aria-live="polite">{{ note }}</span>
    <button
      v-for="correct in [true, false]"
      :key="String(correct)"
      :disabled="!pinnable"
      :aria-pressed="Boolean(pinnable) && shown.markedCorrect === correct"
      @click="mark(correct, $event)"
      @keydown.enter="$event.repeat && $event.preventDefault()"
    >
      {{ correct ? 'Correct' : 'Incorrect' }}
    </button>
    <button class="refine" :disabled="!pinnable" title="Change this query with a follow-up" @click="startRefining">
      Refine…
    </button>
    <PinButton v-if="pinnable" :asked="pinnable" />
  </section>
</template>

<style scoped>
.actions {
  display: flex;
  align-items: center;
  gap: 6px;
}

.note {
  flex: 1;
  line-height: 1.2;
  text-align: right;
}

.refine {
  margin-left: 10px;
}
</style>
