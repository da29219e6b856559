import { checkQuery } from '../query/check.ts'
import type { Query } from '../query/query.ts'
import { foresee } from './foresight.ts'
import type { Item, ScoredStep } from './grammar/choices.ts'
import { advance, follow, type Progress } from './grammar/grammar.ts'
import { mostSteps } from './inputs.ts'
import type { StepTree } from './step-tree.ts'

/** A reading that is `leastRelativeProbability` as likely as the best is not worth its decoder steps. */
const efforts = {
  quick: { beamWidth: 4, leastRelativeProbability: 0.004 },
  thorough: { beamWidth: 8, leastRelativeProbability: 1e-5 },
}

export interface Candidate {
  /** Undefined when the model declines. */
  readonly query: Query | undefined
  readonly probability: number
  /** With each, the probability that the model gave every option. */
  readonly steps: readonly Required<ScoredStep>[]
}

interface Hypothesis {
  readonly progress: Progress
  readonly probability: number
  readonly odds: readonly (readonly number[])[]
}

function pathOf({ steps, next }: Progress) {
  return [...steps, next!]
}

/** The likeliest valid queries, best first. */
export async function beamSearch(tree: StepTree, thorough: boolean): Promise<Candidate[]> {
  const { beamWidth, leastRelativeProbability } = thorough ? efforts.thorough : efforts.quick
  const { linking } = tree.sequence
  const finished: Candidate[] = []
  let open: Hypothesis[] = []

  function extend({ progress, probability, odds }: Hypothesis, item: Item, chances: readonly number[]): Hypothesis {
    const chance = chances[progress.next!.options.indexOf(item)]!
    return { progress: advance(linking, progress, item), probability: probability * chance, odds: [...odds, chances] }
  }

  /** Files a hypothesis as open or finished, after taking any steps that leave no choice. */
  function settle(hypothesis: Hypothesis): void {
    const { progress, probability, odds } = hypothesis
    const { next, query, steps } = progress
    if (next?.options.length === 1) settle(extend(hypothesis, next.options[0]!, [1]))
    else if (next) {
      if (next.options.length && steps.length < mostSteps) open.push(hypothesis)
    } else if (!query || !checkQuery(query, linking.catalogue.schema)) {
      finished.push({ query, probability, steps: steps.map((step, at) => ({ ...step, odds: odds[at]! })) })
    }
  }

  settle({ progress: follow(linking, [])!, probability: 1, odds: [] })
  while (open.length) {
    const chances = await tree.odds(
      open.map(({ progress }) => pathOf(progress)),
      () => open.map(({ progress }) => pathOf(foresee(linking, progress))),
    )
    const ranked = finished.map(({ probability }) => probability).sort((a, b) => b - a)
    const likeliest = Math.max(...open.map(({ probability }, at) => probability * Math.max(...chances[at]!)))
    const floor = Math.max(leastRelativeProbability * Math.max(ranked[0] ?? 0, likeliest), ranked[beamWidth - 1] ?? 0)
    const moves = []
    for (const [at, from] of open.entries()) {
      for (const [option, item] of from.progress.next!.options.entries()) {
        const probability = from.probability * chances[at]![option]!
        if (probability > floor) moves.push({ from, item, chances: chances[at]!, probability })
      }
    }
    moves.sort((a, b) => b.probability - a.probability)
    open = []
    for (const move of moves.slice(0, beamWidth)) settle(extend(move.from, move.item, move.chances))
  }
  return finished.sort((a, b) => b.probability - a.probability)
}
