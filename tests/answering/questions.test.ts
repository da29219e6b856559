import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { answerFrom } from '../../src/core/answering/answer.ts'
import { Assistant } from '../../src/core/learning/assistant.ts'
import { modelFolder, sampleFolder } from '../../src/core/locations.ts'
import { importFile } from '../../src/core/workspace/import-file.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { scratch } from '../workspace/scratch.ts'

const assistant = await Assistant.load(modelFolder)
const { workspace } = scratch(afterAll)
for (const file of globSync(join(sampleFolder, '*.csv'))) await importFile(workspace, file)
afterAll(() => assistant.release())

async function ask(question, refine) {
  const proposal = await assistant.propose(question, workspace, { today: '2025-01-15', refine })
  return answerFrom(proposal, (query) => runQuery(workspace, query))
}

function examplesUnder(heading) {
  const tables = readFileSync('docs/questions.md', 'utf8').split('\n\n')
  const rows = tables
    .filter((table) => table.startsWith(`| ${heading} `))
    .flatMap((table) => table.trim().split('\n').slice(2))
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )
}

test('the manual has examples', () => {
  expect(examplesUnder('Question').length).toBeGreaterThan(40)
  expect(examplesUnder('Follow-up').length).toBeGreaterThan(3)
})

test.each(examplesUnder('Question'))('%s', async (question, restatement) => {
  expect((await ask(question)).reading.restatement).toBe(restatement)
})

test.each(examplesUnder('Follow-up'))('follow-up: %s', async (followUp, restatement) => {
  const { reading } = await ask('Total amount by channel')
  const answer = await ask(followUp, reading.query)
  expect(answer.reading.restatement).toBe(restatement)
  expect(answer.doubts.join()).not.toContain('ignores')
})

test.each([
  ['total amount for customers in Atlantis', /“Atlantis” is not in .*Nearest/],
  ['how many orders were cancelld', /“cancelld” was read as “Cancelled”/],
  ['total amount in 2019', /no rows for .*runs from 2023-01/],
  ['orders placed on 03/04/2024', /day first or month first/],
  ['average blorp by channel', /“blorp”/],
])('“%s” is unsure, and says why', async (question, doubt) => {
  const answer = await ask(question)
  expect(answer.status).toBe('unsure')
  expect(answer.doubts.join(' ')).toMatch(doubt)
})

test.each(examplesUnder('Kind'))('beyond a query: %s', async (_, question) => {
  expect((await ask(question)).status).toBe('unsure')
})

test.each(['tell me a joke', 'why did sales fall?', 'delete all the returned orders'])(
  '“%s” is declined',
  async (question) => {
    expect((await ask(question)).status).toBe('declined')
  },
)

test('a plain question is sure', async () => {
  expect(await ask('Total amount by channel')).toMatchObject({ status: 'sure', doubts: [] })
})
