import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { providerFor, type DeviceOptions } from '../core/model/device-option.ts'
import type { Provider } from '../core/model/devices.ts'
import { modelFiles } from '../core/model/model.ts'
import { readWeights } from '../core/model/weights.ts'
import { counters, saveCheckpoint, toCheckpoint, type Checkpoint } from './checkpoint.ts'
import type { SourceName } from './sources.ts'
import type { Report } from './system.ts'
import { systems, type SystemName } from './systems.ts'

const checkpointMinutes = 3

export interface TrainingOptions extends DeviceOptions {
  readonly system: SystemName
  readonly data: string
  readonly run: string
  readonly from?: string
  /** Of processor time on each thread, so that a busy or sleeping machine does not shorten a run. On a GPU, by the clock. */
  readonly minutes: number
  readonly rate: number
  /** The last part of the run, over which the rate falls to zero. */
  readonly decay: number
  readonly mix: Partial<Record<SourceName, number>>
  readonly threads: number
  readonly limit?: number
  /** Learn by policy gradient on execution reward. */
  readonly reinforce?: boolean
  /** What `device` comes to on this machine. `train` fills it in for its threads. */
  readonly provider?: Provider
}

export interface Assignment {
  readonly options: TrainingOptions
  readonly checkpoint: Checkpoint
  readonly thread: number
  /** Set to 1 to stop: ending a thread during an ONNX run would abort the process. */
  readonly stopping: Uint8Array
}

function describeLosses(reports: readonly Report[]): string {
  const bySource = [...Map.groupBy(reports, ({ source }) => source)].sort(([a], [b]) => a.localeCompare(b))
  return bySource
    .map(([source, own]) => {
      const mean = (term: string) => (own.reduce((sum, { losses }) => sum + losses[term]!, 0) / own.length).toFixed(2)
      return `${source}: ${Object.keys(own[0]!.losses)
        .map((term) => `${term} ${mean(term)}`)
        .join(', ')}`
    })
    .join('  ')
}

/**
 * Trains until the run has had its minutes, or until interrupted. Each thread takes its own batches and updates the
 * shared weights without waiting for the others, so a busy core slows only its own thread.
 */
export async function train(options: TrainingOptions): Promise<void> {
  const system = systems[options.system].build()
  const path = join(options.run, modelFiles.weights)
  if (!existsSync(path)) await system.startRun(options)
  const start = await readWeights(path)
  const checkpoint = toCheckpoint(start, system.parameters)
  const { progress } = checkpoint
  const stopping = new Uint8Array(new SharedArrayBuffer(1))
  const stop = () => void (stopping[0] = 1)
  process.once('SIGINT', stop).once('SIGTERM', stop)

  const provider = await providerFor(options)
  let reports: Report[] = []
  const exits = Promise.allSettled(
    Array.from({ length: options.threads }, (_, thread) => {
      const workerData: Assignment = { options: { ...options, provider }, checkpoint, thread, stopping }
      const worker = new Worker(new URL('worker.ts', import.meta.url), { workerData })
      worker.on('message', (batch: Report[]) => reports.push(...batch))
      return once(worker, 'exit').finally(stop)
    }),
  )

  const minutesDone = () => progress[counters.seconds]! / 60
  async function save(): Promise<void> {
    await saveCheckpoint(options.run, start, checkpoint)
    const point = { minutes: minutesDone(), examples: progress[counters.examples] }
    const scores = await system.score?.(options)
    if (!scores) return
    console.log(JSON.stringify(scores))
    await appendFile(join(options.run, 'curve.jsonl'), `${JSON.stringify({ ...point, ...scores })}\n`)
  }

  let minute = Math.floor(minutesDone())
  while (!stopping[0]) {
    await sleep(100)
    if (minutesDone() < minute + 1 || minutesDone() >= options.minutes) continue
    const left = Math.round(options.minutes - ++minute)
    console.log(`${left} min left  ${progress[counters.examples]} examples  ${describeLosses(reports)}`)
    reports = []
    if (minute % checkpointMinutes === 0) await save()
  }
  const failure = (await exits).find((exit) => exit.status === 'rejected')
  process.off('SIGINT', stop).off('SIGTERM', stop)
  if (failure) throw failure.reason
  await save()
}
