import type { Query } from '../query/query.ts'
import type { QueryResult } from '../workspace/run-query.ts'
import type { Proposal, Reading, WordMark } from './proposal.ts'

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

/** A caution from running the best reading is one more doubt, and makes a sure answer unsure. */
export function standingOf(
  { status, doubts }: Proposal,
  { cautions }: Pick<QueryResult, 'cautions'>,
): Pick<Answered, 'status' | 'doubts'> {
  return {
    status: status === 'sure' && !cautions.length ? 'sure' : 'unsure',
    doubts: [...new Set([...doubts, ...cautions])],
  }
}

/** Runs a proposal's best reading. */
export async function answerFrom(
  proposal: Proposal,
  run: (query: Query) => QueryResult | Promise<QueryResult>,
): Promise<Answer> {
  const { status, confidence, readings, doubts } = proposal
  if (status === 'declined') return { status, confidence, reason: doubts.join(' ') }
  const reading = readings[0]!
  const result = await run(reading.query)
  return { ...standingOf(proposal, result), confidence, reading, alternatives: readings.slice(1), result }
}

/** Whether typing has stopped short of a closing mark or of a whole name or value: "on" may be the start of "Online". */
export function isMidPhrase(text: string, caret: number, words: readonly WordMark[]): boolean {
  const typed = text.slice(0, caret).trimEnd()
  return !/[?!]$|\D\.$/.test(typed) && !words.some(({ end, isWhole }) => isWhole && end === typed.length)
}

/** The marks of an earlier text whose words are still in their place, which stand until the new text has been read. */
export function survivingMarks(marks: readonly WordMark[], earlier: string, text: string): readonly WordMark[] {
  return marks.filter(({ start, end }) => earlier.slice(start, end) === text.slice(start, end))
}

/** A restatement without most of a long start that it shares with `other`, so that the difference shows in one line. */
export function contrast(restatement: string, other: string): string {
  const [words, others] = [restatement.split(' '), other.split(' ')]
  const differs = words.findIndex((word, at) => word !== others[at])
  return differs < 7 ? restatement : `… ${words.slice(differs - 3).join(' ')}`
}

/** The day on the user's own calendar, `YYYY-MM-DD`. */
export function localToday(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
