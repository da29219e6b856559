import { WorkerHost, type Launch } from './worker-host.ts'

/** A worker whose `open` call returns once it is ready for work. */
type Opening = { open: () => void }

/** About what a new process costs. A query that is no longer wanted gets this long, from its start, to end by itself. */
const graceMs = 120
const memoryIntervalMs = 100

interface LaneJob {
  readonly signal?: AbortSignal
  /** Goes before the jobs that wait. */
  readonly urgent?: boolean
  /** Past this size the process is ended, and the job fails with `refusal`. */
  readonly memory?: { readonly mostBytes: number; readonly refusal: string }
  /** How long the process is worth keeping after this job. Without it, it stays. */
  readonly keepMs?: number
}

/** Gives jobs to one worker, one at a time, and ends the worker to stop a job: SQLite cannot be interrupted. */
export class QueryLane<Served extends Opening> {
  readonly #newHost: () => WorkerHost<Served>
  readonly #waiting: (() => Promise<void>)[] = []
  #host: WorkerHost<Served>
  #busy = false
  #stopped = false
  #keptUntilMs = 0
  #idleTimer: NodeJS.Timeout | undefined

  constructor(description: string, launch: Launch) {
    this.#newHost = () => new WorkerHost(description, launch)
    this.#host = this.#newHost()
  }

  /** Aborting rejects with the signal's reason, once the worker has let go of the job. */
  run<Result>(work: (host: WorkerHost<Served>) => Promise<Result>, job: LaneJob = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting[job.urgent ? 'unshift' : 'push'](() => this.#perform(work, job).then(resolve, reject))
      void this.#drain()
    })
  }

  /** Starts the worker before it is needed. A failure will show in the first job. */
  warm(): void {
    this.run(async () => {}).catch(() => {})
  }

  stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#idleTimer)
    return this.#host.stop(0)
  }

  async #drain(): Promise<void> {
    if (this.#busy) return
    this.#busy = true
    clearTimeout(this.#idleTimer)
    while (this.#waiting.length) await this.#waiting.shift()!()
    this.#busy = false
    if (this.#keptUntilMs === Infinity || this.#stopped) return
    this.#idleTimer = setTimeout(() => this.#endWorker(), Math.max(0, this.#keptUntilMs - performance.now()))
  }

  #endWorker(): void {
    if (this.#stopped) return
    void this.#host.stop(0)
    this.#host = this.#newHost()
    if (this.#keptUntilMs === Infinity) this.warm()
  }

  async #perform<Result>(work: (host: WorkerHost<Served>) => Promise<Result>, job: LaneJob): Promise<Result> {
    const { signal, memory, keepMs = Infinity } = job
    const host = this.#host
    let refusal: Error | undefined
    let deadline: NodeJS.Timeout | undefined
    let startMs = 0
    const end = () => host === this.#host && this.#endWorker()
    const abort = () => (deadline = setTimeout(end, Math.max(0, startMs + graceMs - performance.now())))
    const checkMemory = () => {
      if (host.memoryBytes() <= memory!.mostBytes) return
      refusal = new Error(memory!.refusal)
      end()
    }
    const watch = memory && setInterval(checkMemory, memoryIntervalMs)
    try {
      signal?.throwIfAborted()
      // A worker that is still starting is never ended: the next job would have to wait for another.
      await (host as WorkerHost<Opening>).call('open')
      signal?.throwIfAborted()
      startMs = performance.now()
      signal?.addEventListener('abort', abort)
      const result = await work(host)
      signal?.throwIfAborted()
      return result
    } catch (error) {
      throw signal?.reason ?? refusal ?? error
    } finally {
      signal?.removeEventListener('abort', abort)
      clearTimeout(deadline)
      clearInterval(watch)
      this.#keptUntilMs = Math.max(this.#keptUntilMs, performance.now() + keepMs)
    }
  }
}
