import { Worker } from 'node:worker_threads'
import type { Calls, Outcome, WorkerReply, WorkerRequest } from './worker-protocol.ts'

/** Owns one worker thread. When the thread dies, its pending calls fail with the reason and the next call restarts it. */
export class WorkerHost<Served extends Calls> {
  readonly #description: string
  readonly #script: URL
  readonly #pending = new Map<number, (outcome: Outcome) => void>()
  #worker: Worker | undefined
  #nextId = 0
  #stopped = false

  /** `description` starts a sentence for the analyst, such as "The database". */
  constructor(description: string, script: URL) {
    this.#description = description
    this.#script = script
  }

  async call<Name extends keyof Served & string>(
    name: Name,
    ...parameters: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    if (this.#stopped) throw new Error(this.#failure('Sheetspeak is closing'))
    const id = this.#nextId++
    this.#worker ??= this.#start()
    this.#worker.postMessage({ kind: 'call', id, name, parameters } satisfies WorkerRequest)
    const outcome = await new Promise<Outcome>((settle) => this.#pending.set(id, settle))
    if ('error' in outcome) throw new Error(outcome.error)
    return outcome.value as Awaited<ReturnType<Served[Name]>>
  }

  /** Asks the thread to end and waits until it has. With `graceMs`, a thread still busy after that long is ended. */
  async stop(graceMs?: number): Promise<void> {
    this.#stopped = true
    const worker = this.#worker
    if (!worker) return
    worker.postMessage({ kind: 'stop' } satisfies WorkerRequest)
    const deadline = graceMs === undefined ? undefined : setTimeout(() => worker.terminate(), graceMs)
    await new Promise((resolve) => worker.once('exit', resolve))
    clearTimeout(deadline)
  }

  #start(): Worker {
    const worker = new Worker(this.#script)
    let reason: string | undefined
    worker.on('message', ({ id, outcome }: WorkerReply) => {
      this.#pending.get(id)?.(outcome)
      this.#pending.delete(id)
    })
    worker.on('error', (error: Error) => (reason = error.message))
    worker.on('exit', (code) => {
      this.#worker = undefined
      for (const settle of this.#pending.values()) settle({ error: this.#failure(reason ?? `exit code ${code}`) })
      this.#pending.clear()
    })
    return worker
  }

  #failure(reason: string): string {
    return `${this.#description} stopped (${reason}). Try again.`
  }
}
