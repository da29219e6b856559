import { EventEmitter } from 'node:events'
import type { Calls, Outcome, WorkerReply, WorkerRequest } from './worker-protocol.ts'

export interface Running {
  post(request: WorkerRequest): void
  end(): void
  /** Only a process has memory of its own. */
  memoryBytes?(): number
}

/** Starts a worker, in a thread or a process. */
export type Launch<Reply = WorkerReply> = (listeners: {
  onReply(reply: Reply): void
  onExit(reason: string): void
}) => Running

const slowCallMs = 300

/** Tells of each call, to any worker, that is slow to return. Background work gives way to it. */
export const slowCalls = new EventEmitter<{ slow: [description: string] }>()

/** Owns one worker. When the worker dies, its pending calls fail with the reason and the next call restarts it. */
export class WorkerHost<Served extends Calls> {
  readonly #description: string
  readonly #launch: Launch
  readonly #pending = new Map<number, (outcome: Outcome) => void>()
  #worker: (Running & { readonly exit: Promise<void> }) | undefined
  #nextId = 0
  #stopped = false

  /** `description` starts a sentence for the analyst, such as "The database". */
  constructor(description: string, launch: Launch) {
    this.#description = description
    this.#launch = launch
  }

  async call<Name extends keyof Served & string>(
    name: Name,
    ...parameters: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    if (this.#stopped) throw new Error(this.#failure('Sheetspeak is closing'))
    const id = this.#nextId++
    this.#worker ??= this.#start()
    this.#worker.post({ kind: 'call', id, name, parameters })
    const timer = setInterval(() => slowCalls.emit('slow', this.#description), slowCallMs)
    const outcome = await new Promise<Outcome>((settle) => this.#pending.set(id, settle))
    clearInterval(timer)
    if ('error' in outcome) throw new Error(outcome.error)
    return outcome.value as Awaited<ReturnType<Served[Name]>>
  }

  memoryBytes(): number {
    return this.#worker?.memoryBytes?.() ?? 0
  }

  /** Asks the worker to end and waits until it has. With `graceMs`, one that is still busy after that long is ended. */
  async stop(graceMs?: number): Promise<void> {
    this.#stopped = true
    const worker = this.#worker
    if (!worker) return
    worker.post({ kind: 'stop' })
    const deadline = graceMs === undefined ? undefined : setTimeout(worker.end, graceMs)
    await worker.exit
    clearTimeout(deadline)
  }

  #start() {
    const exit = Promise.withResolvers<void>()
    const running = this.#launch({
      onReply: ({ id, outcome }) => {
        this.#pending.get(id)?.(outcome)
        this.#pending.delete(id)
      },
      onExit: (reason) => {
        this.#worker = undefined
        for (const settle of this.#pending.values()) settle({ error: this.#failure(reason) })
        this.#pending.clear()
        exit.resolve()
      },
    })
    return { ...running, exit: exit.promise }
  }

  #failure(reason: string): string {
    return `${this.#description} stopped (${reason}). Try again.`
  }
}
