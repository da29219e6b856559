import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { moveDates } from '../../src/core/learning/moving-dates.ts'
import { addToHistory, listRemembered, pin } from '../../src/core/learning/remembering.ts'
import { fromSql } from '../../src/core/query/from-sql.ts'
import { emptyLog } from '../../src/core/workspace/erasing.ts'
import { storeLabel } from '../../src/core/workspace/labels.ts'
import { deleteQuestions, listQuestions } from '../../src/core/workspace/questions.ts'
import { renameTable } from '../../src/core/workspace/rename-table.ts'
import { scratch } from '../workspace/scratch.ts'

const deals = 'Closed,Paid,Year,Rep,Amount\n2025-05-02,2025-05-09,2024,Ann,5\n2025-06-02,2025-06-09,2025,Bob,7'
const [june, july, nextYear] = ['2025-06-15', '2025-07-02', '2026-01-05']
const may = "Closed BETWEEN '2025-05-01' AND '2025-05-31'"
const wholeJune = "Closed BETWEEN '2025-06-01' AND '2025-06-30'"

async function desk() {
  const { workspace, load } = scratch()
  await load('deals.csv', deals)
  const total = (where) => fromSql(`SELECT SUM(Amount) FROM deals WHERE ${where}`, workspace.catalogue().schema)
  const asked = (question, where = may, status = 'sure') => ({ question, query: total(where), status })
  return { workspace, load, total, asked }
}

test.each([
  ['amount last month', may, july, wholeJune],
  [
    'amount last month',
    `${may} AND Rep = 'Ann' AND Paid > '2025-05-03'`,
    july,
    `${wholeJune} AND Rep = 'Ann' AND Paid > '2025-05-03'`,
  ],
  ['amount last month', `(${may} OR Rep = 'Ann')`, july, `(${wholeJune} OR Rep = 'Ann')`],
  ['amount since last month', "Closed >= '2025-05-01'", july, "Closed >= '2025-06-01'"],
  ['amount yesterday', "Closed = '2025-06-14'", july, "Closed = '2025-07-01'"],
  ['amount last year', 'Year = 2024', nextYear, 'Year = 2025'],
  [
    'amount from January 2025 to last month',
    "Closed BETWEEN '2025-01-01' AND '2025-05-31'",
    july,
    "Closed BETWEEN '2025-01-01' AND '2025-06-30'",
  ],
  ['amount in May 2025', may, july, may],
  ['amount by rep; only last month', may, july, wholeJune],
  ['amount last month; May 2025 instead', may, july, may],
  ['amount in May 2025; last month instead', may, july, wholeJune],
  ['amount last month; all dates', "Rep = 'Ann'", july, "Rep = 'Ann'"],
  ['amount last month', wholeJune, july, wholeJune],
])('“%s” with %s, on %s', async (question, before, day, after) => {
  const { workspace, total } = await desk()
  const moved = moveDates({ question, query: total(before), today: june }, day, workspace.catalogue().schema)
  expect(moved).toEqual({ query: total(after) })
})

test.each([
  "Closed BETWEEN '2025-05-01' AND '2025-05-15'",
  "Closed >= '2025-05-01' AND Closed < '2025-05-15'",
  "strftime('%Y-%m', Closed) = '2025-05'",
])('dates set by hand stay, and the pin says so: %s', async (where) => {
  const { workspace, total, asked } = await desk()
  pin(workspace, asked('amount last month', where, 'edited'), june)
  expect(listRemembered(workspace, 'pins', july)).toMatchObject([
    { query: total(where), status: 'unsure', doubts: ['Its dates are fixed, and do not follow “last month”.'] },
  ])
})

test('the history holds a question once, while each reading can be pinned once', async () => {
  const { workspace, asked } = await desk()
  for (const each of [asked('Amount last month?'), asked('other'), asked('amount  last month', "Rep = 'Ann'")]) {
    addToHistory(workspace, each, june)
    pin(workspace, each, june)
  }
  pin(workspace, asked('amount last month', wholeJune), july)
  const questions = (list) => listRemembered(workspace, list, july).map(({ question }) => question)
  expect(questions('history')).toEqual(['amount  last month', 'other'])
  expect(questions('pins')).toHaveLength(3)
  deleteQuestions(workspace, 'history')
  expect([questions('history').length, questions('pins').length]).toEqual([0, 3])
})

test('a pin keeps its reading and its doubt, heeds marks, follows a rename and tells of a lost column', async () => {
  const { workspace, load, total, asked } = await desk()
  const question = 'amount last month'
  const current = () => listRemembered(workspace, 'pins', july)[0]
  const mark = (where, correct) =>
    storeLabel(workspace, { question, query: total(where), correct, source: 'mark', today: june })
  pin(workspace, asked(question, may, 'unsure'), june)
  addToHistory(workspace, asked(question), june)
  mark("Rep = 'Bob'", true)
  expect(current()).toMatchObject({ query: total(wholeJune), status: 'unsure' })
  mark(may, true)
  expect(current()).toMatchObject({ status: 'sure', doubts: [] })
  mark(may, false)
  expect(current()).toMatchObject({ status: 'unsure', doubts: ['You marked this reading incorrect.'] })

  renameTable(workspace, 'deals', 'sales')
  expect([current().query.table, listQuestions(workspace, 'history')[0].query.table]).toEqual(['sales', 'sales'])
  await load('deals.csv', deals.replace('Amount', 'Value'))
  expect(current().problem).toMatch(/sales has no column named Amount/)
  await load('deals.csv', deals)
  expect(current().problem).toBeUndefined()
})

test('no byte of a deleted question is left in the workspace', async () => {
  const entry = fc.tuple(fc.nat(60), fc.nat(700))
  const property = fc.asyncProperty(fc.array(entry, { minLength: 80, maxLength: 150 }), async (entries) => {
    const { workspace, asked } = await desk()
    for (const [number, length] of entries) {
      const secret = `secret${number}.`
      addToHistory(workspace, asked(`${secret} x`, `Rep = '${secret.repeat(1 + length)}'`), june)
    }
    renameTable(workspace, 'deals', 'a much longer name')
    const kept = listQuestions(workspace, 'history')
    for (const { id } of kept.slice(1)) deleteQuestions(workspace, 'history', id)
    expect(emptyLog(workspace.database)).toBe(true)
    const bytes = readdirSync(workspace.folder).map((name) => readFileSync(join(workspace.folder, name), 'latin1'))
    expect(new Set(bytes.join().match(/secret\d+\./g))).toEqual(new Set([kept[0].question.split(' ')[0]]))
  })
  await fc.assert(property, { seed: 1, numRuns: 5 })
})
