import { expect, test } from 'vitest'
import { profileColumn } from '../../src/core/sheets/profile.ts'
import { imported } from '../workspace/scratch.ts'

async function column(cells, header = 'value', separator = ',') {
  const lines = [`key${separator}${header}`, ...cells.map((cell, index) => `k${index}${separator}"${cell}"`)]
  const { types, rows, said } = await imported(lines.join('\n'))
  return { type: types[1], cells: rows.map((row) => row[1]), said }
}

test.each([
  [['18500.00', '3'], 'integer', [18500, 3]],
  [['2019', '2020'], 'integer', [2019, 2020]],
  [['1,200', '12,345,678.5', '.5'], 'decimal', [1200, 12345678.5, 0.5]],
  [['1.234,50', '7'], 'decimal', [1234.5, 7]],
  [['1\u00a0234,5', "1'000", '2,25'], 'decimal', [1234.5, 1000, 2.25]],
  [['12,34,567', '1'], 'integer', [1234567, 1]],
  [['$1,200', '-$3.50', '($20)', '$(4)', '7'], 'money', [1200, -3.5, -20, -4, 7]],
  [['12,50 €', '1.000,00 €'], 'money', [12.5, 1000]],
  [['(200)', '35-', '−4', '+5'], 'integer', [-200, -35, -4, 5]],
  [['１２３４．５', '2'], 'decimal', [1234.5, 2]],
  [['1.5e3', '2E-2'], 'decimal', [1500, 0.02]],
  [['12%', '1.1 %', '0'], 'percent', [0.12, 0.011, 0]],
  [['2001/01/14 21:55', '2001-01-15'], 'datetime', ['2001-01-14 21:55:00', '2001-01-15 00:00:00']],
  [['2021-01-01 00:00:00', '2021-01-02T00:00:00Z'], 'date', ['2021-01-01', '2021-01-02']],
  [['Jan 5 2020', 'Monday, March 2nd, 2020', '7 Sept 2020'], 'date', ['2020-01-05', '2020-03-02', '2020-09-07']],
  [['03/04/1991', '15/04/1991'], 'date', ['1991-04-03', '1991-04-15']],
  [['3/4/1991 12:05 AM', '4/15/1991 1:00 pm'], 'datetime', ['1991-03-04 00:05:00', '1991-04-15 13:00:00']],
])('%j is %s, with nothing to report', async (written, type, cells) => {
  expect(await column(written)).toEqual({ type, cells, said: '' })
})

test.each([
  [['0805', '1206']],
  [['12345678901234567890', '1']],
  [['+4930123456', '+4930123457']],
  [['12E3', '45E1']],
  [['Yes', 'no', 'YES']],
  [['NA', 'DE', 'FR']],
  [['None', 'Gold', 'Na', 'Null', '-']],
  [['1.2.10', '1.3.11']],
  [['2023-04', '2023-05']],
])('%j stays as typed', async (written) => {
  expect(await column(written)).toMatchObject({ type: 'text', cells: written })
})

test.each([
  [['$5', '€6'], 'mixes currencies'],
  [['5%', '6'], 'percentages'],
  [['tea', 'caf\ufffd'], 'could not be read: row 3'],
  [['tea', 'd\x92Yquem'], 'could not be read: row 3'],
  [['1.5', '2,5'], 'decimal points and decimal commas'],
  [['13/01/2020', '01/13/2020'], 'day-first and month-first'],
  [['2021-02-28', '2021-02-29'], 'row 3 (“2021-02-29”)'],
])('%j stays text, and a notice says why', async (written, reason) => {
  expect(await column(written)).toEqual({ type: 'text', cells: written, said: expect.stringContaining(reason) })
})

test('one code far down a column of numbers loses nothing', async () => {
  const written = [...Array.from({ length: 3000 }, (_, index) => `${index}.50`), '12A']
  expect(await column(written)).toEqual({ type: 'text', cells: written, said: expect.stringContaining('row 3002') })
})

