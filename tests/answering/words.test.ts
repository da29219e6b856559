import { globSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { answerFrom, isMidPhrase } from '../../src/core/answering/answer.ts'
import { findStarters } from '../../src/core/answering/starters.ts'
import { Assistant } from '../../src/core/learning/assistant.ts'
import { saveLabel, saveTerm } from '../../src/core/learning/by-hand.ts'
import { modelFolder, sampleFolder } from '../../src/core/locations.ts'
import { importFile } from '../../src/core/workspace/import-file.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { scratch } from '../workspace/scratch.ts'

const today = '2025-01-15'
const assistant = await Assistant.load(modelFolder)
const { workspace } = scratch(afterAll)
for (const file of globSync(join(sampleFolder, '*.csv'))) await importFile(workspace, file)
afterAll(() => assistant.release())

const propose = (question) => assistant.propose(question, workspace, { today })

async function marksOf(text) {
  const { words } = await propose(text)
  words.forEach(({ start }, at) => expect(start).toBeGreaterThanOrEqual(words[at - 1]?.end ?? 0))
  return Object.fromEntries(words.map(({ start, end, kind, note }) => [text.slice(start, end), `${kind}: ${note}`]))
}

test.each([
  ['Total amount by region in 2024', 'region', /^matched.*column Region of customers/],
  ['Total amount by region in 2024', '2024', /^matched.*2024-01-01 to 2024-12-31/],
  ['average amount for the desk lamp', 'desk lamp', /^matched.*“Desk Lamp” of Product/],
  ['average amount for the desk lamp', 'average', /^matched.*the average/],
  ['how many orders were cancelld', 'cancelld', /^doubtful.*“Cancelled”/],
  ['orders placed on 03/04/2024', '03/04/2024', /^doubtful/],
  ['total amount for customers in Atlantis', 'Atlantis', /^(doubtful|unknown)/],
  ['average blorp by channel', 'blorp', /^(doubtful|unknown)/],
  ['tell me a joke', 'joke', /^unknown/],
  ['  \ttotal amount by channel ', 'channel', /^matched/],
  [' cafe\u0301 cre\u0300me: total amount by channel', 'channel', /^matched/],
])('in %j, “%s” is %s', async (text, phrase, expected) => {
  expect((await marksOf(text))[phrase]).toMatch(expected)
})

test('a taught term and a recalled answer are marked by what they use', async () => {
  saveTerm(workspace, { phrase: 'takings', table: 'orders', meaning: { kind: 'column', column: 'Amount' } })
  expect((await marksOf('total takings by channel')).takings).toMatch(/^matched.*column Amount/)

  const question = 'the flurble by status'
  saveLabel(
    workspace,
    { question, sql: 'SELECT Status, SUM(Quantity) FROM orders GROUP BY Status', correct: true },
    today,
  )
  expect(await marksOf(question)).toMatchObject({
    flurble: expect.stringMatching(/^matched/),
    status: expect.stringMatching(/^matched.*column Status/),
  })
})

test.each([
  ['total amount for on', true],
  ['total amount for ', true],
  ['total amount in 20', true],
  ['orders with an amount over 50.', true],
  ['total amount for online', false],
  ['total amount in 2024 ', false],
  ['how many orders are there?', false],
])('%j is unfinished: %s', async (text, expected) => {
  expect(isMidPhrase(text, text.length, (await propose(text)).words)).toBe(expected)
})

test.each(['orders', 'customers', 'products'])(
  'the starters of %s are answered from it, and are sure',
  async (name) => {
    const catalogue = workspace.catalogue()
    const table = catalogue.schema.find((each) => each.name === name)
    const starters = await findStarters(table, async (column) => catalogue.commonValues(name, column, 20), propose)
    expect(starters.length).toBeGreaterThan(1)
    for (const { question, query } of starters) {
      const answer = await answerFrom(await propose(question), (read) => runQuery(workspace, read))
      expect(answer.status, question).toBe('sure')
      expect(answer.result.rows, question).toEqual(runQuery(workspace, query).rows)
    }
  },
)

test('a starter that is misread or doubted is not offered, and a hidden column is never named', async () => {
  const orders = workspace.catalogue().schema.find(({ name }) => name === 'orders')
  const table = {
    ...orders,
    columns: orders.columns.map((column) => ({ ...column, hidden: column.name === 'Amount' })),
  }
  const misreading = await propose('average amount by status')
  const tried = []
  const starters = await findStarters(
    table,
    async () => [],
    async (question) => (tried.push(question), misreading),
  )
  expect(starters).toEqual([])
  expect(tried.join()).toMatch(/Channel/)
  expect(tried.join()).not.toMatch(/Amount/)
  const doubt = async (question) => ({ ...(await propose(question)), status: 'unsure' })
  expect(await findStarters({ ...table, columns: [] }, async () => [], doubt)).toEqual([])
})
