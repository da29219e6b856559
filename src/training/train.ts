import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import type { LossTerm } from '../core/model/grammar/choices.ts'
import { modelFiles } from '../core/model/model.ts'
import { readWeights } from '../core/model/weights.ts'
import { counters, saveCheckpoint, startRun, toCheckpoint, type Checkpoint } from './checkpoint.ts'
import type { SourceName } from './sources.ts'

const reportSeconds = 60
const checkpointSeconds = 180

export interface TrainingOptions {
  readonly data: string
  readonly run: string
  readonly from?: string
  readonly minutes: number
  readonly rate: number
  /** The last part of the run, over which the rate falls to zero. */
  readonly decay: number
  readonly mix: Partial<Record<SourceName, number>>
  readonly threads: number
  readonly limit?: number
  /** Learn by policy gradient on execution reward. */
  readonly reinforce?: boolean
}

export interface Assignment {
  readonly options: TrainingOptions
  readonly checkpoint: Checkpoint
  readonly thread: number
  /** Set to 1 to stop: ending a thread during an ONNX run would abort the process. */
  readonly stopping: Uint8Array
}

export interface Report {
  readonly source: string
  readonly losses: Record<LossTerm, number>
}

function describeLosses(reports: readonly Report[]): string {
  const bySource = [...Map.groupBy(reports, ({ source }) => source)].sort(([a], [b]) => a.localeCompare(b))
  return bySource
    .map(([source, own]) => {
      const mean = (term: LossTerm) => (own.reduce((sum, { losses }) => sum + losses[term], 0) / own.length).toFixed(2)
      return `${source} ${(['aggregation', 'select', 'where', 'order'] as const).map(mean).join('/')}`
    })
    .join('  ')
}

/**
 * Trains until the run has had its minutes, or until interrupted. Each thread takes its own batches and updates the
 * shared weights without waiting for the others, so a busy core slows only its own thread.
 */
export async function train(options: TrainingOptions): Promise<void> {
  await startRun(options.run, options.from)
  const start = await readWeights(join(options.run, modelFiles.weights))
  const checkpoint = toCheckpoint(start)
  const { progress } = checkpoint
  const stopping = new Uint8Array(new SharedArrayBuffer(1))
  const stop = () => void (stopping[0] = 1)
  process.once('SIGINT', stop).once('SIGTERM', stop)

  let reports: Report[] = []
  let isUnderWay = false
  const exits = Promise.allSettled(
    Array.from({ length: options.threads }, (_, thread) => {
      const workerData: Assignment = { options, checkpoint, thread, stopping }
      const worker = new Worker(new URL('worker.ts', import.meta.url), { workerData })
      worker.on('message', (batch: Report[]) => {
        isUnderWay = true
        reports.push(...batch)
      })
      return once(worker, 'exit').finally(stop)
    }),
  )

  console.log('Losses are aggregation/select/where/order.')
  for (let second = 1; !stopping[0] && progress[counters.seconds]! < 60 * options.minutes; second++) {
    await sleep(1000)
    // The clock starts with the first batch, once the data has loaded.
    if (!isUnderWay) continue
    progress[counters.seconds]!++
    if (second % checkpointSeconds === 0) await saveCheckpoint(options.run, start, checkpoint)
    if (second % reportSeconds !== 0) continue
    const left = Math.round(options.minutes - progress[counters.seconds]! / 60)
    const pace = Math.round(reports.length / reportSeconds)
    console.log(`${left} min left  ${progress[counters.examples]} examples  ${pace}/s  ${describeLosses(reports)}`)
    reports = []
  }
  stop()
  const failure = (await exits).find((exit) => exit.status === 'rejected')
  await saveCheckpoint(options.run, start, checkpoint)
  if (failure) throw failure.reason
}
