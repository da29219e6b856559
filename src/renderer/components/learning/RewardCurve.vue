<script setup lang="ts">
import { computed } from 'vue'

const [width, height, margin] = [96, 34, 3]
/** Rewards run from −2 to +1. The scale is fixed, so that runs can be compared. */
const y = (reward: number) => margin + ((1 - reward) / 3) * (height - 2 * margin)

const { rewards } = defineProps<{ rewards: readonly number[] }>()

const points = computed(() =>
  rewards.map((reward, round) => [margin + (round / (rewards.length - 1 || 1)) * (width - 2 * margin), y(reward)]),
)
const figures = computed(() => rewards.map((reward) => reward.toFixed(2).replace('-', '−')))
</script>

<template>
  <div :title="`Mean reward in each round, from −2 to +1: ${figures.join(', ')}`">
    <svg :width :height role="img" aria-label="Reward curve">
      <line :x2="width" :y1="y(0)" :y2="y(0)" />
      <polyline :points="points.join(' ')" />
      <circle v-for="([cx, cy], round) in points" :key="round" :cx :cy r="1.8" />
    </svg>
    <small class="muted">{{ figures[0] }} → {{ figures.at(-1) }}</small>
  </div>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
}

svg {
  border-radius: 3px;
  background: var(--panel);
  fill: var(--accent);
}

line {
  stroke: var(--control-line);
  stroke-dasharray: 2 3;
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.5;
}
</style>
