import { covers } from './agreement.ts'
import type { Wording } from './evidence.ts'
import { weigh, type Ranked, type Weighting } from './ranking.ts'

export const calibrationFile = 'calibration.json'

/** Fitted on tables that the model never saw, and shipped beside its weights. */
export interface Calibration extends Wording {
  /** Of a candidate's traits, added to its log probability. */
  readonly ranking: Weighting
  /** Of a logistic regression on `signals`. */
  readonly weights: Weighting
  /** The least confidence of a sure answer. */
  readonly threshold: number
}

function logit(probability: number): number {
  const clamped = Math.min(0.9995, Math.max(0.0005, probability))
  return Math.log(clamped / (1 - clamped))
}

/** What is known of whether the first candidate is right. */
export function signals(candidates: readonly Ranked[]): Weighting {
  const { query, probability, steps, traits } = candidates[0]!
  const agreeing = candidates.filter((other) => covers(query, other.query) || covers(other.query, query))
  const declining = steps[0]!.odds[steps[0]!.options.indexOf('decline')] ?? 0
  return {
    ...traits,
    bias: 1,
    length: Math.log(steps.length) - 2,
    probability: logit(probability),
    agreement: logit(agreeing.reduce((sum, other) => sum + other.probability, 0)),
    declining: logit(declining) - logit(0),
  }
}

export function confidenceOf(known: Weighting, weights: Weighting): number {
  return 1 / (1 + Math.exp(-weigh(known, weights)))
}
