import { promiseTimeout, useDebounceFn } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import { isMidPhrase } from '../core/answering/answer.ts'
import type { Proposal } from '../core/answering/proposal.ts'
import { checkQuery } from '../core/query/check.ts'
import type { Query } from '../core/query/query.ts'
import { same } from '../core/query/resolve.ts'
import { toEnglish } from '../core/query/to-english.ts'
import { toSql } from '../core/query/to-sql.ts'
import {
  asked,
  firstChoice,
  isProvisional,
  isTyping,
  originOf,
  present,
  queryOf,
  restatementOf,
  runAgain,
  show,
  showNoAnswer,
  shown,
  supersede,
  unanswered,
  waitingFor,
  type Base,
  type Shown,
} from './answer-state.ts'
import { request } from './bridge.ts'
import { remember, type Asked } from './history.ts'
import { importQueue, importsFinished } from './importing.ts'
import { attempt, dismissNews } from './notices.ts'
import { dataVersion, refreshTables, schema } from './tables.ts'
import { view } from './views.ts'

/** A typed question whose answer stays on screen for this long counts as asked. */
const restMs = 3000
/** Half a word is often doubted or declined until its next letter comes, so that is told only after a pause. */
const pauseMs = 600

export const questionText = shallowRef('')
/** The query that the text in the box changes. Without one, a question inherits nothing. */
export const refining = shallowRef<Base>()
/** What comes back if the analyst gives the follow-up up. */
let beforeRefining: Shown | undefined
let proposing: Promise<unknown> = Promise.resolve()

/** The model reads one question at a time. Of those that gather meanwhile, only the latest is sent. */
export function propose(question: string, refine: Query | undefined, signal: AbortSignal): Promise<Proposal> {
  const reply = proposing.then(async () => {
    if (importQueue.value.length) await importsFinished()
    signal.throwIfAborted()
    return request('propose', { question, refine })
  })
  proposing = reply.catch(() => {})
  return reply
}

/** Answers the text in the box. `caret` is given while it is being typed. */
async function answer(signal: AbortSignal, base: Base | undefined, caret?: number): Promise<void> {
  const text = questionText.value
  const proposal = await propose(text, base?.query, signal).catch((error: Error) => error)
  if (signal.aborted) return
  if (proposal instanceof Error) return showNoAnswer({ kind: 'failed', text, reason: proposal.message, words: [] })
  const { status, doubts, words } = proposal
  const isMidway = caret !== undefined && isMidPhrase(text, caret, words)
  if (status === 'declined') {
    if (isMidway) await promiseTimeout(pauseMs)
    if (!signal.aborted) showNoAnswer({ kind: 'declined', text, reason: doubts.join(' '), words })
    return
  }

  // The answer on screen may be a provisional one, and must not turn sure while it waits to be replaced.
  isProvisional.value ||= isMidway
  const question = base ? `${base.question}; ${text.trim()}` : text.trim()
  const choice = firstChoice({ text, question, refinedFrom: base, proposal })
  const last = shown.value
  // Most keystrokes leave the query as it was.
  const isUnchanged = last?.outcome.kind === 'rows' && same(last.statement, choice.statement)
  if (caret !== undefined && isUnchanged && same(last.start, choice.start)) {
    show({ ...last, exchange: choice.exchange, markedCorrect: undefined })
  } else await present(choice, signal)
  if (!signal.aborted) isProvisional.value = isMidway
}

function rememberShown(): void {
  const settled = asked.value
  isProvisional.value = false
  if (settled) attempt(() => remember(settled))
}

/** Takes the answer on screen as the one that was wanted: it goes into the history, and a follow-up is applied. */
export function settle(): void {
  rememberShown()
  if (shown.value?.exchange.refinedFrom === refining.value) refining.value = undefined
}

const notePause = useDebounceFn(() => (isTyping.value = false), pauseMs)

/** Answers the text as it is being typed. Nothing is stored until it rests. */
export async function type(text: string, caret = text.length): Promise<void> {
  const last = shown.value?.exchange
  // More words after a follow-up are still part of it.
  if (last?.refinedFrom && text.startsWith(last.text)) refining.value ??= last.refinedFrom
  questionText.value = text
  const signal = supersede('answer')
  if (!text.trim()) return refining.value && beforeRefining ? restore(beforeRefining) : showNoAnswer()
  isTyping.value = true
  notePause()
  await answer(signal, refining.value, caret)
  // A pause does not finish half a word.
  setTimeout(() => signal.aborted || isProvisional.value || rememberShown(), restMs)
}

