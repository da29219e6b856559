<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { ListedLink } from '../../../core/workspace/links.ts'
import { request } from '../../bridge.ts'
import { chooseAndImport } from '../../importing.ts'
import { attempt } from '../../notices.ts'
import { browsedTable as table, browsing, schema } from '../../tables.ts'
import ColumnList from './ColumnList.vue'
import LinkList from './LinkList.vue'
import TableRows from './TableRows.vue'
import PartTabs from '../PartTabs.vue'
import TableActions from './TableActions.vue'

const part = ref<'Rows' | 'Columns' | 'Links'>('Rows')
watch(browsing, (place) => place?.column && (part.value = 'Columns'), { immediate: true })

const allLinks = shallowRef<readonly ListedLink[]>([])
watch(schema, () => attempt(async () => (allLinks.value = await request('links', {}))), { immediate: true })
const links = computed(() =>
  allLinks.value.filter(({ owner, link }) => owner === table.value?.name || link.table === table.value?.name),
)
const counts = computed(() => ({
  Rows: table.value?.rowCount,
  Columns: table.value?.columns.length,
  Links: links.value.filter(({ state }) => state === 'detected' || state === 'confirmed').length,
}))
</script>

<template>
  <template v-if="table">
    <div class="bar">
      <h1 class="clipped" :title="table.name">{{ table.name }}</h1>
      <TableActions :key="table.name" :table="table.name" />
    </div>
    <PartTabs v-model="part" :counts />
    <TableRows v-if="part === 'Rows'" :table />
    <ColumnList v-else-if="part === 'Columns'" :key="table.name" :table />
    <LinkList v-else :links />
  </template>
  <div v-else-if="schema" class="empty-state">
    <h1>No tables yet</h1>
    <p>Import a spreadsheet to see its rows, its columns and its links to other tables.</p>
    <button class="primary" @click="chooseAndImport">Import a file…</button>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
}

h1 {
  font-size: 16px;
  font-weight: 600;
}
</style>
