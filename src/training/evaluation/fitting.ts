import { confidenceOf } from '../../core/answering/confidence.ts'
import { weigh, type Weighting } from '../../core/answering/ranking.ts'

const rounds = 1500

/** Gradient descent with a little weight decay. `slopes` gives each row of traits the loss's slope on its score. */
function descend(
  rows: readonly Weighting[],
  rate: number,
  most: number,
  slopes: (weights: Weighting) => number[],
): Weighting {
  const weights = Object.fromEntries(Object.keys(rows[0]!).map((name) => [name, 0]))
  for (let round = 0; round < rounds; round++) {
    const errors = slopes(weights)
    for (const name of Object.keys(weights)) {
      const slope = rows.reduce((sum, row, at) => sum + errors[at]! * row[name]!, weights[name]!) / rows.length
      weights[name] = Math.min(most, weights[name]! - rate * slope)
    }
  }
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, Number(weight.toFixed(4))]))
}

export function fitConfidence(cases: readonly { known: Weighting; right: boolean }[]): Weighting {
  const rows = cases.map(({ known }) => known)
  return descend(rows, 0.2, Infinity, (weights) =>
    cases.map(({ known, right }) => confidenceOf(known, weights) - Number(right)),
  )
}

/** A softmax over each question's candidates, whose scores start from the model's log probabilities. A trait can only lower one. */
export function fitRanking(
  questions: readonly (readonly { traits: Weighting; probability: number; right: boolean }[])[],
): Weighting {
  const contested = questions.filter((each) => each.some(({ right }) => right) && each.some(({ right }) => !right))
  const rows = contested.flat().map(({ traits }) => traits)
  return descend(rows, 2, 0, (weights) =>
    contested.flatMap((candidates) => {
      const odds = candidates.map(({ traits, probability }) => probability * Math.exp(weigh(traits, weights)))
      const total = odds.reduce((a, b) => a + b)
      const wanted = odds.reduce((sum, each, at) => sum + (candidates[at]!.right ? each : 0), 0)
      return odds.map((each, at) => each / total - (candidates[at]!.right ? each / wanted : 0))
    }),
  )
}