/** The base of the text in the box, which may be a follow-up that has been applied. */
function currentBase(): Base | undefined {
  const last = shown.value?.exchange
  return refining.value ?? (last?.text === questionText.value ? last.refinedFrom : undefined)
}

/** Asks the text in the box as a finished question. */
export async function submit(): Promise<void> {
  const signal = supersede('answer')
  dismissNews()
  await answer(signal, currentBase())
  if (!signal.aborted) settle()
}

/** Asks a new question, which inherits nothing. */
export function ask(text: string): Promise<void> {
  view.value = 'questions'
  refining.value = undefined
  if (shown.value?.exchange.refinedFrom) showNoAnswer()
  questionText.value = text
  return submit()
}

/** Shows a stored question with its stored query. */
export async function reopen({ question, query, status }: Asked): Promise<void> {
  view.value = 'questions'
  refining.value = undefined
  questionText.value = question
  isProvisional.value = false
  const signal = supersede('answer')
  const problem = checkQuery(query, schema.value!)
  if (problem) {
    const reason = `The stored query no longer fits your sheets. ${problem} Press Enter to ask the question afresh.`
    return showNoAnswer({ kind: 'failed', text: question, reason, words: [] })
  }
  const isUnsure = status === 'unsure'
  const proposal: Proposal = {
    status: isUnsure ? 'unsure' : 'sure',
    confidence: Number(!isUnsure),
    readings: [{ query, sql: toSql(query, schema.value!), restatement: toEnglish(query, schema.value!) }],
    doubts: isUnsure ? ['This answer was unsure when you asked. Check that it is what you meant.'] : [],
    words: [],
  }
  await present(firstChoice({ text: question, question, proposal, storedAs: status }), signal)
}

/** Brings an earlier answer back, with the editor at its query. */
function restore(earlier: Shown): Promise<void> {
  isProvisional.value = false
  return present({ ...earlier, start: { ...queryOf(earlier)! } }, supersede('answer'))
}

export function startRefining(): void {
  if (!asked.value) return
  settle()
  beforeRefining = shown.value
  refining.value = { ...asked.value, restatement: restatementOf(shown.value!) }
  questionText.value = ''
}

export async function stopRefining(): Promise<void> {
  if (!refining.value) return
  refining.value = undefined
  if (!beforeRefining) return type('')
  questionText.value = beforeRefining.exchange.text
  await restore(beforeRefining)
}

/** Editing before a follow-up has been typed changes what it will inherit. */
watch(
  asked,
  (now) => {
    if (!now || !refining.value || questionText.value || same(now.query, refining.value.query)) return
    beforeRefining = shown.value
    refining.value = { ...now, restatement: restatementOf(shown.value!) }
  },
  { flush: 'sync' },
)

/** Reads the text in the box again, because what it means may have changed. */
export async function askAgain(): Promise<void> {
  const base = currentBase()
  const signal = supersede('answer')
  const isLost = base && checkQuery(base.query, schema.value!)
  if (isLost) refining.value = undefined
  if (isLost || !schema.value!.length) questionText.value = ''
  if (questionText.value.trim()) await answer(signal, base, isProvisional.value ? questionText.value.length : undefined)
  else if (refining.value && beforeRefining) await restore(beforeRefining)
  else showNoAnswer()
}

/** Whether every query that an answer holds can still be described and run. */
function fits(answer: Shown): boolean {
  const queries = [answer.start, queryOf(answer), ...answer.exchange.proposal.readings.map(({ query }) => query)]
  return queries.every((query) => !query || !checkQuery(query, schema.value!))
}

watch(
  schema,
  () => {
    if (beforeRefining && !fits(beforeRefining)) beforeRefining = undefined
    if (!shown.value || fits(shown.value)) return
    void askAgain()
    shown.value = undefined
  },
  { flush: 'sync' },
)

// Rows of data that has since changed may no longer be true.
watch(
  dataVersion,
  async () => {
    // A question that waits for an import is answered from the new data anyway.
    const isWaiting = waitingFor.value === 'answer'
    if (shown.value?.outcome.kind === 'rows') shown.value = { ...shown.value, outcome: { kind: 'running' } }
    if (isWaiting ? importQueue.value.length : !shown.value && !unanswered.value) return
    const signal = supersede('answer')
    await refreshTables()
    if (signal.aborted) return
    const last = isWaiting ? undefined : shown.value
    if (last?.outcome.kind === 'unfinished') show(last)
    else await (last && (last.exchange.storedAs || originOf(last) !== 'question') ? runAgain() : askAgain())
  },
  { flush: 'sync' },
)
