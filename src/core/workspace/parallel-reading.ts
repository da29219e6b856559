import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads'
import type { TypedTable } from '../sheets/extract-table.ts'
import type { FileStamp } from '../sheets/original.ts'
import type { Batch, Heading } from '../sheets/row-batches.ts'
import type { Watcher } from './progress.ts'
import type { FoundTable } from './read-original.ts'

/** A smaller file is read before a thread has started. */
const minThreadBytes = 8e6
const pollMs = 100
/** A thread that has died cannot tell one that waits without an event loop. Its silence does. */
const maxSilenceMs = 60_000

export interface ReadingJob extends Pick<FoundTable, 'sheet' | 'part' | 'settings' | 'textSettings'> {
  readonly stamp: FileStamp
  readonly port: MessagePort
  /** One number: how many reports have been sent and not yet taken. */
  readonly backlog: Int32Array
}

export type Report =
  | Heading
  | Batch
  | { readonly kind: 'progress'; readonly fraction: number }
  | { readonly kind: 'table'; readonly table: TypedTable }
  | { readonly kind: 'failure'; readonly message: string; readonly code?: string }

/** A workbook is in this thread's memory already, and the workspace's own copies are behind its connection. */
export function isWorthAThread({ original, content }: FoundTable): boolean {
  return content.separator !== undefined && original.stamp !== undefined && original.sizeBytes >= minThreadBytes
}

/**
 * Does what `batchTable` does, while this thread is free to store the batches. It blocks, as a transaction must.
 * `fillTime` is called while there is nothing to store, and says whether it found something to do.
 */
export function batchInThread(
  { original, sheet, part, settings, textSettings }: FoundTable,
  receive: (part: Heading | Batch) => void,
  fillTime: () => boolean,
  watcher: Watcher,
): TypedTable {
  const { port1, port2: port } = new MessageChannel()
  const backlog = new Int32Array(new SharedArrayBuffer(4))
  const job: ReadingJob = { stamp: original.stamp!, sheet, part, settings, textSettings, port, backlog }
  const thread = new Worker(new URL('reading-thread.ts', import.meta.url), {
    workerData: job,
    transferList: [port],
    execArgv: [],
    // Left to itself, V8 answers a long run of short-lived rows with 120 MB more heap, and is no faster for it.
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  })
  // By the time this event comes, the silence has been reported.
  thread.on('error', () => {})
  let fraction = 0
  let silenceMs = 0
  try {
    while (silenceMs < maxSilenceMs) {
      watcher('storing', fraction)
      if (Atomics.load(backlog, 0) === 0) {
        if (!fillTime() && Atomics.wait(backlog, 0, 0, pollMs) === 'timed-out') silenceMs += pollMs
        continue
      }
      silenceMs = 0
      const report = receiveMessageOnPort(port1)!.message as Report
      Atomics.sub(backlog, 0, 1)
      Atomics.notify(backlog, 0)
      if (report.kind === 'table') return report.table
      if (report.kind === 'failure') throw Object.assign(new Error(report.message), { code: report.code })
      if (report.kind === 'progress') fraction = Math.max(fraction, report.fraction)
      else receive(report)
    }
    throw new Error('The reading stopped unexpectedly. Close other programs to free memory, and try again.')
  } finally {
    port1.close()
    void thread.terminate()
  }
}