test('marks for a missing value are blanks, and are reported', async () => {
  expect(await column(['1', 'NA', '-', '#DIV/0!', '2'])).toEqual({
    type: 'integer',
    cells: [1, null, null, null, 2],
    said: expect.stringContaining('rows 3 (“NA”)'),
  })
  expect((await column(['male', 'NA', 'NULL', 'female'])).cells).toEqual(['male', null, null, 'female'])
  expect((await column(['M', 'NA', 'F'])).cells).toEqual(['M', null, 'F'])
  expect((await column(['EMEA', 'NA', 'N/A', 'APAC'])).cells).toEqual(['EMEA', 'NA', null, 'APAC'])
  expect((await column(['Europe', 'NA', 'Asia'], 'Region')).cells).toEqual(['Europe', 'NA', 'Asia'])
})

test('an undecided date order is reported with the column and the order taken', async () => {
  const { cells, said } = await column(['03/04/1991', '05/06/1991'], 'Signed')
  expect(cells).toEqual(['1991-03-04', '1991-05-06'])
  expect(said).toMatch(/“Signed”.*month first/)
})

test('another column decides the date order and the decimal mark', async () => {
  const { rows, said } = await imported('from\tto\tprice\tunits\n03/04/2020\t25/04/2020\t1,5\t1.200\n')
  expect(rows).toEqual([['2020-04-03', '2020-04-25', 1.5, 1200]])
  expect(said).toMatch(/“from”.*day first[^]*“units”.*1200/)
})

test('a semicolon file with nothing to decide the decimal mark says what it took', async () => {
  expect(await column(['1,234'], 'value', ';')).toMatchObject({
    cells: [1.234],
    said: expect.stringContaining('1.234'),
  })
  expect(await column(['1.234', '0.125'], 'value', ';')).toMatchObject({ cells: [1.234, 0.125], said: '' })
})

test('two-digit years are reported, and no birth is in the future', async () => {
  expect(await column(['5-Jan-20', '6-Feb-99'])).toMatchObject({
    cells: ['2020-01-05', '1999-02-06'],
    said: expect.stringContaining('two-digit years'),
  })
  expect((await column(['5-Jan-45'], 'Birth date')).cells).toEqual(['1945-01-05'])
})

test('numbers are dates only under a header that says so', async () => {
  expect((await column(['44148', '20201114'], 'OrderDate')).cells).toEqual(['2020-11-13', '2020-11-14'])
  expect((await column(['44148'], 'Day')).cells).toEqual(['2020-11-13'])
  expect((await column(['44148'], 'Sales to date')).cells).toEqual([44148])
  expect(await column(['44148'], 'Shipped')).toMatchObject({ cells: [44148], said: expect.stringContaining('dates') })
})

test('a time zone is left off with a notice', async () => {
  expect(await column(['2023-05-01T23:30:00+02:00'])).toMatchObject({
    cells: ['2023-05-01 23:30:00'],
    said: expect.stringContaining('time zone'),
  })
})

test('a profile counts text ignoring case, and finds ranges and flags', () => {
  expect(profileColumn('city', 'text', ['MÜNCHEN', 'München', null, 'Paris'])).toEqual({
    name: 'city',
    type: 'text',
    distinctCount: 2,
    blankCount: 1,
    folded: true,
  })
  expect(profileColumn('paid', 'integer', [1, 0, 1])).toMatchObject({ min: 0, max: 1, flag: { yes: 1, no: 0 } })
})

test.each([
  ['item,price\nTea," $1,200.00 "\nPie, $-   \nBun, $ - \nJam,-\n'],
  ['item;price\nTea;1.200,00 €\nPie; -   € \nBun;- €\nJam;-\n'],
])('the dash of an accounting format is zero, and a bare one a blank: %j', async (content) => {
  const { types, rows } = await imported(content)
  expect([types[1], rows.map((row) => row[1])]).toEqual(['money', [1200, 0, 0, null]])
})
