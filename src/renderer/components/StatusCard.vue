<script setup lang="ts">
defineProps<{ tone: 'sure' | 'caution' | 'chosen' | 'declined'; label: string; headline: string }>()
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
  display: flex;
  flex: none;
  align-items: baseline;
  gap: 12px;
  padding: 10px 12px;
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
  flex: none;
  padding: 1px 9px;
  border-radius: 10px;
  background: var(--tone);
  color: var(--page);
  font-size: 12px;
}

.body {
  display: grid;
  gap: 4px;
  overflow-wrap: anywhere;
}

.headline {
  font-size: 14px;
}
</style>
