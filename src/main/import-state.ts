import { type Stage, stages } from '../core/workspace/progress.ts'

export interface Progress {
  readonly stage: Stage
  readonly fraction: number
}

const cancelled = -1
const stepsPerStage = 1000

/**
 * One import's progress, in memory that the main thread shares with the importing one, which is too busy to take
 * messages. A cancel and the start of saving exclude each other, so a cancelled import never leaves a table.
 */
export class ImportState {
  readonly memory: Int32Array

  constructor(memory: Int32Array = new Int32Array(new SharedArrayBuffer(4))) {
    this.memory = memory
  }

  /** Undefined once cancelled. */
  get progress(): Progress | undefined {
    const step = Atomics.load(this.memory, 0)
    if (step === cancelled) return undefined
    return { stage: stages[Math.floor(step / stepsPerStage)]!, fraction: (step % stepsPerStage) / stepsPerStage }
  }

  /** Throws if the import has been cancelled. */
  readonly advance = (stage: Stage, fraction: number): void => {
    const step = stages.indexOf(stage) * stepsPerStage + Math.min(fraction * stepsPerStage, stepsPerStage - 1)
    const last = Atomics.load(this.memory, 0)
    if (last === cancelled || Atomics.compareExchange(this.memory, 0, last, step) !== last)
      throw new Error('Cancelled.')
  }

  /** Gives the stage that was cut short, or nothing if it is too late. */
  cancel(): Stage | undefined {
    for (;;) {
      const last = Atomics.load(this.memory, 0)
      const stage = stages[Math.floor(last / stepsPerStage)]
      if (!stage || stage === 'saving') return undefined
      if (Atomics.compareExchange(this.memory, 0, last, cancelled) === last) return stage
    }
  }
}
