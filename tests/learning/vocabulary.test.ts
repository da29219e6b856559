import { expect, test } from 'vitest'
import { isSameReading } from '../../src/core/answering/agreement.ts'
import { deleteLabel } from '../../src/core/workspace/labels.ts'
import { defineTerm } from '../../src/core/workspace/terms.ts'
import { shop } from './shop.ts'

// prettier-ignore
test.each([
  ['a column', 'total amount by fiefdom', 'SELECT Rep, SUM(Amount) FROM deals GROUP BY Rep', 'average hours for each fiefdom', 'SELECT Rep, AVG(Hours) FROM deals GROUP BY Rep'],
  ['a value', 'how many deals are in Narnia', "SELECT COUNT(*) FROM deals WHERE Region = 'West'", 'total amount in Narnia', "SELECT SUM(Amount) FROM deals WHERE Region = 'West'"],
  ['several conditions', 'how many whales are there', 'SELECT COUNT(*) FROM deals WHERE Amount > 50000 AND Hours < 20', 'average hours of whales by rep', 'SELECT Rep, AVG(Hours) FROM deals WHERE Amount > 50000 AND Hours < 20 GROUP BY Rep'],
  ['a measure', 'grind by region', 'SELECT Region, MAX(Hours) FROM deals GROUP BY Region', 'what is the grind for Ann', "SELECT MAX(Hours) FROM deals WHERE Rep = 'Ann'"],
  ['an aggregate', 'the vanilla amount per region', 'SELECT Region, median(Amount) FROM deals GROUP BY Region', 'vanilla hours by rep', 'SELECT Rep, median(Hours) FROM deals GROUP BY Rep'],
  ['a row limit', 'top smattering of deals by amount', 'SELECT * FROM deals ORDER BY Amount DESC LIMIT 7', 'top smattering of deals by hours', 'SELECT * FROM deals ORDER BY Hours DESC LIMIT 7'],
])('one correction teaches a term for %s', async (_, lesson, taught, question, expected) => {
  const { read, mark, query } = await shop()
  mark(lesson, taught)
  const answer = await read(question)
  expect(isSameReading(answer, query(expected)), JSON.stringify(answer)).toBe(true)
})

const whales = ['how many whales are there', 'SELECT COUNT(*) FROM deals WHERE Amount > 50000']

test('a term goes with its label, and stays out of other tables', async () => {
  const { workspace, assistant, read, mark, load } = await shop()
  const id = mark(...whales)
  await load('sightings.csv', 'Species,Amount\nOrca,3\nSeal,60000\n')
  expect((await read('total amount of whales in sightings')).where).not.toContainEqual(
    expect.objectContaining({ value: 50000 }),
  )
  deleteLabel(workspace, id)
  expect(await assistant.vocabulary(workspace)).toEqual([])
})

test('a term can be deleted and defined by hand', async () => {
  const { workspace, assistant, read, mark, query } = await shop()
  mark(...whales)
  defineTerm(workspace, { phrase: 'whale', table: 'deals', meaning: null })
  expect(await assistant.vocabulary(workspace)).toEqual([])
  const { where } = query('SELECT * FROM deals WHERE Hours > 30')
  defineTerm(workspace, { phrase: 'whale', table: 'deals', meaning: { kind: 'filters', filters: where } })
  expect((await read('total amount of whales')).where).toEqual(where)
})

test('a term from an edit alone never gives a sure answer', async () => {
  const { ask, mark } = await shop()
  mark(...whales, true, 'edit')
  const { status, doubts } = await ask('total amount of whales')
  expect([status, doubts[0]]).toEqual(['unsure', expect.stringContaining('earlier edit')])
})

test('marks alone find a meaning: a rejection prunes it in other questions, and a confirmation settles it', async () => {
  const { ask, read, mark } = await shop()
  const first = await ask('average blorp by region')
  expect(first.status).toBe('unsure')
  const wrong = first.readings[0].query
  mark('average blorp by region', wrong, false)
  const second = await read('average blorp by rep')
  expect(second.measures).not.toEqual(wrong.measures)
  mark('average blorp by rep', second)
  expect((await ask('lowest blorp')).status).toBe('unsure')
  expect((await read('highest blorp')).measures).toEqual([{ ...second.measures[0], function: 'max' }])
})
