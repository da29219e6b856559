import { shallowRef, watch } from 'vue'
import { countRows } from '../core/answering/display.ts'
import type { ImportedTable } from '../core/workspace/import-file.ts'
import type { Progress } from '../main/import-state.ts'
import type { ImportJob } from '../main/requests/tables.ts'
import { listen, request } from './bridge.ts'
import { addNotice, attempt, notices } from './notices.ts'
import { noteChange } from './tables.ts'

/** The jobs still to be done, starting with the one under way. */
export const importQueue = shallowRef<readonly ImportJob[]>([])
export const importProgress = shallowRef<Progress>()
export const previewProgress = shallowRef<Progress>()
/** The tables whose preview is to be shown, starting with the one on screen. */
export const previewQueue = shallowRef<readonly string[]>([])

listen('importProgress', (progress) => (importProgress.value = progress))
listen('previewProgress', (progress) => (previewProgress.value = progress))

const verbs = { file: 'Imported', paste: 'Imported', refresh: 'Refreshed', reread: 'Changed' }

function announce({ kind }: ImportJob, tables: readonly ImportedTable[]): void {
  for (const { table, rowCount, notices: details } of tables) {
    // A refresh may change nothing on screen.
    if (!details.length && kind !== 'refresh') continue
    addNotice({ failed: false, title: `${verbs[kind]} ${table}, ${countRows(rowCount)}`, details })
  }
}

async function runQueue(): Promise<void> {
  const doubtful = new Set<string>()
  while (importQueue.value.length) {
    const job = importQueue.value[0]!
    importProgress.value = undefined
    await attempt(async () => {
      const tables = await request('runImport', job)
      if (!tables) return addNotice({ failed: false, title: 'Cancelled. Nothing of it was kept.', details: [] })
      announce(job, tables)
      for (const { table, isAmbiguous } of tables) if (isAmbiguous && job.kind !== 'reread') doubtful.add(table)
      await noteChange()
    })
    importQueue.value = importQueue.value.slice(1)
  }
  previewQueue.value = [...new Set([...previewQueue.value, ...doubtful])]
}

/** Call only while the queue has a job. */
export function importsFinished(): Promise<void> {
  return new Promise((resolve) =>
    watch(
      () => importQueue.value.length > 0,
      () => resolve(),
      { once: true },
    ),
  )
}

export async function runImports(...jobs: readonly ImportJob[]): Promise<void> {
  if (!jobs.length) return
  const isRunning = importQueue.value.length > 0
  importQueue.value = [...importQueue.value, ...jobs]
  if (isRunning) return importsFinished()
  notices.value = []
  await runQueue()
}

/** Stops the job under way, and drops those that wait. */
export function cancelImports(): Promise<void> {
  importQueue.value = importQueue.value.slice(0, 1)
  return request('cancelImport', {})
}

export function importFiles(paths: readonly string[]): Promise<void> {
  return runImports(...paths.map((path) => ({ kind: 'file' as const, path })))
}

export async function chooseAndImport(): Promise<void> {
  await importFiles(await request('chooseFiles', {}))
}

export async function importSample(): Promise<void> {
  await importFiles(await request('sampleFiles', {}))
}

/** Imports the files that the app was started with, or has been handed since. */
export async function importOpenedFiles(): Promise<void> {
  await importFiles(await request('takeOpenedFiles', {}))
}
