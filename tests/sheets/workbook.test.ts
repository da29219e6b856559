import * as XLSX from '@e965/xlsx'
import { expect, test, vi } from 'vitest'
import { unpack } from '../../src/core/sheets/archive.ts'
import { sliceArchive } from '../../src/core/sheets/workbook-slices.ts'
import { WorksheetReader } from '../../src/core/sheets/worksheet.ts'
import { imported, scratch } from '../workspace/scratch.ts'

function workbook(sheets, bookType = 'xlsx', adjust = () => {}) {
  const book = XLSX.utils.book_new()
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name)
  adjust(book)
  return XLSX.write(book, { type: 'buffer', bookType })
}

function edited(content, path, change) {
  const zip = XLSX.CFB.read(content, { type: 'buffer' })
  XLSX.CFB.utils.cfb_add(zip, path, Buffer.from(change(Buffer.from(XLSX.CFB.find(zip, path).content).toString())))
  return XLSX.CFB.write(zip, { fileType: 'zip', type: 'buffer', compression: true })
}

const formatted = (v, z) => ({ t: 'n', v, z })

test.each(['xlsx', 'xlsm', 'xls', 'xlsb', 'ods'])('%s keeps values, types and blanks in place', async (ending) => {
  vi.stubEnv('TZ', 'Pacific/Auckland')
  const rows = [
    ['day', 'note', 'rate', 'weight', 'paid'],
    [formatted(44148, 'yyyy-mm-dd'), null, formatted(0.12, '0%'), 1.234, true],
    [formatted(44149, 'yyyy-mm-dd'), 'Köln', formatted(0.5, '0%'), null, false],
  ]
  const table = await imported(workbook({ Sheet1: rows }, ending), `sales.${ending}`)
  vi.unstubAllEnvs()
  expect(table).toMatchObject({
    table: 'sales',
    types: ['date', 'text', 'percent', 'decimal', 'text'],
    rows: [
      ['2020-11-13', null, 0.12, 1.234, 'TRUE'],
      ['2020-11-14', 'Köln', 0.5, null, 'FALSE'],
    ],
  })
})

test('formats make money, codes and times', async () => {
  const cells = [
    formatted(5, '[$€-407]#,##0'),
    formatted(805, '00000'),
    formatted(0.5, 'h:mm'),
    formatted(7, '[$-409]0'),
  ]
  expect(await imported(workbook({ S: [['a', 'b', 'c', 'd'], cells] }), 'f.xlsx')).toMatchObject({
    types: ['money', 'text', 'text', 'integer'],
    rows: [[5, '00805', '12:00:00', 7]],
  })
})

test('a 1904 workbook has the right year', async () => {
  const content = workbook({ S: [['day'], [formatted(42735, 'yyyy-mm-dd')]] }, 'xlsx', (book) => {
    book.Workbook = { WBProps: { date1904: true } }
  })
  expect((await imported(content, 'f.xlsx')).rows).toEqual([['2021-01-01']])
})

test('formulas give their saved results, and errors are blanks with a notice', async () => {
  const rows = [
    ['a', 'b'],
    [1, { t: 'n', v: 2, f: 'A2*2' }],
    [0, { t: 'e', v: 7, f: '1/A3' }],
  ]
  expect(await imported(workbook({ S: rows }), 'f.xlsx')).toMatchObject({
    rows: [
      [1, 2],
      [0, null],
    ],
    said: expect.stringContaining('cell B3'),
  })
})

test('a merged label fills its rows, and a merged number is counted once', async () => {
  const rows = [
    ['region', 'city', 'budget'],
    ['North', 'Oslo', 10],
    [null, 'Bergen', null],
  ]
  const content = workbook({ S: rows }, 'xlsx', (book) => {
    book.Sheets.S['!merges'] = ['A2:A3', 'C2:C3'].map(XLSX.utils.decode_range)
  })
  expect((await imported(content, 'f.xlsx')).rows).toEqual([
    ['North', 'Oslo', 10],
    ['North', 'Bergen', null],
  ])
})

test('a hidden sheet of an ods file is left out', async () => {
  const content = edited(workbook({ Shown: [['a'], [1]], Secret: [['a'], [2]] }, 'ods'), '/content.xml', (xml) =>
    xml
      .replace(/(table:name="Secret" table:style-name=)"\w+"/, '$1"unseen"')
      .replace(
        '<office:automatic-styles>',
        '$&<style:style style:name="unseen" style:family="table"><style:table-properties table:display="false"/></style:style>',
      ),
  )
  expect(await scratch().load('f.ods', content)).toMatchObject([
    { table: 'Shown', said: 'The hidden sheet “Secret” was left out.' },
  ])
})

test('an ods file keeps values that have no text beside them, and dates before 1900', async () => {
  const days = ['1850-01-01', '1899-12-31', '1900-02-28', '1900-03-01']
  const rows = days.map(
    (day, at) =>
      `<table:table-row><table:table-cell office:value-type="float" office:value="${at}"/>` +
      `<table:table-cell office:value-type="date" office:date-value="${day}" /></table:table-row>`,
  )
  const content = edited(workbook({ S: [['n', 'day']] }, 'ods'), '/content.xml', (xml) =>
    xml.replace('</table:table>', `${rows.join('')}$&`),
  )
  expect((await imported(content, 'f.ods')).rows).toEqual(days.map((day, at) => [at, day]))
})

