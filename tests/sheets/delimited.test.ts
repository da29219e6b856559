import * as fc from 'fast-check'
import iconv from 'iconv-lite'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { imported, scratch } from '../workspace/scratch.ts'

test.each([
  ['name;Amount, EUR\nTea, green;1.234,50\n', [['Tea, green', 1234.5]]],
  ['name;amount\nTea;1,5\n', [['Tea', 1.5]]],
  [
    'name,tags\nTea,"a,b,c"\nPie,x;y;z\n',
    [
      ['Tea', 'a,b,c'],
      ['Pie', 'x;y;z'],
    ],
  ],
  ['name|amount\rTea|1\r', [['Tea', 1]]],
  [
    'name, note, n\nTea, "hot, sweet", 1\nPie, cold, 2\n',
    [
      ['Tea', 'hot, sweet', 1],
      ['Pie', 'cold', 2],
    ],
  ],
  ['sep=:\nname:n\nTea:1\n', [['Tea', 1]]],
  [
    'name\tn\n"Big" Joe\t1\nAl\t2\n',
    [
      ['"Big" Joe', 1],
      ['Al', 2],
    ],
  ],
  ['item,n\n12" pipe,1\n', [['12" pipe', 1]]],
  ['a,b\r\n"two\r\nlines","say ""hi"""\r\n', [['two\r\nlines', 'say "hi"']]],
  [
    'Readings\n1;2,5\n3;4,5\n',
    [
      [1, 2.5],
      [3, 4.5],
    ],
  ],
  ['amount\n1,5\n2,25\n', [[1.5], [2.25]]],
  ['name\nAnn\nLee, Bo\nCy\n', [['Ann'], ['Lee, Bo'], ['Cy']]],
  [
    'Report\n1,5\n2.5,x\n3.5,y\n',
    [
      [1, '5'],
      [2.5, 'x'],
      [3.5, 'y'],
    ],
  ],
])('%j splits into the right cells', async (content, rows) => {
  expect((await imported(content)).rows).toEqual(rows)
})

test.each(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'])('%s gives clean text', async (encoding) => {
  const content = iconv.encode('city,price\nSão Paulo,€5\nMünchen,€6\n', encoding, { addBOM: true })
  expect(await imported(content)).toMatchObject({
    names: ['city', 'price'],
    rows: [
      ['São Paulo', 5],
      ['München', 6],
    ],
  })
})

test.each(['utf-8', 'windows-1252'])('rows that span chunks, and a late accent in %s, stay whole', async (encoding) => {
  const lines = Array.from({ length: 9000 }, (_, index) => `${index},"first line\r\nsecond, line"\r\n`)
  const { rows } = await imported(iconv.encode(`id,note\r\n${lines.join('')}9000,São Paulo`, encoding))
  expect(rows).toEqual([...lines.map((_, index) => [index, 'first line\r\nsecond, line']), [9000, 'São Paulo']])
})

test('whatever text is written as CSV comes back', async () => {
  const { load } = scratch()
  const text = fc.string({ unit: fc.constantFrom(...'ab ,;|\t"\n\'é'), maxLength: 8 }).map((middle) => `x${middle}y`)
  const table = fc.array(fc.tuple(fc.nat(), text, text), { minLength: 1, maxLength: 6 })
  const property = fc.asyncProperty(table, fc.constantFrom(',', ';', '\t'), async (rows, delimiter) => {
    const [result] = await load('data.csv', Papa.unparse([['id', 'a', 'b'], ...rows], { delimiter }))
    expect(result.rows).toEqual(rows)
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test.each([
  ['a,b\n1,2\n3,"cut sho', 'Row 3 has a quotation mark'],
  ['a,b\n1,"open\n2,x\n3,"y"\n4,z\n', 'Row 2 has a quotation mark'],
  ['', 'empty'],
  ['\n , \n', 'empty'],
  [Buffer.from([0, 1, 2, 3, 200, 0, 0, 9]), 'neither text nor a workbook'],
  ['%PDF-1.7\n', 'PDF'],
  ['<!DOCTYPE html><html></html>', 'web page'],
  ['[{"a": 1, "b": 2}]', 'JSON'],
])('%j is refused with its cause', async (content, cause) => {
  await expect(imported(content)).rejects.toThrow(cause)
})

test.each([
  ['windows-1251', 'Москва и Санкт-Петербург'],
  ['cp932', '東京都の売上はとても多いです'],
  ['gb18030', '北京市的销售额是最高的'],
  ['cp949', '서울특별시의 매출이 가장 높습니다'],
])('%s is read, with a notice', async (encoding, text) => {
  expect(await imported(iconv.encode(`note,n\n${text},1\n`, encoding))).toMatchObject({
    rows: [[text, 1]],
    said: expect.stringContaining('The text was read as'),
  })
})

const amongEnglish = (text) => `id,city\n${'7,New York\n'.repeat(300)}8,${text}\n`

test.each([
  ['windows-1251', 'Москва'],
  ['cp932', '山田太郎'],
  ['cp932', 'ソニー'],
  ['gb18030', '北京'],
  ['cp949', '서울'],
  ...['é', '€5', '€€€', 'Töölö', 'CONCEIÇÃO'].map((text) => ['windows-1252', text]),
])('one word in %s among English is read, and the notice shows it: %s', async (encoding, text) => {
  const { rows, said } = await imported(iconv.encode(amongEnglish(text), encoding))
  expect(rows.at(-1)).toEqual([8, text])
  expect(said).toContain(`which gives “${text}”`)
})

test('a stray byte in UTF-8 damages its own cell alone', async () => {
  const content = Buffer.concat([Buffer.from('city\nKöln\nÅrhus\nŁódź\n'), Buffer.from('Orléans\n', 'latin1')])
  expect(await imported(content)).toMatchObject({
    rows: [['Köln'], ['Århus'], ['Łódź'], ['Orl\ufffdans']],
    said: expect.stringContaining('some letters could not be read: row 5'),
  })
})

test('a chosen encoding holds, also when the file is imported again', async () => {
  const { load } = scratch()
  const content = iconv.encode(amongEnglish('Łódź'), 'windows-1250')
  for (const settings of [{ encoding: 'windows-1250' }, undefined]) {
    const [{ rows, said }] = await load('data.csv', content, settings)
    expect([rows.at(-1), said]).toEqual([[8, 'Łódź'], ''])
  }
})
