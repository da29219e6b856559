<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { WordMark } from '../../../core/answering/proposal.ts'
import './word-marks.css'

/** Lies over the question box and repeats its text unseen, so that the underlines fall under the box's own words. */
const { text, marks } = defineProps<{
  text: string
  marks: readonly WordMark[]
  noted?: WordMark
  scrollLeft: number
}>()

const line = useTemplateRef('line')
const pieces = computed(() =>
  marks.map((mark, at) => ({ mark, before: text.slice(marks[at - 1]?.end ?? 0, mark.start) })),
)

function markAt(clientX: number): WordMark | undefined {
  const boxes = Array.from(line.value!.querySelectorAll('.word-mark'), (element) => element.getBoundingClientRect())
  return marks[boxes.findIndex(({ left, right }) => left <= clientX && clientX <= right)]
}

defineExpose({ markAt })
</script>

<template>
  <div class="overlay" aria-hidden="true">
    <div ref="line" :style="{ marginLeft: `${-scrollLeft}px` }">
      <template v-for="{ mark, before } in pieces" :key="mark.start">
        <span v-text="before" />
        <span
          class="word-mark"
          :class="[mark.kind, { noted: mark === noted }]"
          v-text="text.slice(mark.start, mark.end)"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.overlay {
  position: absolute;
  inset: 0 13px;
  overflow: hidden;
  color: transparent;
  line-height: 36px;
  white-space: pre;
  pointer-events: none;
}

.noted {
  border-radius: 3px;
  background: color-mix(in srgb, var(--mark) 14%, transparent);
}
</style>
