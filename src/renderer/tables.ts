import { computed, shallowRef } from 'vue'
import sample from '../../resources/sample/contents.json'
import { findTable } from '../core/query/resolve.ts'
import type { Schema } from '../core/query/schema.ts'
import { request } from './bridge.ts'
import { attempt } from './notices.ts'
import { view } from './views.ts'

/** Undefined until the workspace has opened. It is replaced whenever a table changes, and only then. */
export const schema = shallowRef<Schema>()
/** Goes up whenever a table changes. */
export const dataVersion = shallowRef(0)

/** What the Data view is open at. */
export const browsing = shallowRef<{ readonly table: string; readonly column?: string }>()
export const browsedTable = computed(
  () => findTable(schema.value ?? [], browsing.value?.table ?? '') ?? schema.value?.[0],
)

export const sampleQuestions = sample.questions
export const hasSample = computed(() =>
  sample.tables.every(({ name, rowCount }) => findTable(schema.value ?? [], name)?.rowCount === rowCount),
)

/** The workspace's revision when `schema` was read. */
let knownRevision: number | undefined
let reading: Promise<void> | undefined

async function readTables(): Promise<void> {
  const [revision, tables] = await Promise.all([request('revision', {}), request('schema', {})])
  if (revision === knownRevision) return
  knownRevision = revision
  schema.value = tables
}

/** Waits for a change that is being read, and takes in any that the command line has made. */
export async function refreshTables(): Promise<void> {
  await reading
  await attempt(async () => {
    if (knownRevision === undefined) await readTables()
    else if (knownRevision !== (await request('revision', {}))) await noteChange()
  })
}

export async function noteChange(): Promise<void> {
  reading = attempt(readTables)
  dataVersion.value++
  await reading
}

export function browse(table: string, column?: string): void {
  browsing.value = { table, column }
  view.value = 'data'
}

export async function renameTable(table: string, name: string): Promise<void> {
  const others = schema.value!.filter((other) => other.name !== table)
  await request('renameTable', { table, name }).then(noteChange)
  // The workspace tidies the name that it is given.
  const renamed = schema.value!.find((each) => !findTable(others, each.name))
  browsing.value = renamed && { ...browsing.value, table: renamed.name }
}

export function removeTable(table: string): Promise<void> {
  return attempt(() => request('removeTable', { table }).then(noteChange))
}
