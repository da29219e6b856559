import { workerData } from 'node:worker_threads'
import { stampedOriginal } from '../sheets/original.ts'
import { batchTable } from '../sheets/row-batches.ts'
import type { ReadingJob, Report } from './parallel-reading.ts'
import { isAt, type Place, readOriginal } from './read-original.ts'

/** Keeps memory flat when storing is slower than reading. */
const maxBacklog = 64
const progressIntervalMs = 50

const job = workerData as ReadingJob
const { port, backlog, settings } = job

function send(report: Report): void {
  port.postMessage(report, report.kind === 'batch' ? [report.cells.buffer] : [])
  Atomics.add(backlog, 0, 1)
  Atomics.notify(backlog, 0)
  while (Atomics.load(backlog, 0) === maxBacklog) Atomics.wait(backlog, 0, maxBacklog)
}

let reportedMs = 0
function watcher(stage: string, fraction: number): void {
  if (performance.now() - reportedMs < progressIntervalMs) return
  reportedMs = performance.now()
  send({ kind: 'progress', fraction: stage === 'storing' ? fraction : 0 })
}

try {
  const settingsAt = (place: Place) => (isAt(job)(place) ? settings : undefined)
  const [found] = (await readOriginal(stampedOriginal(job.stamp), settingsAt, watcher, job.textSettings)).found
  send({ kind: 'table', table: batchTable(found!.content, settings, send) })
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException
  send({ kind: 'failure', message, code })
}
