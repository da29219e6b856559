import { ImportState, type Progress } from './import-state.ts'
import { threadOf } from './thread.ts'
import { WorkerHost } from './worker-host.ts'
import type { ImportCalls } from './workers/import.ts'

const progressIntervalMs = 100
const graceMs = 200

type Worker = WorkerHost<ImportCalls>

/** Gives each reading of a file a thread of its own, so that the window can go on and the memory is freed after. */
export class ImportHost {
  readonly #running = new Map<Worker, ImportState>()

  /** Gives undefined if it was cancelled. */
  async run<Result>(
    work: (worker: Worker, memory: Int32Array) => Promise<Result>,
    onProgress: (progress?: Progress) => void,
  ): Promise<Result | undefined> {
    const worker = new WorkerHost<ImportCalls>('The import', threadOf(new URL('import-worker.js', import.meta.url)))
    const state = new ImportState()
    this.#running.set(worker, state)
    const timer = setInterval(() => onProgress(state.progress), progressIntervalMs)
    try {
      return await work(worker, state.memory)
    } catch (error) {
      if (state.progress) throw error
      return undefined
    } finally {
      clearInterval(timer)
      await worker.stop()
      this.#running.delete(worker)
    }
  }

  /** Resolves once every thread has ended. */
  async cancel(): Promise<void> {
    // SheetJS cannot be interrupted, so a thread that only reads is ended. One that writes rolls back by itself.
    await Promise.all(
      this.#running.entries().map(([worker, state]) => worker.stop(state.cancel() === 'reading' ? graceMs : undefined)),
    )
  }
}
