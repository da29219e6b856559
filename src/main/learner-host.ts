import { EventEmitter, once } from 'node:events'
import type { LearnerMessage } from '../learner/protocol.ts'
import { processOf } from './process.ts'
import type { Running } from './worker-host.ts'

export type LearnerState = LearnerMessage | { readonly kind: 'idle' } | { readonly kind: 'cancelled' }

const launch = processOf<LearnerMessage>(new URL('learner.js', import.meta.url), 'Sheetspeak learner')

/** Owns the learner's utility process, one for each run. The learner writes only at its end, so it is simply killed. */
export class LearnerHost extends EventEmitter<{ change: [LearnerState] }> {
  #state: LearnerState = { kind: 'idle' }
  #process: Running | undefined
  /** Becomes the state when the process has gone, so that two never run at once. */
  #ending: LearnerState | undefined
  #stopped = false

  get state(): LearnerState {
    return this.#state
  }

  start(): void {
    if (this.#process || this.#stopped) return
    this.#ending = undefined
    this.#process = launch({
      onReply: (message) => (message.kind === 'running' ? this.#change(message) : this.#end(message)),
      onExit: (reason) => {
        this.#process = undefined
        this.#change(this.#ending ?? { kind: 'failed', reason: `The learner's process ended (${reason}).` })
      },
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
    this.#process?.end()
  }

  #change(state: LearnerState): void {
    this.#state = state
    this.emit('change', state)
  }
}
