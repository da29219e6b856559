import type { Parameter } from '../core/model/parameters.ts'
import type { Floats } from '../core/model/runtime.ts'
import type { Random } from '../core/random.ts'
import type { TrainingOptions } from './train.ts'

export interface Report {
  readonly source: string
  /** By term. */
  readonly losses: Readonly<Record<string, number>>
}

/** What one batch teaches. */
export interface Step {
  /** Of the batch's summed loss, in the order of the system's parameters. */
  readonly gradients: readonly Float32Array[]
  readonly questionCount: number
  readonly reports: readonly Report[]
}

/** One thread's part in a run. */
export interface Shift {
  readonly options: TrainingOptions
  readonly thread: number
  /** Changed in place between steps. */
  readonly weights: Record<string, Floats>
  readonly random: Random
}

/** A network with its data and loss: all that the trainer needs to know of what it trains. */
export interface System {
  readonly parameters: readonly Parameter[]
  /** Writes a new run's first checkpoint. */
  startRun(options: TrainingOptions): Promise<void>
  relativeRate(name: string): number
  /** Endless. */
  steps(shift: Shift): AsyncGenerator<Step>
  /** Figures of the saved checkpoint on a whole split or, for the learning curve, on a sample of dev. */
  score?(options: Pick<TrainingOptions, 'data' | 'run'>, split?: string): Promise<object>
}
