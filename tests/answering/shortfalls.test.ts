import { afterAll, expect, test } from 'vitest'
import { answerFrom } from '../../src/core/answering/answer.ts'
import { Assistant } from '../../src/core/learning/assistant.ts'
import { saveLabel, saveTerm } from '../../src/core/learning/by-hand.ts'
import { modelFolder } from '../../src/core/locations.ts'
import { spell } from '../../src/core/model/grammar/spelling.ts'
import { Random } from '../../src/core/random.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { scratch } from '../workspace/scratch.ts'

const today = '2025-06-15'
const random = new Random(1)
const names = 'Ada Finch,Ben Okoro,Cora Lind,Dev Rao,Eli Stone,Fay Wong,Gus Berg,Hana Ito,Ada Finch,Ivo Marsh'.split(
  ',',
)
const towns = 'Leeds,York,Hull,Bath,Ely,Derby,Wells,Ripon,Truro,Leeds'.split(',')
const visits = Array.from({ length: 200 }, (_, at) => [
  at + 1,
  `202${random.integer(3, 4)}-0${random.integer(1, 9)}-1${at % 9}`,
  100 + (at % 10),
  random.pick(['Dog', 'Cat', 'Rabbit']),
  random.pick(['Dr Moss', 'Dr Patel', 'Dr Young']),
  random.pick(['Vaccination', 'Dental', 'Surgery']),
  20 + random.integer(0, 900) + at / 200,
  random.integer(3, 450) / 10,
  random.integer(5, 120),
])
const csv = (header, rows) => [header, ...rows.map((row) => row.join())].join('\n')

const assistant = await Assistant.load(modelFolder)
afterAll(() => assistant.release())
const { workspace, load } = scratch(afterAll)
await load(
  'owners.csv',
  csv(
    'Owner ID,Owner Name,Town',
    names.map((name, at) => [100 + at, name, towns[at]]),
  ),
)
await load('visits.csv', csv('Visit ID,Visit Date,Owner ID,Species,Vet,Treatment,Fee,Weight (kg),Minutes', visits))

async function ask(question, refine) {
  const proposal = await assistant.propose(question, workspace, { today, refine })
  const answer = await answerFrom(proposal, (query) => runQuery(workspace, query))
  const doubted = proposal.words.filter(({ kind }) => kind !== 'matched')
  return { ...answer, doubted: doubted.map(({ start, end }) => question.slice(start, end)) }
}

test.each([
  ['second largest fee', 'second', /first place|every place/],
  ['which vet has the second highest total fee', 'second', /every place up to the second/],
  ['the next highest fee', 'next', /first place/],
  ['top handful of vets by total fee', 'handful', /no set meaning/],
  ['total fee for big dogs', 'big', /no set meaning/],
  ['total fee in early 2024', 'early', /no set meaning/],
  ['how many current owners are there', 'current', /ignores it/],
  ['average number of visits per vet', 'average', /takes no average/],
  ['how many owners visited more than 5 times', 'how many', /lists them/],
  ['moving average of fee by month', 'moving average', /cannot be worked out/],
  ['total profit by vet', 'profit', /subtracts no cost/],
  ['visits with a fee above the average for their species', 'their', /whole sheet/],
  ['which owners have never had a dental treatment', 'never', /one row at a time/],
  ['which owners only have cats', 'only', /one row at a time/],
  ['total fee two days after 1 March 2024', 'two', /does not use “two”/],
  ['how many visits did Ada Finch make', 'Ada Finch', /Several rows of owners/],
])('“%s” is unsure of “%s”', async (question, phrase, doubt) => {
  const answer = await ask(question)
  expect(answer.status).toBe('unsure')
  expect(answer.doubts.join(' ')).toMatch(doubt)
  expect(answer.doubted).toContain(phrase)
})

test('a result is not passed off in another unit', async () => {
  expect((await ask('average weight in pounds')).doubts.join()).toMatch(/speaks of pounds/)
})

test.each([
  'total fee in the second quarter of 2024',
  'top 2 vets by total fee',
  'typical fee by vet',
  'total fee without dental',
  'how many visits did Ben Okoro make',
  'total minutes by day',
])('“%s” stays sure', async (question) => {
  expect(await ask(question)).toMatchObject({ status: 'sure', doubts: [] })
})

test('a vague word is sure once it is defined', async () => {
  saveTerm(workspace, { phrase: 'few', table: 'visits', meaning: { kind: 'limit', count: 2 } })
  const answer = await ask('top few vets by total fee')
  expect(answer.status).toBe('sure')
  expect(answer.result.rows).toHaveLength(2)
})

test('two owners with one name are two groups, and two owners in one town are one', async () => {
  const { status, result } = await ask('number of visits by owner')
  expect(status).toBe('sure')
  expect(result.rows.filter(([name]) => name === 'Ada Finch')).toEqual([
    ['Ada Finch', 100, 20],
    ['Ada Finch', 108, 20],
  ])
  expect((await ask('number of visits by town')).result.rows).toContainEqual(['Leeds', 40])
})

test('namesakes stay apart in a ranking within each, and after a follow-up', async () => {
  expect((await ask('top 2 treatments by total fee for each owner')).result.rows).toHaveLength(20)
  const { reading } = await ask('total fee by vet')
  expect((await ask('by owner instead', reading.query)).result.rows).toHaveLength(10)
})

test('a reading with namesakes apart can be taught and rejected', async () => {
  const question = 'top 3 owners by total fee'
  const { query, sql } = (await ask(question)).reading
  const linking = assistant.interpreter.model.link({ question, catalogue: workspace.catalogue(), today })
  const steps = spell(linking, query)
  const { probability } = await assistant.interpreter.model.decoder.score(
    await assistant.interpreter.model.encode(linking),
    steps,
  )
  expect(probability).toBeGreaterThan(0.5)
  saveLabel(workspace, { question, sql, correct: false }, today)
  expect((await ask(question)).reading?.sql).not.toBe(sql)
})
