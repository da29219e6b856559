import { EventEmitter, once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { utilityProcess, type UtilityProcess } from 'electron'
import type { LearnerMessage } from '../learner/protocol.ts'

export type LearnerState = LearnerMessage | { readonly kind: 'idle' } | { readonly kind: 'cancelled' }

/** Owns the learner's utility process, one for each run. The learner writes only at its end, so it is simply killed. */
export class LearnerHost extends EventEmitter<{ change: [LearnerState] }> {
  readonly #script: URL
  #state: LearnerState = { kind: 'idle' }
  #process: UtilityProcess | undefined
  /** Becomes the state when the process has gone, so that two never run at once. */
  #ending: LearnerState | undefined
  #stopped = false

  constructor(script: URL) {
    super()
    this.#script = script
  }

  get state(): LearnerState {
    return this.#state
  }

  start(): void {
    if (this.#process || this.#stopped) return
    const child = utilityProcess.fork(fileURLToPath(this.#script), [], {
      serviceName: 'Sheetspeak learner',
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    })
    this.#process = child
    this.#ending = undefined
    // It cannot be killed before it has spawned.
    child.on('spawn', () => this.#ending && child.kill())
    child.on('message', (message: LearnerMessage) =>
      message.kind === 'running' ? this.#change(message) : this.#end(message),
    )
    child.on('error', (type) => this.#end({ kind: 'failed', reason: `The learner crashed (${type}).` }))
    child.on('exit', (code) => {
      this.#process = undefined
      this.#change(this.#ending ?? { kind: 'failed', reason: `The learner's process ended (exit code ${code}).` })
    })
    this.#change({ kind: 'running', progress: 0 })
  }

  cancel(): void {
    this.#end({ kind: 'cancelled' })
  }

  /** Ends any run, waits until its process has gone, and starts no more. */
  async stop(): Promise<void> {
    this.#stopped = true
    this.cancel()
    while (this.#process) await once(this, 'change')
  }

  #end(ending: LearnerState): void {
    this.#ending ??= ending
    this.#process?.kill()
  }

  #change(state: LearnerState): void {
    this.#state = state
    this.emit('change', state)
  }
}
