import { expect, test } from 'vitest'
import { listLabels } from '../../src/core/workspace/labels.ts'
import { setAsideReason } from '../../src/core/learning/verdicts.ts'
import { deals, shop } from './shop.ts'

const odd = 'SELECT MAX(Hours) FROM deals'

test('a confirmed question gets its query again, in any case, and only that question does', async () => {
  const { ask, read, mark, query } = await shop()
  mark('deals with amount > 5000', odd)
  expect(await ask('  Deals with Amount > 5000? ')).toMatchObject({
    status: 'sure',
    readings: { 0: { query: query(odd) } },
  })
  expect(await read('deals with amount < 5000')).toEqual(query('SELECT * FROM deals WHERE Amount < 5000'))
  expect(await read('deals with amount > 5000', { weightsOnly: true })).not.toEqual(query(odd))
})

test('a recalled relative date moves with the calendar', async () => {
  const { read, mark, query } = await shop()
  const during = (from, to) => `SELECT MAX(Hours) FROM deals WHERE Closed BETWEEN '${from}' AND '${to}'`
  mark('deals last month', during('2025-05-01', '2025-05-31'))
  expect(await read('deals last month', { today: '2025-07-02' })).toEqual(query(during('2025-06-01', '2025-06-30')))
})

test('rejected readings are not offered again, and the later of two contradictory labels wins', async () => {
  const { ask, read, mark } = await shop()
  const first = await read('total amount by region')
  mark('total amount by region', first)
  mark('total amount by region', first, false)
  const next = await ask('total amount by region')
  expect(next.status).toBe('unsure')
  expect(next.readings.map(({ query }) => query)).not.toContainEqual(first)
  mark('total amount by region', first)
  expect(await read('total amount by region')).toEqual(first)
})

test('an edit that swaps a value of the question is exploring, and changes no answer', async () => {
  const { ask, mark, query } = await shop()
  const total = (region) => `SELECT SUM(Amount) FROM deals WHERE Region = '${region}'`
  mark('total amount in the North', total('South'), true, 'edit')
  expect((await ask('total amount in the North')).readings[0].query).toEqual(query(total('North')))
  mark('total amount in the North', `${total('North')} AND Hours > 3`, true, 'edit')
  expect(await ask('total amount in the North')).toMatchObject({
    status: 'unsure',
    readings: { 0: { query: { where: { length: 2 } } } },
  })
})

test('a label survives a re-import, is set aside while its column is gone, and then counts again', async () => {
  const { workspace, read, mark, load, query } = await shop()
  mark('the figure', odd)
  await load('deals.csv', deals.replace('Hours', 'Days'))
  expect(setAsideReason(listLabels(workspace)[0], workspace.catalogue().schema)).toMatch(/no column named Hours/)
  expect(JSON.stringify((await read('the figure')) ?? '')).not.toContain('Hours')
  await load('deals.csv', deals)
  expect(await read('the figure')).toEqual(query(odd))
})

test('a rejection of a relative date moves with the calendar, and overrules an earlier month’s mark', async () => {
  const { read, mark } = await shop()
  const question = 'total amount last month'
  const [inJune, inJuly, inAugust] = await Promise.all(
    ['2025-06-15', '2025-07-15', '2025-08-15'].map((today) => read(question, { today })),
  )
  mark(question, inJune)
  mark(question, inJuly, false, 'mark', '2025-07-15')
  expect(await read(question, { today: '2025-07-15' })).not.toEqual(inJuly)
  expect(await read(question, { today: '2025-08-15' })).not.toEqual(inAugust)
})
