import type { Sample } from '../model/decoder.ts'
import type { Query } from '../query/query.ts'
import type { Cell } from '../query/schema.ts'
import { covers, isSameReading } from '../answering/agreement.ts'

export const rewards = { invalid: -2, wrong: -1, right: 1 } as const

export type Execute = (query: Query) => readonly (readonly Cell[])[]

export interface Marks {
  readonly accepted?: Query
  readonly rejected: readonly Query[]
}

/** Scores sampled queries by what they return. Undefined where the marks say nothing of a result. */
export function rewarder(
  { accepted, rejected }: Marks,
  execute: Execute,
): (sample: Pick<Sample, 'valid' | 'query'>) => number | undefined {
  const results = new Map<Query, string | undefined>()
  /** Undefined for a result with nothing in it, which many wrong queries share. */
  function resultOf(query: Query): string | undefined {
    if (!results.has(query)) {
      const rows = execute(query)
      const lines = rows.map((row) => JSON.stringify(row))
      results.set(
        query,
        rows.some((row) => row.some(Boolean)) ? (query.sort.length ? lines : lines.sort()).join() : undefined,
      )
    }
    return results.get(query)
  }
  const sameResult = (a: Query, b: Query) => resultOf(a) !== undefined && resultOf(a) === resultOf(b)

  return ({ valid, query }) => {
    if (!valid) return rewards.invalid
    if (accepted)
      return query && (covers(query, accepted) || sameResult(query, accepted)) ? rewards.right : rewards.wrong
    return query && rejected.some((other) => isSameReading(query, other) || sameResult(query, other))
      ? rewards.wrong
      : undefined
  }
}

/** Samples that made the same picks share one `steps` object. */
interface Rollout<Steps> {
  readonly samples: readonly { readonly steps: Steps; readonly reward: number | undefined }[]
}

/**
 * REINFORCE: each sample's steps, weighted by its reward less a baseline. The baseline is the mean reward of the
 * question's samples; where only rejections are known it is 0, so that a rejected result always loses ground.
 */
export function policyLessons<Steps, Question>(
  { samples, ...question }: Rollout<Steps> & Question,
  hasAccepted: boolean,
) {
  const baseline = hasAccepted ? samples.reduce((sum, { reward }) => sum + reward!, 0) / samples.length : 0
  return [...Map.groupBy(samples, ({ steps }) => steps)].flatMap(([steps, alike]) => {
    const weight = (((alike[0]!.reward ?? baseline) - baseline) * alike.length) / samples.length
    return weight ? [{ ...question, steps, weight }] : []
  })
}
