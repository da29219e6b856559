<script setup lang="ts" generic="Name extends string">
defineProps<{ counts: Record<Name, number | undefined> }>()
const chosen = defineModel<Name>({ required: true })
</script>

<template>
  <div class="tabs">
    <button
      v-for="name in Object.keys(counts) as Name[]"
      :key="name"
      :aria-label="name"
      :aria-pressed="chosen === name"
      @click="chosen = name"
    >
      {{ name }} <small>{{ counts[name]?.toLocaleString('en-US') }}</small>
    </button>
    <slot />
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex: none;
  gap: 6px;
}

small {
  margin-left: 2px;
}
</style>
