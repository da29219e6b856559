import type { Proposal, Reading } from '../core/answering/proposal.ts'
import type { Query } from '../core/query/query.ts'
import { same } from '../core/query/resolve.ts'
import {
  asked,
  firstChoice,
  originOf,
  present,
  queryOf,
  restatementOf,
  show,
  shown,
  supersede,
  waitingFor,
  type Choice,
  type Exchange,
  type Shown,
} from './answer-state.ts'
import { request } from './bridge.ts'
import { propose, settle } from './inquiry.ts'
import type { Statement } from './results.ts'
import { attempt } from './notices.ts'

/** What has been stored about the exchange on screen. */
interface Stored {
  readonly exchange: Exchange
  /** Going back to this query says nothing new: it is the first reading, or was marked. */
  baseline: Query
  /** The one label that stands for all the edits and picks since. */
  choiceId?: number
}

let stored: Stored | undefined
let storing: Promise<unknown> = Promise.resolve()

/** Labels overrule one another by their order, so they are stored one at a time. */
function store(exchange: Exchange, work: (record: Stored) => Promise<unknown>): Promise<unknown> {
  if (stored?.exchange !== exchange) stored = { exchange, baseline: exchange.proposal.readings[0]!.query }
  const record = stored
  const done = storing.then(() => work(record))
  storing = done.catch(() => {})
  return done
}

async function withdrawChoice(record: Stored): Promise<void> {
  if (record.choiceId !== undefined) await request('deleteLabel', { id: record.choiceId })
  record.choiceId = undefined
}

/** Runs a statement of the analyst's choosing. Its label replaces that of the choice before it. */
async function choose(choice: Choice): Promise<void> {
  const signal = supersede('rows')
  await present(choice, signal)
  if (signal.aborted || shown.value!.outcome.kind !== 'rows') return
  settle()
  const [{ exchange }, query] = [choice, queryOf(choice)]
  const source = originOf(choice) === 'edit' ? 'edit' : 'alternative'
  await attempt(() =>
    store(exchange, async (record) => {
      await withdrawChoice(record)
      if (!query || same(query, record.baseline)) return
      record.choiceId = await request('storeChoice', { question: exchange.question, query, source })
    }),
  )
}

export async function pickReading({ query }: Reading): Promise<void> {
  if (waitingFor.value === 'answer') return
  await choose({ exchange: shown.value!.exchange, start: { ...query }, statement: { query } })
}

export async function edit(change: Statement | { problem: string }): Promise<void> {
  // Removing a focused box makes it report a change, which must not outrun the question that removed it.
  if (!shown.value || waitingFor.value === 'answer') return
  const { exchange, start, statement, outcome } = shown.value
  if ('problem' in change) {
    supersede()
    show({ ...shown.value, outcome: { kind: 'unfinished', reason: change.problem } })
  } else if (waitingFor.value || outcome.kind !== 'rows' || !same(change, statement)) {
    await choose({ exchange, start, statement: change })
  }
}

function storeMark(marked: Shown, correct: boolean): Promise<unknown> {
  const [{ exchange }, query] = [marked, queryOf(marked)!]
  return store(exchange, async (record) => {
    if (!correct) await withdrawChoice(record)
    await request('storeLabel', { question: exchange.question, query, correct, source: 'mark' })
    Object.assign(record, { baseline: query, choiceId: undefined })
  })
}

export async function markCorrect(): Promise<void> {
  const marked = shown.value!
  if (!asked.value || marked.markedCorrect) return
  settle()
  await attempt(async () => {
    await storeMark(marked, true)
    if (shown.value === marked) shown.value = { ...marked, markedCorrect: true }
  })
}

/** Asking again skips the rejected readings. A follow-up cannot be asked alone, so it takes its next alternative. */
async function nextProposal(marked: Shown, signal: AbortSignal): Promise<Proposal> {
  const { text, refinedFrom, proposal, storedAs } = marked.exchange
  if (!refinedFrom && !(storedAs && text.includes('; '))) return propose(text, undefined, signal)
  const readings = proposal.readings.filter(({ query }) => !same(query, queryOf(marked)))
  const doubts = new Set(['This was not the first reading. Check that it is what you meant.', ...proposal.doubts])
  return { status: 'unsure', confidence: 0, readings, doubts: [...doubts], words: [] }
}

/** Offers the next reading. If there is none, the rejected one stays, so that its filters can be put right. */
export async function markIncorrect(): Promise<void> {
  if (!asked.value) return
  const marked = shown.value!
  settle()
  const signal = supersede('answer')
  await attempt(async () => {
    await storeMark(marked, false)
    const proposal = await nextProposal(marked, signal).catch((error) =>
      signal.aborted ? undefined : Promise.reject(error),
    )
    if (!proposal || signal.aborted) return
    if (!proposal.readings.length) return show({ ...marked, markedCorrect: false })
    const exchange = { ...marked.exchange, proposal, rejected: restatementOf(marked), storedAs: undefined }
    await present(firstChoice(exchange), signal)
    if (!signal.aborted) settle()
  })
  if (!signal.aborted) waitingFor.value = undefined
}
