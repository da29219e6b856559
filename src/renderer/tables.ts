import { computed, shallowRef, watch } from 'vue'
import sample from '../../resources/sample/contents.json'
import { countRows } from '../core/answering/display.ts'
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
/** Goes up whenever a table is imported or removed. */
export const dataVersion = shallowRef(0)
/** The files still to be imported, starting with the one being read. */
export const importQueue = shallowRef<readonly string[]>([])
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

async function noteChange(): Promise<void> {
  dataVersion.value++
  await refreshTables()
}

export async function importFiles(paths: readonly string[]): Promise<void> {
  if (paths.length && !importQueue.value.length) notices.value = []
  importQueue.value = [...importQueue.value, ...paths]
  for (const path of paths) {
    await attempt(async () => {
      const tables = await request('importFile', { path })
      const reports = tables.map(({ table, rowCount, notices: details }) => ({
        failed: false,
        title: `Imported ${table}, ${countRows(rowCount)}`,
        details,
      }))
      notices.value = [...notices.value, ...reports.filter(({ details }) => details.length)]
      await noteChange()
    })
    importQueue.value = importQueue.value.toSpliced(importQueue.value.indexOf(path), 1)
  }
}

/** Call only while a file is being imported. */
export function importsFinished(): Promise<void> {
  return new Promise((resolve) =>
    watch(
      () => importQueue.value.length > 0,
      () => resolve(),
      { once: true },
    ),
  )
}

export async function chooseAndImport(): Promise<void> {
  await importFiles(await request('chooseFiles', {}))
}

export async function importSample(): Promise<void> {
  await importFiles(await request('sampleFiles', {}))
}

export function removeTable(table: string): Promise<void> {
  return attempt(() => request('removeTable', { table }).then(noteChange))
}
