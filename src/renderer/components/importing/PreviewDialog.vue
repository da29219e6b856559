<script setup lang="ts">
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'
import { countRows } from '../../../core/answering/display.ts'
import type { Choice } from '../../../core/query/editing.ts'
import { encodings, encodingUses, type Encoding } from '../../../core/query/encodings.ts'
import { same } from '../../../core/query/resolve.ts'
import type { ColumnSettings, Settings } from '../../../core/sheets/settings.ts'
import type { Preview } from '../../../core/workspace/reread-table.ts'
import { request } from '../../bridge.ts'
import { previewProgress, runImports } from '../../importing.ts'
import ChoiceSelect from '../ChoiceSelect.vue'
import PreviewGrid from './PreviewGrid.vue'
import ProgressBar from './ProgressBar.vue'

const { table } = defineProps<{ table: string }>()
const emit = defineEmits<{ close: [] }>()

const automatic = { item: null, label: 'Automatic' }
const separators: Choice<string | null>[] = [
  automatic,
  { item: ',', label: 'Comma' },
  { item: ';', label: 'Semicolon' },
  { item: '\t', label: 'Tab' },
  { item: '|', label: 'Bar' },
  { item: ':', label: 'Colon' },
  { item: ' ', label: 'Space' },
]
const encodingChoices: Choice<Encoding | null>[] = [
  automatic,
  ...encodings.map((item) => ({ item, label: `${encodingUses[item]} (${item})` })),
]
const decimalMarks: Choice<Settings['decimalMark'] | null>[] = [
  automatic,
  { item: '.', label: 'Point: 1,234.5' },
  { item: ',', label: 'Comma: 1.234,5' },
]

const dialog = useTemplateRef('dialog')
const stored = shallowRef<Settings>({})
const settings = shallowRef<Settings>({})
const preview = shallowRef<Preview>()
const problem = shallowRef('')
const isReading = shallowRef(true)

const isChanged = computed(() => !same(settings.value, stored.value))
const headerRows = computed((): Choice<number | null>[] => [
  automatic,
  { item: 0, label: 'No header' },
  ...(preview.value?.opening ?? []).map(({ number, text }) => ({
    item: number,
    label: `Row ${number}: ${text.slice(0, 60)}`,
  })),
])

async function show(wanted: Settings) {
  settings.value = wanted
  previewProgress.value = undefined
  isReading.value = true
  const outcome = await request('preview', { table, settings: wanted }).catch((error: Error) => error)
  if (settings.value !== wanted || !outcome) return
  isReading.value = false
  problem.value = outcome instanceof Error ? outcome.message : ''
  if (!(outcome instanceof Error)) preview.value = outcome
}

/** The columns get other names, so what was chosen for them goes. */
function changeLayout(change: Settings) {
  show({ ...settings.value, ...change, columns: undefined })
}

function changeColumn(column: ColumnSettings) {
  const others = settings.value.columns?.filter(({ name }) => name !== column.name) ?? []
  show({ ...settings.value, columns: [...others, column] })
}

function apply() {
  runImports({ kind: 'reread', table, settings: settings.value })
  dialog.value!.close()
}

onMounted(async () => {
  dialog.value!.showModal()
  // If the table is gone, the preview says so.
  stored.value = await request('tableSettings', { table }).catch(() => ({}))
  show(stored.value)
})
onUnmounted(() => request('cancelPreview', {}))
</script>

<template>
  <dialog ref="dialog" :aria-label="`Preview of ${table}`" :aria-busy="isReading" @close="emit('close')">
    <header>
      <h1 class="clipped">{{ table }}</h1>
      <p v-if="preview" class="muted">
        {{ preview.rowCount > preview.rows.length ? `The first ${preview.rows.length} of` : '' }}
        {{ countRows(preview.rowCount) }}, exactly as {{ isChanged ? 'they will be' : '' }} stored
      </p>
    </header>
    <div class="settings">
      <label>
        Header
        <ChoiceSelect
          :choices="headerRows"
          :chosen="settings.headerRow ?? null"
          @choose="changeLayout({ headerRow: $event ?? undefined })"
        />
      </label>
      <label v-if="preview?.separator">
        Separator
        <ChoiceSelect
          :choices="separators"
          :chosen="settings.separator ?? null"
          @choose="changeLayout({ separator: $event ?? undefined })"
        />
      </label>
      <label v-if="preview?.separator">
        Encoding
        <ChoiceSelect
          :choices="encodingChoices"
          :chosen="settings.encoding ?? null"
          @choose="changeLayout({ encoding: $event ?? undefined })"
        />
      </label>
      <label title="For columns that can be read both ways">
        Decimal mark
        <ChoiceSelect
          :choices="decimalMarks"
          :chosen="settings.decimalMark ?? null"
          @choose="show({ ...settings, decimalMark: $event ?? undefined })"
        />
      </label>
      <button class="link" @click="show({})">Reset all to automatic</button>
    </div>
    <PreviewGrid
      v-if="preview"
      class="grid"
      :class="{ outdated: isReading || problem }"
      :preview
      :chosen="settings.columns ?? []"
      @choose="changeColumn"
    />
    <div v-else class="grid" />
    <p v-if="problem" class="remarks caution" role="alert">{{ problem }}</p>
    <template v-else-if="preview">
      <div v-if="preview.losses.length" class="remarks caution" role="alert">
        <p v-for="loss in preview.losses" :key="loss">{{ loss }}</p>
      </div>
      <div v-if="preview.notices.length" class="remarks">
        <strong v-if="preview.isAmbiguous" class="caution-text"
          >This table can be read in more than one way. Check the guess that was made.</strong
        >
        <p v-for="notice in preview.notices" :key="notice">{{ notice }}</p>
      </div>
    </template>
    <footer>
      <ProgressBar v-if="isReading" class="progress" :progress="previewProgress" />
      <button autofocus @click="dialog!.close()">{{ isChanged ? 'Discard changes' : 'Keep as it is' }}</button>
      <button class="primary" :disabled="!isChanged || isReading || Boolean(problem)" @click="apply">
        Store these values
      </button>
    </footer>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  gap: 10px;
  width: min(1040px, 92vw);
  height: min(660px, 88vh);
  padding: 16px 18px;
  background: var(--page);
}

header,
footer,
label,
.settings {
  display: flex;
  align-items: baseline;
  gap: 8px;
  white-space: nowrap;
}

h1 {
  font-size: 16px;
  font-weight: 600;
}

.settings {
  flex-wrap: wrap;
  column-gap: 18px;
}

.settings select {
  max-width: 190px;
}

.settings button {
  margin-left: auto;
}

.grid {
  flex: 1;
  min-height: 0;
}

.outdated :deep(tbody) {
  opacity: 0.3;
}

.remarks {
  flex: none;
  max-height: 16vh;
  padding: 7px 12px;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--panel);
  overflow-wrap: anywhere;
}

.caution {
  background: var(--caution-wash);
  color: var(--caution);
}

footer {
  justify-content: end;
}

.progress {
  max-width: 240px;
  margin-right: auto;
}
</style>
