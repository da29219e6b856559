import { computed, shallowRef, watch } from 'vue'
import { findTable } from '../core/query/resolve.ts'
import { request } from './bridge.ts'
import { importQueue } from './importing.ts'
import { schema } from './tables.ts'

export const chosenSheet = shallowRef<string>()
/** Undefined while they are being found. */
export const starters = shallowRef<readonly string[]>()

/** The sheets that there were before the latest import. */
const earlierSheets = shallowRef<readonly string[]>([])
watch(
  () => importQueue.value.length > 0,
  (isImporting) => {
    if (!isImporting) return
    earlierSheets.value = schema.value?.map(({ name }) => name) ?? []
    chosenSheet.value = undefined
  },
  { flush: 'sync' },
)

/** The longest of the newest sheets, which usually holds the facts that the others describe. */
export const newestTable = computed(() => {
  const longestFirst = schema.value?.toSorted((a, b) => b.rowCount - a.rowCount) ?? []
  return longestFirst.find(({ name }) => !earlierSheets.value.includes(name)) ?? longestFirst[0]
})
const table = computed(() => findTable(schema.value ?? [], chosenSheet.value ?? '') ?? newestTable.value)
export const starterSheet = computed(() => table.value?.name)

/** What `starters` were found for. The schema is read again whenever the window gets the focus, mostly unchanged. */
const subject = computed(
  () => !importQueue.value.length && table.value && JSON.stringify([starterSheet.value, schema.value]),
)
let foundFor: unknown

/** Keeps the starters up to date for as long as the calling component is mounted. */
export function wantStarters(): void {
  watch(
    subject,
    async (wanted) => {
      if (!wanted || wanted === foundFor) return
      foundFor = wanted
      starters.value = undefined
      // A model that cannot be opened is reported with the first question.
      const found = await request('starters', { table: starterSheet.value! }).catch(() => [])
      if (foundFor === wanted) starters.value = found
    },
    { immediate: true },
  )
}
