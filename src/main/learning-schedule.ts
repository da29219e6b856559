import type { LearnerHost, LearnerState } from './learner-host.ts'

export const idleMs = 5_000
export const restMs = 10 * 60_000

/** Starts the learner when a run is due and the analyst has paused. */
export class LearningSchedule {
  readonly #learner: LearnerHost
  readonly #isDue: () => Promise<boolean>
  #timer: NodeJS.Timeout | undefined
  #busyCount = 0
  /** After a Cancel or a crash, nothing starts by itself before this time. */
  #restsUntilMs = 0
  /** A run that finds nothing to learn stores nothing, and would be due again for ever. */
  #awaitsChange = false

  constructor(learner: LearnerHost, isDue: () => Promise<boolean>) {
    this.#learner = learner
    this.#isDue = isDue
    learner.on('change', (state) => this.#noteState(state))
  }

  /** Starts the wait for a pause again. */
  noteActivity(): void {
    clearTimeout(this.#timer)
    const timer = setTimeout(
      async () => {
        if (this.#busyCount || this.#awaitsChange) return
        // A model or workspace that cannot be opened is reported with each question.
        const isDue = await this.#isDue().catch(() => false)
        if (isDue && this.#timer === timer) this.#learner.start()
      },
      Math.max(idleMs, this.#restsUntilMs - Date.now()),
    )
    this.#timer = timer
  }

  /** A label, a term or a table has changed. */
  noteChange(): void {
    this.#awaitsChange = false
    this.noteActivity()
  }

  /** The app is not idle until `work` has ended. */
  async whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#busyCount++
    this.noteActivity()
    try {
      return await work()
    } finally {
      this.#busyCount--
      this.noteActivity()
    }
  }

  #noteState({ kind }: LearnerState): void {
    this.#restsUntilMs = kind === 'cancelled' || kind === 'failed' ? Date.now() + restMs : 0
    this.#awaitsChange = kind === 'nothingToLearn'
    this.noteActivity()
  }
}
