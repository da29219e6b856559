<script setup lang="ts" generic="Item">
/** `noun` names one item, for its button. Items that `flow` share lines. */
defineProps<{ name: string; noun: string; items: readonly Item[]; flow?: boolean }>()
const emit = defineEmits<{ remove: [index: number] }>()
</script>

<template>
  <template v-if="items.length">
    <span class="name muted" aria-hidden="true">{{ name }}</span>
    <ul :aria-label="name" :class="{ flow }">
      <li v-for="(item, index) in items" :key="index">
        <div class="phrase"><slot :item :index /></div>
        <button class="quiet small" :aria-label="`Remove ${noun}`" title="Remove" @click="emit('remove', index)">
          ×
        </button>
      </li>
    </ul>
  </template>
</template>

<style scoped>
.name {
  line-height: 24px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

li {
  display: flex;
  max-width: 100%;
}

ul:not(.flow) > li {
  width: 100%;
}

li:has(section) > .phrase {
  flex: 1;
}
</style>
