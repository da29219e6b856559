<script setup lang="ts">
import type { Tone } from '../../answer-state.ts'

defineProps<{ tone: Tone; label: string; headline: string }>()
</script>

<template>
  <section class="card" :class="tone" aria-label="Answer" aria-live="polite">
    <strong class="badge" role="status">{{ label }}</strong>
    <div class="body">
      <p class="headline">{{ headline }}</p>
      <slot />
    </div>
  </section>
</template>

<style scoped>
.card {
  display: grid;
  flex: none;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  align-items: baseline;
  gap: 12px;
  /* Room for a line of doubts, so that what is below stays put while the analyst types. */
  min-height: 58px;
  padding: 7px 12px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: var(--panel);
  --tone: var(--muted);
}

.sure {
  background: var(--accent-wash);
  --tone: var(--accent);
}

.caution {
  border-color: var(--caution);
  background: var(--caution-wash);
  --tone: var(--caution);
}

.declined {
  border: 1px dashed var(--muted);
  background: none;
}

.badge {
  min-width: 76px;
  padding: 1px 9px;
  text-align: center;
  border-radius: 10px;
  background: var(--tone);
  color: var(--page);
  font-size: 12px;
}

.body {
  display: grid;
  gap: 2px;
  overflow-wrap: anywhere;
}

.headline {
  font-size: 14px;
}
</style>
