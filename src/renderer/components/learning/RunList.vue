<script setup lang="ts">
import { computed } from 'vue'
import type { Version } from '../../../core/learning/versions.ts'
import { request } from '../../bridge.ts'
import { countLabels } from '../../learning.ts'
import { attempt } from '../../notices.ts'
import PagedTable from '../PagedTable.vue'
import RewardCurve from './RewardCurve.vue'

const timeFormat = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
})

const { versions } = defineProps<{ versions: readonly Version[] }>()

const live = computed(() => versions.find((version) => version.live))
const percent = (share: number) => `${Math.round(100 * share)}%`
const choose = (id?: number) => attempt(() => request('chooseRun', { id }))

function remark({ accepted, outdated, hasWeights }: Version): string {
  if (!accepted) return 'It did worse than before'
  if (outdated) return `Outdated: ${outdated}`
  return hasWeights ? '' : 'Too old to go back to'
}
</script>

<template>
  <PagedTable
    name="Runs"
    :items="versions.toReversed()"
    :key-of="({ id }) => id"
    :columns="{ Run: 'auto', Reward: '108px', 'Labels right': '106px', 'Controls right': '106px', Outcome: 'auto' }"
    empty="No runs yet. One starts by itself once a few labels have gathered, or choose Learn now."
  >
    <template #tools>
      <p>
        <strong>{{ live ? `Version ${live.id} is in use.` : 'The base model is in use.' }}</strong>
        <span class="muted"> A run is kept only if it does no worse on your labels and on control questions.</span>
      </p>
      <button :disabled="!live" title="Your labels and vocabulary stay in force" @click="choose()">
        Reset to base model
      </button>
    </template>
    <template #default="{ item: run }">
      <td>
        Version {{ run.id }}
        <p class="muted">{{ timeFormat.format(new Date(run.createdAt)) }}</p>
        <p class="muted">{{ countLabels(run.labelIds.length) }}, {{ Math.ceil(run.seconds) }}&nbsp;s</p>
      </td>
      <td><RewardCurve :rewards="run.rewards" /></td>
      <td
        v-for="figure in ['labels', 'controls'] as const"
        :key="figure"
        :class="{ 'caution-text': run.after[figure] < run.before[figure] }"
        class="shares"
        title="Before and after the run"
      >
        {{ percent(run.before[figure]) }} → {{ percent(run.after[figure]) }}
      </td>
      <td>
        {{ run.accepted ? 'Accepted' : 'Not kept' }}
        <p class="muted">{{ remark(run) }}</p>
      </td>
      <td>
        <strong v-if="run.live" class="live">In use</strong>
        <button v-else-if="run.usable" class="link" @click="choose(run.id)">Use this version</button>
      </td>
    </template>
  </PagedTable>
</template>

<style scoped>
.shares {
  white-space: nowrap;
}

.live {
  color: var(--accent);
}
</style>
