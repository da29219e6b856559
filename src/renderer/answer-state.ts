import { computed, shallowRef, watch } from 'vue'
import { standingOf } from '../core/answering/answer.ts'
import type { Proposal, WordMark } from '../core/answering/proposal.ts'
import type { Query } from '../core/query/query.ts'
import { same } from '../core/query/resolve.ts'
import { toEnglish } from '../core/query/to-english.ts'
import type { QueryResult } from '../core/workspace/run-query.ts'
import type { Asked } from './history.ts'
import { pickedPeriods, withPeriods } from './periods.ts'
import type { Statement } from './results.ts'
import { runOrJoin } from './running.ts'
import { schema } from './tables.ts'

/** Rows that come within this time appear together with their reading, so that typing does not flicker. */
const quickRunMs = 80

/** The query that a follow-up changes. */
export interface Base {
  readonly question: string
  readonly query: Query
  readonly restatement: string
}

/** A question and how it was read, which stay as they are while the analyst tries other queries. */
export interface Exchange {
  /** What the question box held. */
  readonly text: string
  /** A follow-up means nothing alone, so it comes after the questions that it refines. */
  readonly question: string
  readonly refinedFrom?: Base
  readonly proposal: Proposal
  /** The restatement of what was marked incorrect just before this one. */
  readonly rejected?: string
  /** The status that a reopened question was stored with. */
  readonly storedAs?: Asked['status']
}

export interface Choice {
  readonly exchange: Exchange
  /** Where the editor starts. Only another object starts it afresh. */
  readonly start: Query
  readonly statement: Statement
  readonly markedCorrect?: boolean
}

export type Outcome =
  | { readonly kind: 'rows'; readonly result: QueryResult }
  | { readonly kind: 'running' | 'cancelled' }
  | { readonly kind: 'failed' | 'unfinished'; readonly reason: string }

export interface Shown extends Choice {
  readonly outcome: Outcome
}

export interface Unanswered {
  readonly kind: 'declined' | 'failed'
  readonly text: string
  readonly reason: string
  readonly words: readonly WordMark[]
}

export const shown = shallowRef<Shown>()
export const unanswered = shallowRef<Unanswered>()
/** While it is `answer`, what is on screen belongs to an earlier question. */
export const waitingFor = shallowRef<'answer' | 'rows'>()
/** The analyst seems to be in the middle of the question, so no reading of it is called sure. */
export const isProvisional = shallowRef(false)
/** Until the keys pause, the doubts about half a word would only flash by. */
export const isTyping = shallowRef(false)

/** Absent when SQL written by hand does not fit the grammar. */
export function queryOf({ statement }: Choice): Query | undefined {
  return 'query' in statement ? statement.query : undefined
}

export function originOf(choice: Choice): 'question' | 'alternative' | 'edit' {
  const rank = choice.exchange.proposal.readings.findIndex(({ query }) => same(query, queryOf(choice)))
  return rank < 0 ? 'edit' : rank ? 'alternative' : 'question'
}

export function isEdited(choice: Choice): boolean {
  return choice.exchange.storedAs === 'edited' || originOf(choice) !== 'question'
}

/** Other readings and earlier doubts say nothing of a confirmed answer, or of SQL written by hand. */
export function isOpenToDoubt(choice: Choice): boolean {
  return !choice.markedCorrect && queryOf(choice) !== undefined
}

export function restatementOf(choice: Choice): string {
  const query = queryOf(choice)
  return query ? toEnglish(query, schema.value!) : 'The result of your own SQL'
}

/** The answer on screen, once it is the whole answer to the text in the box and fits the grammar. */
export const asked = computed((): Asked | undefined => {
  const query = shown.value && queryOf(shown.value)
  if (!query || waitingFor.value || shown.value!.outcome.kind !== 'rows') return undefined
  const { question, proposal } = shown.value!.exchange
  const status = isEdited(shown.value!) ? 'edited' : standingOf(proposal, shown.value!.outcome.result).status
  return { question: withPeriods(question, query, pickedPeriods.value), query, status }
})

watch(
  () => shown.value?.exchange,
  () => (pickedPeriods.value = []),
  { flush: 'sync' },
)

export type Tone = 'sure' | 'caution' | 'chosen' | 'provisional' | 'declined'

/** How far the answer on screen can be trusted. */
export const standing = computed((): { tone: Tone; label: string; doubts: readonly string[] } | undefined => {
  if (!shown.value) return undefined
  const { exchange, outcome, markedCorrect } = shown.value
  const origin = exchange.storedAs === 'edited' ? 'edit' : originOf(shown.value)
  const cautions = outcome.kind === 'rows' ? outcome.result.cautions : []
  if (outcome.kind === 'unfinished') return { tone: 'chosen', label: 'Editing', doubts: [] }
  if (markedCorrect === false) return { tone: 'caution', label: 'Incorrect', doubts: cautions }
  if (markedCorrect) return { tone: cautions.length ? 'caution' : 'sure', label: 'Confirmed', doubts: cautions }
  if (origin !== 'question') {
    const label = origin === 'edit' ? 'Edited' : 'Your pick'
    return { tone: cautions.length ? 'caution' : 'chosen', label, doubts: cautions }
  }
  const soFar = { tone: 'provisional', label: 'So far', doubts: [] } as const
  if (isProvisional.value && isTyping.value) return soFar
  const { status, doubts } = standingOf(exchange.proposal, { cautions })
  if (status === 'unsure') return { tone: 'caution', label: 'Unsure', doubts }
  // Only the rows can show that a value or a period is not in the data.
  if (outcome.kind !== 'rows') return { tone: 'chosen', label: 'Read as', doubts }
  return isProvisional.value ? soFar : { tone: 'sure', label: 'Sure', doubts }
})

let work = new AbortController()

/** Stops whatever is under way. The signal says when the new work has been superseded in its turn. */
export function supersede(next?: 'answer' | 'rows'): AbortSignal {
  work.abort()
  work = new AbortController()
  waitingFor.value = next
  return work.signal
}

export function show(answer: Shown): void {
  shown.value = answer
  unanswered.value = undefined
  waitingFor.value = answer.outcome.kind === 'running' ? 'rows' : undefined
}

export function showNoAnswer(why?: Unanswered): void {
  shown.value = waitingFor.value = undefined
  unanswered.value = why
}

/** Runs a statement and shows it. A slow one is shown first without its rows. */
export async function present(choice: Choice, signal: AbortSignal): Promise<void> {
  const timer = setTimeout(() => signal.aborted || show({ ...choice, outcome: { kind: 'running' } }), quickRunMs)
  const outcome = await runOrJoin(choice.statement, signal).then(
    (result): Outcome => ({ kind: 'rows', result }),
    (error: Error): Outcome => ({ kind: 'failed', reason: error.message }),
  )
  clearTimeout(timer)
  if (!signal.aborted) show({ ...choice, outcome })
}

export function firstChoice(exchange: Exchange): Choice {
  const { query } = exchange.proposal.readings[0]!
  return { exchange, start: query, statement: { query } }
}

export function cancelRun(): void {
  if (shown.value?.outcome.kind !== 'running' || waitingFor.value !== 'rows') return
  supersede()
  show({ ...shown.value, outcome: { kind: 'cancelled' } })
}

export function runAgain(): Promise<void> {
  return present(shown.value!, supersede('rows'))
}
