<script setup lang="ts">
import type { ListedLink } from '../../../core/workspace/links.ts'
import { request } from '../../bridge.ts'
import { attempt } from '../../notices.ts'
import { noteChange } from '../../tables.ts'
import PagedTable from '../PagedTable.vue'
import LinkCoverage from './LinkCoverage.vue'

defineProps<{ links: readonly ListedLink[] }>()

const stateLabels = { detected: 'Detected', confirmed: 'Confirmed', removed: 'Removed', broken: 'Not in use' }

const keyOf = ({ owner, link }: ListedLink) => JSON.stringify([owner, link.key, link.table])

function choose({ owner, link }: ListedLink, confirmed: boolean) {
  attempt(() => request('chooseLink', { owner, link, confirmed }).then(noteChange))
}
</script>

<template>
  <PagedTable
    name="Links"
    :items="links"
    :key-of
    :columns="{ Column: '24%', 'Looks up': '24%', Matches: 'auto', State: '100px' }"
    empty="No link was found. A column links to another table when it holds that table’s ids or codes."
  >
    <template #tools>
      <p class="muted">A link lets one question use both tables. A confirmed link is kept however the values change.</p>
    </template>
    <template #default="{ item }">
      <td :class="item.state">
        {{ item.link.key }} <span class="muted">in {{ item.owner }}</span>
      </td>
      <td :class="item.state">
        {{ item.link.target }} <span class="muted">in {{ item.link.table }}</span>
      </td>
      <td>
        <span v-if="item.state === 'broken'" class="caution-text">
          {{ item.link.table }} needs a column {{ item.link.target }} of the same type as {{ item.link.key }}, with no
          blanks or repeats. Put its file right, and refresh it.
        </span>
        <LinkCoverage v-else-if="item.state !== 'removed'" :listed="item" />
      </td>
      <td :class="{ muted: item.state !== 'confirmed' }">{{ stateLabels[item.state] }}</td>
      <td class="choices">
        <button v-if="item.state === 'detected'" class="link" @click="choose(item, true)">Confirm</button>
        <button class="link" @click="choose(item, item.state === 'removed')">
          {{ item.state === 'removed' ? 'Restore' : 'Remove' }}
        </button>
      </td>
    </template>
  </PagedTable>
</template>

<style scoped>
.removed {
  color: var(--muted);
  text-decoration: line-through;
}

.choices {
  white-space: nowrap;
}

button.link {
  padding: 0;
}

button + button {
  margin-left: 10px;
}
</style>
