import * as XLSX from '@e965/xlsx'
import { expect, test } from 'vitest'
import { refreshTable, rereadTable } from '../../src/core/workspace/reread-table.ts'
import { scratch } from '../workspace/scratch.ts'

const shown = (workspace) => workspace.catalogue().schema[0].columns.slice(1)

test.each([
  [['$1,200', '-$3.50'], '"$"#,##0.00'],
  [['($20)', '$5'], '"$"#,##0;("$"#,##0)'],
  [['CHF 1200.50', 'CHF 3.00'], '"CHF "0.00'],
  [['12,50 €', '1.000,00 €'], '#,##0.00" €"', true],
  [['1,5', '2,25'], undefined, true],
  [['12%', '1.1%'], '0.0%'],
  [['2019', '2020'], '0'],
  [['1', '2'], undefined],
  [['18500.00', '3.10'], '0.00'],
  [['1.5e3', '2.5e3'], undefined],
  [['03/04/1991', '15/04/1991'], 'dd/mm/yyyy'],
  [['10/14/91', '4/15/91'], 'm/d/yy'],
  [['15.04.1991 08:05'], 'dd.mm.yyyy hh:mm'],
  [['3/24/1991 1:05 PM'], 'm/d/yyyy h:mm AM/PM'],
  [['2020-01-05T10:00:07Z'], 'yyyy-mm-dd hh:mm:ss'],
  [['5-Jan-20', '17-Feb-20'], 'd-mmm-yy'],
  [['Monday, March 2nd, 2020'], 'mmmm d, yyyy'],
  [['Oslo', '$5'], undefined],
])('%j is shown as %s', async (cells, format, decimalComma = undefined) => {
  const { workspace, load } = scratch()
  await load('data.csv', ['key,value', ...cells.map((cell, index) => `k${index},"${cell}"`)].join('\n'))
  const [column] = shown(workspace)
  expect([column.format, column.decimalComma]).toEqual([format, decimalComma])
})

test('a workbook column takes its prevailing format, if that fits its type', async () => {
  const { workspace, load } = scratch()
  const row = (key, ...formats) => [key, ...formats.map((z) => ({ t: 'n', v: 44148, z }))]
  const book = XLSX.utils.book_new(
    XLSX.utils.aoa_to_sheet([
      ['key', 'price', 'day', 'plain', 'local'],
      row('a', '0', 'dd mmm yyyy', 'General', 'm/d/yy'),
      row('b', '"£"#,##0.00', 'dd mmm yyyy', 'General', 'm/d/yy'),
      row('c', '"£"#,##0.00', 'dd mmm yyyy', 'General', 'm/d/yy'),
    ]),
    'data',
  )
  await load('data.xlsx', XLSX.write(book, { type: 'buffer' }))
  const formats = () => shown(workspace).map(({ format }) => format)
  expect(formats()).toEqual(['"£"#,##0.00', 'dd mmm yyyy', undefined, undefined])
  await rereadTable(workspace, 'data', { columns: [{ name: 'price', type: 'integer' }] })
  expect(formats()).toEqual([undefined, 'dd mmm yyyy', undefined, undefined])
})

test('formats follow a rereading and a refresh', async () => {
  const { workspace, load, write } = scratch()
  await load('data.csv', 'key,day,n\na,03/04/2020,1.234\n')
  await rereadTable(workspace, 'data', { dateOrder: 'day', decimalMark: ',' })
  expect(shown(workspace)).toMatchObject([{ format: 'dd/mm/yyyy' }, { format: '#,##0', decimalComma: true }])
  write('data.csv', 'key,day,n\na,3.4.2020,£5\n')
  await refreshTable(workspace, 'data')
  expect(shown(workspace)).toMatchObject([{ format: 'd.m.yyyy' }, { format: '"£"#,##0' }])
})
