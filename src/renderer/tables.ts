import { computed, shallowRef } from 'vue'
import sample from '../../resources/sample/contents.json'
import { findTable } from '../core/query/resolve.ts'
import type { Schema } from '../core/query/schema.ts'
import { request } from './bridge.ts'

export interface Notice {
  readonly failed: boolean
  readonly title: string
  readonly details: readonly string[]
}

/** Undefined until the workspace has opened. */
export const schema = shallowRef<Schema>()
/** Goes up whenever a table changes. */
export const dataVersion = shallowRef(0)
export const notices = shallowRef<readonly Notice[]>([])

export const sampleQuestions = sample.questions
export const hasSample = computed(() =>
  sample.tables.every(({ name, rowCount }) => findTable(schema.value ?? [], name)?.rowCount === rowCount),
)

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice)
}

/** Runs `work`, and turns its failure into a notice. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work()
  } catch (error) {
    const title = (error as Error).message
    const others = notices.value.filter((notice) => notice.title !== title)
    notices.value = [...others, { failed: true, title, details: [] }]
  }
}

export function refreshTables(): Promise<void> {
  return attempt(async () => (schema.value = await request('schema', {})))
}

export async function noteChange(): Promise<void> {
  dataVersion.value++
  await refreshTables()
}

export function renameTable(table: string, name: string): Promise<void> {
  return request('renameTable', { table, name }).then(noteChange)
}

export function removeTable(table: string): Promise<void> {
  return attempt(() => request('removeTable', { table }).then(noteChange))
}
