import type { Query } from '../query/query.ts'
import type { QueryResult } from '../workspace/run-query.ts'
import type { Proposal, Reading } from './proposal.ts'

export interface Answered {
  readonly status: 'sure' | 'unsure'
  readonly confidence: number
  readonly doubts: readonly string[]
  readonly reading: Reading
  readonly alternatives: readonly Reading[]
  readonly result: QueryResult
}

export interface Declined {
  readonly status: 'declined'
  readonly confidence: number
  readonly reason: string
}

export type Answer = Answered | Declined

/** Runs a proposal's best reading. A caution from running it is one more doubt, and makes a sure answer unsure. */
export async function answerFrom(
  { status, confidence, readings, doubts }: Proposal,
  run: (query: Query) => QueryResult | Promise<QueryResult>,
): Promise<Answer> {
  if (status === 'declined') return { status, confidence, reason: doubts.join(' ') }
  const reading = readings[0]!
  const result = await run(reading.query)
  return {
    status: result.cautions.length ? 'unsure' : status,
    confidence,
    doubts: [...new Set([...doubts, ...result.cautions])],
    reading,
    alternatives: readings.slice(1),
    result,
  }
}

/** The day on the user's own calendar, `YYYY-MM-DD`. */
export function localToday(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
