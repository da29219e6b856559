import type { Candidate } from '../model/beam.ts'
import { covers } from './agreement.ts'
import type { Evidence } from './evidence.ts'
import type { Usage } from './phrases.ts'

export const calibrationFile = 'calibration.json'

/** Fitted on tables that the model never saw, and shipped beside its weights. */
export interface Calibration {
  /** Of a logistic regression on `signals`. */
  readonly weights: Readonly<Record<string, number>>
  /** The least confidence of a sure answer. */
  readonly threshold: number
  readonly usage: Usage
}

function logit(probability: number): number {
  const clamped = Math.min(0.9995, Math.max(0.0005, probability))
  return Math.log(clamped / (1 - clamped))
}

/** What is known of whether the first candidate is right. */
export function signals(candidates: readonly Candidate[], evidence: Evidence): Record<string, number> {
  const { query, probability, steps } = candidates[0]!
  const some = ({ length }: readonly unknown[]) => Math.min(length, 2)
  const agreeing = candidates.filter((other) => covers(query, other.query) || covers(other.query, query))
  const declining = steps[0]!.odds[steps[0]!.options.indexOf('decline')] ?? 0
  return {
    bias: 1,
    probability: logit(probability),
    agreement: logit(agreeing.reduce((sum, other) => sum + other.probability, 0)),
    declining: logit(declining) - logit(0),
    length: Math.log(steps.length) - 2,
    copiedText: Number(
      steps.some(({ slot }, at) => slot === 'lastWord' && ['=', '!=', 'also'].includes(String(steps[at - 2]?.picked))),
    ),
    unexplained: some(evidence.unexplained),
    droppedValues: some(evidence.droppedValues),
    droppedColumns: some(evidence.droppedColumns),
    guessedColumns: some(evidence.guessedColumns),
    substitutions: some(evidence.substitutions),
  }
}

export function confidenceOf(known: Record<string, number>, weights: Calibration['weights']): number {
  const score = Object.entries(known).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0)
  return 1 / (1 + Math.exp(-score))
}
