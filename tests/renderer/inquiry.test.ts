import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { wholeRows } from '../../src/core/query/query.ts'

/** Requests that the test answers itself, in the order that it chooses. Any other is noted and succeeds. */
let pending = []
let sent = []
let labelCount = 0
const columns = [{ name: 'Name', type: 'text', distinctCount: 1, blankCount: 0 }]
let tables = [{ name: 'people', rowCount: 1, links: [], columns }]

vi.useFakeTimers()
afterAll(() => vi.useRealTimers())
vi.stubGlobal('sheetspeak', {
  listen() {},
  async request(name, payload) {
    sent.push({ name, ...payload })
    if (['propose', 'run', 'runImport'].includes(name)) return new Promise((resolve) => pending.push({ name, resolve }))
    if (name === 'revision') return tables.length
    return name === 'schema' ? tables : name === 'storeChoice' ? ++labelCount : undefined
  },
})
vi.mock('../../src/renderer/history.ts', () => ({ remember: vi.fn(async () => {}) }))
const { remember } = await import('../../src/renderer/history.ts')
const { asked, cancelRun, shown, standing, unanswered, waitingFor } = await import('../../src/renderer/answer-state.ts')
const { edit, markCorrect, markIncorrect } = await import('../../src/renderer/choices.ts')
const { ask, questionText, reopen, startRefining, stopRefining, submit, type } =
  await import('../../src/renderer/inquiry.ts')
const { importFiles } = await import('../../src/renderer/importing.ts')
const { noteChange, schema } = await import('../../src/renderer/tables.ts')
const { view } = await import('../../src/renderer/views.ts')

const first = (count) => ({ ...wholeRows('people'), limit: { count } })
const resultOf = (cell) => ({ sql: '', columns: ['Name'], rows: [[cell]], rowCount: 1, cautions: [], executeMs: 0 })
const proposalOf = (...counts) => ({
  status: 'sure',
  confidence: 1,
  doubts: [],
  words: [],
  readings: counts.map((count) => ({ query: first(count), sql: String(count), restatement: '' })),
})
const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms)
const sentOf = (...names) => sent.filter(({ name }) => names.includes(name))
const cell = () => shown.value.outcome.result?.rows[0][0]

/** Answers the latest request with each reply in turn. */
async function reply(...replies) {
  for (const each of replies) {
    await wait()
    pending.pop().resolve(each)
  }
  await wait()
}

async function answered(question = 'who?', ...counts) {
  ask(question)
  await reply(proposalOf(1, ...counts), resultOf('first'))
}

beforeEach(async () => {
  schema.value = tables
  await stopRefining()
  await type('')
  pending = []
  sent = []
  remember.mockClear()
})

test('of the keystrokes that gather behind a question, only the latest is read', async () => {
  type('w')
  await wait()
  for (const text of ['wh', 'who', 'who?']) type(text)
  await reply(proposalOf(1))
  expect(shown.value).toBeUndefined()
  await reply(proposalOf(2), resultOf('latest'))
  expect(sentOf('propose').map(({ question }) => question)).toEqual(['w', 'who?'])
  expect(asked.value).toEqual({ question: 'who?', query: first(2), status: 'sure' })
})

test('a superseded query is stopped, and its late rows never replace newer ones', async () => {
  type('older?')
  await reply(proposalOf(1))
  type('newer?')
  await reply(proposalOf(2), resultOf('newer'), resultOf('older'))
  expect(sentOf('cancelJob')).toHaveLength(1)
  expect(cell()).toBe('newer')
})

test('a query under way is handed on to a keystroke that leaves it unchanged, and stopped if none wants it', async () => {
  type('who')
  await reply(proposalOf(1))
  type('who?')
  await reply(proposalOf(1))
  await wait(1000)
  await reply(resultOf('joined'))
  expect(sentOf('run', 'cancelJob')).toHaveLength(1)
  expect(asked.value.question).toBe('who?')
  expect(cell()).toBe('joined')

  type('which?')
  await reply(proposalOf(2))
  type('')
  await wait(1000)
  expect(sentOf('cancelJob')).toHaveLength(1)
})

test('the answer to an earlier text cannot be marked, and an unchanged query does not run again', async () => {
  await answered()
  type('who??')
  expect([waitingFor.value, asked.value]).toEqual(['answer', undefined])
  await markCorrect()
  await reply(proposalOf(1))
  expect(asked.value.question).toBe('who??')
  expect(sentOf('run', 'storeLabel')).toHaveLength(1)
})

