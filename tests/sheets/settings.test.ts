import { expect, test } from 'vitest'
import { imported } from '../workspace/scratch.ts'

async function column(cells, chosen, settings = {}) {
  const lines = ['key,value', ...cells.map((cell, index) => `k${index},"${cell}"`)]
  const columns = [{ name: 'value', ...chosen }]
  const { types, rows, said, isAmbiguous } = await imported(lines.join('\n'), 'data.csv', { columns, ...settings })
  return { type: types[1], cells: rows.map((row) => row[1]), said, isAmbiguous }
}

test.each([
  ['text', ['18500.00', 'NA'], ['18500.00', 'NA']],
  ['money', ['5', '1,200.50'], [5, 1200.5]],
  ['percent', ['0.12', '50%'], [0.12, 0.5]],
  ['date', ['44148'], ['2020-11-13']],
  ['datetime', ['2020-11-13'], ['2020-11-13 00:00:00']],
])('a column made %s loses nothing of %j', async (type, written, cells) => {
  expect(await column(written, { type })).toMatchObject({
    type,
    cells,
    said: expect.not.stringMatching(/blank|dropped/),
  })
})

test.each([
  ['integer', ['1', '12A', '2'], [1, null, 2], 'not a whole number becomes a blank: row 3 (“12A”)'],
  ['integer', ['1', '2.5'], [1, null], 'row 3 (“2.5”)'],
  ['integer', ['1', '12345678901234567890'], [1, null], 'row 3 (“12345678901234567890”)'],
  ['integer', ['0805', '1206'], [805, 1206], 'leading zeros were dropped: row 2 (“0805”)'],
  ['decimal', ['1.5', '2.5', '3,5'], [1.5, 2.5, null], 'row 4 (“3,5”)'],
  ['money', ['$5', '€6'], [5, 6], 'mixes currencies'],
  ['percent', ['1.1', '12'], [0.011, 0.12], '12 is 12%'],
  ['date', ['2020-01-05 10:30', '2020-01-06'], ['2020-01-05', '2020-01-06'], 'time of day was dropped: row 2'],
  ['date', ['2020-01-05', 'soon'], ['2020-01-05', null], 'row 3 (“soon”)'],
])('a column made %s reports what becomes of %j', async (type, written, cells, notice) => {
  expect(await column(written, { type })).toMatchObject({ type, cells, said: expect.stringContaining(notice) })
})

test('a loss is counted in full, however much of the column is text', async () => {
  const { cells, said } = await column([...Array(1500).fill('x'), '7'], { type: 'integer' })
  expect(cells.at(-1)).toBe(7)
  expect(said).toContain('and 1,495 more')
})

test('a type that no cell fits is refused, as is a column that is not there', async () => {
  await expect(column(['tea'], { type: 'date' })).rejects.toThrow('No cell of “value” is a date')
  await expect(column(['1'], { name: 'valeu', type: 'text' })).rejects.toThrow('no column “valeu”')
})

test('a chosen date order or decimal mark settles a doubt', async () => {
  const settled = (cells) => ({ cells, said: '', isAmbiguous: false })
  expect(await column(['03/04/1991'])).toMatchObject({ cells: ['1991-03-04'], isAmbiguous: true })
  expect(await column(['03/04/1991'], { dateOrder: 'day' })).toMatchObject(settled(['1991-04-03']))
  expect(await column(['03/04/1991'], {}, { dateOrder: 'day' })).toMatchObject(settled(['1991-04-03']))
  expect(await column(['04/15/1991'], {}, { dateOrder: 'day' })).toMatchObject(settled(['1991-04-15']))
  expect(await column(['1.234'], {}, { decimalMark: ',' })).toMatchObject(settled([1234]))
})

test('a date that contradicts the order chosen for its column is reported', async () => {
  expect(await column(['03/04/1991', '15/04/1991'], { dateOrder: 'month' })).toMatchObject({
    cells: ['1991-03-04', null],
    said: expect.stringContaining('month first becomes a blank: row 3'),
  })
})

test('the header row and the separator can be chosen', async () => {
  const content = 'a,b;c\n\nd,e;f\ng,h;i\n'
  expect(await imported(content, 'f.csv', { headerRow: 3, separator: ',' })).toMatchObject({
    names: ['d', 'e;f'],
    rows: [['g', 'h;i']],
    said: expect.stringContaining('row 1 (“a”)'),
  })
  expect(await imported(content, 'f.csv', { headerRow: 0, separator: ';' })).toMatchObject({
    names: ['Column 1', 'Column 2'],
    rowCount: 3,
    isAmbiguous: false,
  })
  await expect(imported(content, 'f.csv', { headerRow: 2 })).rejects.toThrow('Row 2 is empty')
})
