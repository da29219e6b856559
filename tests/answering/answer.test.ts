import { expect, test, vi } from 'vitest'
import { answerFrom, contrast } from '../../src/core/answering/answer.ts'
import { wholeRows } from '../../src/core/query/query.ts'

const readings = ['first', 'second'].map((table) => ({ query: wholeRows(table), sql: table, restatement: table }))

test.each([
  ['sure', [], [], 'sure'],
  ['sure', [], ['No such city.'], 'unsure'],
  ['unsure', ['Two columns fit.'], [], 'unsure'],
  ['unsure', ['Two columns fit.'], ['No such city.'], 'unsure'],
])('%s with doubts %j and cautions %j is %s', async (status, doubts, cautions, expected) => {
  const run = vi.fn(() => ({ cautions }))
  const answer = await answerFrom({ status, confidence: 0.9, readings, doubts }, run)
  expect(run).toHaveBeenCalledExactlyOnceWith(readings[0].query)
  expect(answer).toMatchObject({ status: expected, doubts: [...doubts, ...cautions], alternatives: [readings[1]] })
})

test('a declined question runs nothing and gives its reason', async () => {
  const run = vi.fn()
  const answer = await answerFrom({ status: 'declined', confidence: 0, readings: [], doubts: ['Nothing fits.'] }, run)
  expect(answer).toEqual({ status: 'declined', confidence: 0, reason: 'Nothing fits.' })
  expect(run).not.toHaveBeenCalled()
})

test.each([
  ['Total Amount for each Region in orders, where Channel is “Phone”', '… where Channel is “Phone”'],
  ['Average Amount for each Region in orders', 'Average Amount for each Region in orders'],
  ['Total Amount for each Region in orders, where Channel', 'Total Amount for each Region in orders, where Channel'],
])('beside a like reading, %s is shown as %s', (restatement, shown) => {
  expect(contrast(restatement, 'Total Amount for each Region in orders, where Channel is “Online”')).toBe(shown)
})