test('an ods file read in slices has each row once, in its place and its sheet', async () => {
  const rowsOf = (name) => Array.from({ length: 40 }, (_, index) => [`${name} Köln ${index}`, index])
  const spacious = (xml) => xml.replaceAll('</table:table-row>', `${' '.repeat(250_000)}$&`)
  const sheets = { A: [['city', 'n'], ...rowsOf('A')], B: [['city', 'n'], ...rowsOf('B'), [], ['Source: us']] }
  const merge = (book) => (book.Sheets.A['!merges'] = ['A2:A3', 'A40:A41'].map(XLSX.utils.decode_range))
  const [a, b] = await scratch().load('f.ods', edited(workbook(sheets, 'ods', merge), '/content.xml', spacious))
  expect(a.rows).toEqual(rowsOf('A').with(1, ['A Köln 0', 1]).with(39, ['A Köln 38', 39]))
  expect(b).toMatchObject({ rows: rowsOf('B'), said: expect.stringContaining('row 43 (“Source: us”)') })
}, 60_000)

test('an ods file that repeats a cell billions of times is refused', async () => {
  const content = edited(workbook({ S: [[1]] }, 'ods'), '/content.xml', (xml) =>
    xml
      .replace('<table:table-row', '$& table:number-rows-repeated="1000000"')
      .replace('<table:table-cell', '$& table:number-columns-repeated="16000"'),
  )
  await expect(imported(content, 'f.ods')).rejects.toThrow('more than 30,000,000 cells')
})

test('a workbook that unpacks to more than it declares is refused', async () => {
  const content = edited(workbook({ S: [['a'], [1]] }), '/xl/worksheets/sheet1.xml', (xml) => xml + ' '.repeat(1e6))
  const entry = content.lastIndexOf('xl/worksheets/sheet1.xml') - 46
  content.writeUInt32LE(2000, entry + 24)
  await expect(imported(content, 'f.xlsx')).rejects.toThrow('damaged')
})

test.each([2, 7, 40])('a workbook read in %i slices has each row once, in its place', async (count) => {
  const rows = Array.from({ length: 25 }, (_, index) => (index % 6 === 3 ? [] : [`n${index}`, index]))
  const { archive } = await unpack(workbook({ S: rows }))
  const reader = new WorksheetReader('S', false)
  for (let index = 0; index < count; index++) {
    const container = XLSX.CFB.utils.cfb_new()
    for (const [path, xml] of sliceArchive(archive, index, count)) XLSX.CFB.utils.cfb_add(container, path, xml)
    reader.add(XLSX.parse_zip(container, { dense: true }).Sheets.S)
  }
  expect(reader.cellCount).toBe(rows.flat().length)
  expect(
    reader
      .finish(() => {})
      .rows()
      .map((row) => row.map((cell) => cell.value ?? cell))
      .toArray(),
  ).toEqual(rows)
})

test('each visible sheet is a table, and the others are reported', async () => {
  const rows = [['a'], [1]]
  const content = workbook({ Orders: rows, Secret: rows, Blank: [], Sheet2: rows }, 'xlsx', (book) => {
    XLSX.utils.book_set_sheet_visibility(book, 'Secret', 1)
  })
  const tables = await scratch().load('shop.xlsx', content)
  expect(tables.map(({ table }) => table)).toEqual(['Orders', 'shop Sheet2'])
  expect(tables[0].said).toMatch(/hidden sheet “Secret”[^]*empty sheet “Blank”/)
})

test('importing again removes the table of a sheet that is gone', async () => {
  const { load, workspace } = scratch()
  await load('shop.xlsx', workbook({ Orders: [['a'], [1]], Old: [['a'], [1]] }))
  const [orders] = await load('shop.xlsx', workbook({ Orders: [['a'], [2]] }))
  expect(orders.said).toContain('“Old” was removed')
  expect(workspace.catalogue().schema.map(({ name }) => name)).toEqual(['Orders'])
})

test('a mislabelled file is read by its content', async () => {
  expect(await imported(workbook({ S: [['a'], [1]] }), 'f.csv')).toMatchObject({
    rows: [[1]],
    said: expect.stringContaining('workbook'),
  })
  expect(await imported('a\n1\n', 'f.xlsx')).toMatchObject({ rows: [[1]], said: expect.stringContaining('text') })
})

test('a truncated, protected or oversized workbook is refused with its cause', async () => {
  const whole = workbook({ S: [['a'], [1]] })
  await expect(imported(whole.subarray(0, 3000), 'f.xlsx')).rejects.toThrow('cut short')

  const container = XLSX.CFB.utils.cfb_new()
  XLSX.CFB.utils.cfb_add(container, '/EncryptedPackage', Buffer.alloc(64))
  await expect(imported(XLSX.CFB.write(container, { type: 'buffer' }), 'f.xlsx')).rejects.toThrow('password')

  const entry = whole.indexOf('PK\x01\x02')
  whole.writeUInt16LE(8, entry + 10)
  whole.writeUInt32LE(3e9, entry + 24)
  await expect(imported(whole, 'f.xlsx')).rejects.toThrow('the limit is 1,000 MB')
})
