import { expect, test, vi } from 'vitest'
import { wholeRows } from '../../src/core/query/query.ts'

/** Requests that the test answers itself, in the order that it chooses. */
const pending = []
vi.stubGlobal('sheetspeak', { listen() {}, request: () => new Promise((resolve) => pending.push(resolve)) })
const { ask, markIncorrect, pickReading, shown, startRefining } = await import('../../src/renderer/inquiry.ts')
const { importFiles } = await import('../../src/renderer/importing.ts')
const { dataVersion, schema } = await import('../../src/renderer/tables.ts')

const columns = [{ name: 'Name', type: 'text', distinctCount: 1, blankCount: 0 }]
schema.value = [{ name: 'people', rowCount: 1, links: [], columns }]
const reading = { query: wholeRows('people'), sql: '', restatement: '' }
const resultOf = (cell) => ({ sql: '', columns: ['Name'], rows: [[cell]], rowCount: 1, cautions: [], executeMs: 0 })
const answerOf = (cell) => ({
  status: 'sure',
  confidence: 1,
  doubts: [],
  reading,
  alternatives: [],
  result: resultOf(cell),
})

test('a late reply never replaces a newer one', async () => {
  const [older, newer] = [ask('older'), ask('newer')]
  pending.pop()(answerOf('newer'))
  await newer
  pending.pop()(answerOf('older'))
  await older
  expect(shown.value).toMatchObject({ question: 'newer', result: { rows: [['newer']] } })

  const [picked, newest] = [pickReading(reading), ask('newest')]
  pending.pop()(answerOf('newest'))
  await newest
  pending.pop()(resultOf('picked'))
  await picked
  expect(shown.value).toMatchObject({ origin: 'model', result: { rows: [['newest']] } })
})

test('a reply about data that has since changed is dropped', async () => {
  const asked = ask('who?')
  dataVersion.value++
  pending.pop()(answerOf('outdated'))
  await asked
  expect(shown.value).toBeUndefined()
})

test('a question asked during an import waits for it', async () => {
  const imported = importFiles(['people.csv'])
  const asked = ask('who is new?')
  expect(pending).toHaveLength(1)
  for (const reply of [[], schema.value, answerOf('newcomer')]) {
    await expect.poll(() => pending.length).toBe(1)
    pending.pop()(reply)
  }
  await Promise.all([imported, asked])
  expect(shown.value.result.rows).toEqual([['newcomer']])
})

test('Incorrect on a follow-up takes the next alternative, and keeps the last one on screen', async () => {
  async function reply(...replies) {
    for (const each of replies) {
      await expect.poll(() => pending.length).toBe(1)
      pending.pop()(each)
    }
  }
  const alternative = { ...reading, query: { ...reading.query, limit: { count: 1 } } }
  startRefining()
  await Promise.all([ask('only one'), reply({ ...answerOf('first'), alternatives: [alternative] })])

  await Promise.all([markIncorrect(), reply(undefined, resultOf('second'))])
  expect(shown.value).toMatchObject({
    question: 'who is new?; only one',
    answer: { status: 'unsure' },
    reading: { query: alternative.query },
    result: { rows: [['second']] },
  })

  await Promise.all([markIncorrect(), reply(undefined)])
  expect(shown.value).toMatchObject({ markedCorrect: false, result: { rows: [['second']] } })
})
