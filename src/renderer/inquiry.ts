import { computed, shallowRef, watch } from 'vue'
import { answerFrom, type Answer, type Answered } from '../core/answering/answer.ts'
import { displayColumns, type ColumnDisplay } from '../core/answering/display.ts'
import type { Reading } from '../core/answering/proposal.ts'
import { FilterEditor, type DraftGroups } from '../core/query/editing.ts'
import type { Query } from '../core/query/query.ts'
import { same } from '../core/query/resolve.ts'
import { toEnglish } from '../core/query/to-english.ts'
import type { NewLabel } from '../core/workspace/labels.ts'
import type { QueryResult } from '../core/workspace/run-query.ts'
import { request } from './bridge.ts'
import { importQueue, importsFinished } from './importing.ts'
import { run } from './results.ts'
import { attempt, dataVersion, schema } from './tables.ts'

/** A question and the model's answer to it, which stay as they are while the analyst tries other queries. */
interface Exchange {
  /** A follow-up means nothing alone, so it comes after the questions that it refines. */
  readonly question: string
  readonly refinedFrom?: Reading
  readonly answer: Answered
  /** The reading that was marked incorrect just before this answer. */
  readonly rejected?: Reading
}

/** A query that ran, with everything that the window shows of it. */
export interface Shown extends Exchange {
  readonly origin: 'model' | 'edit' | 'alternative'
  readonly reading: Reading
  readonly result: QueryResult
  readonly displays: readonly ColumnDisplay[]
  readonly editor: FilterEditor
  readonly markedCorrect?: boolean
}

export const questionText = shallowRef('')
/** The answer whose query the next question changes. Without one, a question inherits nothing. */
export const refining = shallowRef<Shown>()
export const waitingFor = shallowRef<'answer' | 'rows'>()
export const shown = shallowRef<Shown>()
export const unanswered = shallowRef<{ kind: 'declined' | 'failed'; reason: string }>()
export const drafts = shallowRef<DraftGroups>([])

/** Counts requests, so that only the reply to the latest is shown. */
let latestRequest = 0

/** What the filter list stands for, if that is not the query that ran. */
const pendingEdit = computed(() => {
  if (!shown.value || same(drafts.value, shown.value.editor.drafts())) return undefined
  const edit = shown.value.editor.apply(drafts.value)
  return 'query' in edit && same(edit.query, shown.value.reading.query) ? undefined : edit
})

/** Why the rows that last ran are not the answer to what the window now says, if they are not. */
export const outOfDate = computed(() => {
  if (waitingFor.value === 'rows') return 'Running…'
  if (!pendingEdit.value) return undefined
  if ('problem' in pendingEdit.value) return pendingEdit.value.problem
  return 'Press Enter to apply the changed filter.'
})

function supersede(next?: 'answer' | 'rows'): () => boolean {
  const number = ++latestRequest
  waitingFor.value = next
  return () => number === latestRequest
}

function show(
  { question, refinedFrom, answer, rejected }: Exchange,
  origin: Shown['origin'],
  query: Query,
  result: QueryResult,
): Shown {
  const reading = { query, sql: result.sql, restatement: toEnglish(query, schema.value!) }
  const displays = displayColumns(query, schema.value!, result.rows)
  const editor = new FilterEditor(query, schema.value!)
  shown.value = { question, refinedFrom, answer, rejected, origin, reading, result, displays, editor }
  if (refining.value) refining.value = shown.value
  return shown.value
}

function showAnswer(exchange: Exchange): void {
  const { reading, result } = exchange.answer
  drafts.value = show(exchange, 'model', reading.query, result).editor.drafts()
}

function storeLabel({ question, reading }: Shown, correct: boolean, source: NewLabel['source']) {
  return request('storeLabel', { question, query: reading.query, correct, source })
}

async function answerTo(question: string, refine?: Query): Promise<Answer> {
  return answerFrom(await request('propose', { question, refine }), (query) => run({ query }))
}

export async function ask(text: string): Promise<void> {
  questionText.value = text
  if (importQueue.value.length) await importsFinished()
  const base = refining.value
  const isLatest = supersede('answer')
  const answer = await answerTo(text, base?.reading.query).catch(
    (error: Error) => ({ status: 'failed', reason: error.message }) as const,
  )
  if (!isLatest()) return
  waitingFor.value = undefined
  if ('reason' in answer) {
    shown.value = undefined
    unanswered.value = { kind: answer.status, reason: answer.reason }
    return
  }
  unanswered.value = refining.value = undefined
  const question = base ? `${base.question}; ${text.trim()}` : text.trim()
  showAnswer({ question, refinedFrom: base?.reading, answer })
}

/** Runs a query of the analyst's choosing in place of the one shown, and stores the choice. */
async function runChoice(query: Query, origin: 'edit' | 'alternative'): Promise<void> {
  const exchange = shown.value!
  const isLatest = supersede('rows')
  await attempt(async () => {
    const result = await run({ query })
    if (!isLatest()) return
    const chosen = show(exchange, origin, query, result)
    if (origin === 'alternative') drafts.value = chosen.editor.drafts()
    await storeLabel(chosen, true, origin)
  })
  if (isLatest()) waitingFor.value = undefined
}

export function pickReading({ query }: Reading): Promise<void> {
  return runChoice(query, 'alternative')
}

export async function applyDrafts(): Promise<void> {
  // Removing a focused box makes it report a change, which must not outrun the question that removed it.
  if (waitingFor.value === 'answer') return
  if (pendingEdit.value && 'query' in pendingEdit.value) await runChoice(pendingEdit.value.query, 'edit')
  else supersede()
}

/** Asking again skips the rejected readings. A follow-up cannot be asked alone, so it takes its next alternative. */
async function nextAnswer({ question, refinedFrom, answer, reading }: Shown): Promise<Answer | undefined> {
  if (!refinedFrom) return answerTo(question)
  const readings = [answer.reading, ...answer.alternatives].filter(({ query }) => !same(query, reading.query))
  if (!readings.length) return undefined
  const doubts = ['This was not the first reading. Check that it is what you meant.', ...questionDoubts(answer)]
  return answerFrom({ status: 'unsure', confidence: 0, readings, doubts }, (query) => run({ query }))
}

/** What was doubted of the question itself, whichever query runs. */
export function questionDoubts({ doubts, result }: Answered): string[] {
  return doubts.filter((doubt) => !result.cautions.includes(doubt))
}

export function markCorrect(): Promise<void> {
  const marked = shown.value!
  return attempt(async () => {
    await storeLabel(marked, true, 'mark')
    if (shown.value === marked) shown.value = { ...marked, markedCorrect: true }
  })
}

/** Offers the next reading. If there is none, the rejected one stays, so that its filters can be put right. */
export async function markIncorrect(): Promise<void> {
  const marked = shown.value!
  const isLatest = supersede('answer')
  await attempt(async () => {
    await storeLabel(marked, false, 'mark')
    const answer = await nextAnswer(marked)
    if (!isLatest()) return
    if (answer && answer.status !== 'declined') showAnswer({ ...marked, answer, rejected: marked.reading })
    else shown.value = { ...marked, markedCorrect: false }
  })
  if (isLatest()) waitingFor.value = undefined
}

export function startRefining(): void {
  if (!shown.value || outOfDate.value) return
  refining.value = shown.value
  questionText.value = ''
}

// An answer about data that has since changed may no longer be true.
watch(
  dataVersion,
  () => {
    supersede()
    shown.value = refining.value = unanswered.value = undefined
  },
  { flush: 'sync' },
)