test('a slow query shows its reading without the older rows, and can be cancelled', async () => {
  await answered()
  ask('slow?')
  await reply(proposalOf(2))
  await wait(100)
  expect(shown.value).toMatchObject({ start: first(2), outcome: { kind: 'running' } })
  expect(standing.value.label).toBe('Read as')
  cancelRun()
  await reply(resultOf('late'))
  expect(shown.value.outcome).toEqual({ kind: 'cancelled' })
})

test('half a word is never sure or remembered, and a finished question is remembered once it rests', async () => {
  type('people in no')
  await reply(proposalOf(1), resultOf('all'))
  await wait(10_000)
  expect(standing.value.label).toBe('So far')
  type('people in north?')
  await reply(proposalOf(2), resultOf('some'))
  expect(standing.value.label).toBe('Sure')
  expect(remember).not.toHaveBeenCalled()
  await wait(3000)
  expect(remember).toHaveBeenCalledExactlyOnceWith({ question: 'people in north?', query: first(2), status: 'sure' })
  expect(sentOf('storeLabel', 'storeChoice')).toEqual([])
})

test('doubts about half a word wait for a pause in the typing', async () => {
  type('people in nor')
  await reply({ ...proposalOf(1), status: 'unsure', doubts: ['No such place.'] }, resultOf('none'))
  expect(standing.value.label).toBe('So far')
  await wait(600)
  expect(standing.value).toMatchObject({ label: 'Unsure', doubts: ['No such place.'] })
})

test('one label stands for all the edits of an answer, and none once they are undone', async () => {
  await answered()
  for (const count of [2, 3, 1]) {
    edit({ query: first(count) })
    await reply(resultOf(count))
  }
  expect(sentOf('storeChoice', 'deleteLabel')).toMatchObject([
    { query: first(2), source: 'edit' },
    { id: labelCount - 1 },
    { query: first(3), source: 'edit' },
    { id: labelCount },
  ])
  expect(standing.value.label).toBe('Sure')
})

test('SQL outside the grammar shows its rows, but cannot be marked', async () => {
  await answered()
  edit({ sql: 'SELECT 7' })
  await reply(resultOf(7))
  await markCorrect()
  expect([cell(), asked.value]).toEqual([7, undefined])
  expect(sentOf('storeLabel', 'storeChoice')).toEqual([])
})

test('changed data withholds the rows at once and runs the edited query again', async () => {
  await answered()
  edit({ query: first(2) })
  await reply(resultOf('before'))
  noteChange()
  expect(cell()).toBeUndefined()
  await reply(resultOf('after'))
  expect(shown.value.statement).toEqual({ query: first(2) })
  expect(cell()).toBe('after')
})

test('removing the last sheet clears the answer', async () => {
  await answered()
  const kept = tables
  tables = []
  await noteChange()
  await wait()
  tables = kept
  expect([shown.value, unanswered.value, waitingFor.value, questionText.value]).toEqual([
    undefined,
    undefined,
    undefined,
    '',
  ])
})

test('a question asked during an import waits for it', async () => {
  importFiles(['people.csv'])
  ask('who is new?')
  await wait()
  expect(pending).toMatchObject([{ name: 'runImport' }])
  await reply([], proposalOf(1), resultOf('newcomer'))
  expect(cell()).toBe('newcomer')
  expect(remember).toHaveBeenCalledOnce()
})

test('a reopened question runs its stored query, unless that no longer fits', async () => {
  view.value = 'history'
  reopen({ question: 'who?', query: first(4), status: 'edited' })
  await reply(resultOf('stored'))
  expect([view.value, cell(), standing.value.label]).toEqual(['questions', 'stored', 'Edited'])
  expect(sentOf('propose')).toEqual([])
  await reopen({ question: 'what?', query: wholeRows('gone'), status: 'sure' })
  expect(unanswered.value.reason).toContain('no longer fits')
})

test('each keystroke of a follow-up refines the same query, and giving up brings it back', async () => {
  await answered()
  startRefining()
  for (const count of [2, 3]) {
    type(`only ${count}`)
    await reply(proposalOf(count), resultOf(count))
  }
  expect(sentOf('propose').map(({ refine }) => refine)).toEqual([undefined, first(1), first(1)])
  stopRefining()
  await reply(resultOf('first'))
  expect([questionText.value, asked.value.query]).toEqual(['who?', first(1)])
})

test('Incorrect on a follow-up takes the next alternative, and keeps the last one on screen', async () => {
  await answered()
  startRefining()
  questionText.value = 'only one'
  submit()
  await reply(proposalOf(2, 3), resultOf('first'))

  markIncorrect()
  await reply(resultOf('second'))
  expect(asked.value).toEqual({ question: 'who?; only one', query: first(3), status: 'unsure' })

  await markIncorrect()
  expect([shown.value.markedCorrect, cell()]).toEqual([false, 'second'])
})
