<script setup lang="ts">
import type { Asked } from '../history.ts'

defineProps<{ asked: Asked }>()
</script>

<template>
  <span />
</template>
