import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { expect, onTestFinished, test } from 'vitest'
import { clipboardContent } from '../../src/core/exporting/clipboard.ts'
import { writeRows } from '../../src/core/exporting/write-rows.ts'
import { writeXlsx } from '../../src/core/exporting/write-xlsx.ts'
import { wholeRows } from '../../src/core/query/query.ts'
import { Pager } from '../../src/core/workspace/pager.ts'
import { scratch } from './scratch.ts'

const sales = `=name,amount,day,code
=1+1,"$1,200.50",31/01/2024,007
"@x, ""y""",-$3.00,01/02/2024,008
<b>é</b> & _x0041_,,02/02/2024,-1-2
`

async function open(content, source = { query: wholeRows('sales') }) {
  const { workspace, load, folder } = scratch()
  await load('sales.csv', content)
  const pager = new Pager(workspace.folder, source)
  onTestFinished(() => pager.close())
  return { pager, path: join(folder, 'out') }
}

test('a CSV keeps formulas as text and numbers as numbers', async () => {
  const { pager, path } = await open(sales)
  await writeRows(pager, { column: 1, direction: 'ascending' }, 'csv', path)
  expect(readFileSync(path, 'utf8').split('\r\n')).toEqual([
    "\ufeff'=name,amount,day,code",
    `"'@x, ""y""",-3,2024-02-01,008`,
    "'=1+1,1200.5,2024-01-31,007",
    "<b>é</b> & _x0041_,,2024-02-02,'-1-2",
    '',
  ])
})

test('decimal commas go out as they came in', async () => {
  const { pager, path } = await open('Ort;Preis\nKöln;1.234,50\nBonn;-2,25\n')
  await writeRows(pager, undefined, 'csv', path)
  expect(readFileSync(path, 'utf8')).toBe('\ufeffOrt;Preis\r\nKöln;1234,5\r\nBonn;-2,25\r\n')
})

test('a workbook has typed, formatted cells, and goes on in another sheet when one is full', async () => {
  const { pager, path } = await open(sales)
  await writeXlsx(pager, undefined, path, 2)
  const { SheetNames, Sheets } = XLSX.read(readFileSync(path))
  expect(SheetNames).toEqual(['Result', 'Result 2'])
  expect(Sheets.Result).toMatchObject({
    A1: { t: 's', v: '=name' },
    A2: { t: 's', v: '=1+1' },
    B2: { t: 'n', v: 1200.5, w: '$1,200.50' },
    C2: { t: 'n', v: 45322, w: '31/01/2024' },
    D2: { t: 's', v: '007' },
    B3: { t: 'n', v: -3 },
  })
  expect(Sheets.Result.A2.f).toBeUndefined()
  expect(Sheets['Result 2']).toMatchObject({ A1: { v: '=name' }, A2: { v: '<b>é</b> & _x0041_' }, D2: { v: '-1-2' } })
})

test('a workbook refuses a cell that Excel would cut short', async () => {
  const { pager, path } = await open(sales, { sql: 'SELECT hex(zeroblob(20000))' })
  await expect(writeRows(pager, undefined, 'xlsx', path)).rejects.toThrow('Export as CSV')
})

test('the clipboard gets headings, and text that stays text', async () => {
  const { pager } = await open(sales)
  const { text, html } = clipboardContent(pager, undefined, { top: 1, bottom: 2, left: 0, right: 1 }, true)
  expect(text).toBe(`'=name\tamount\r\n"'@x, ""y"""\t-3\r\n<b>é</b> & _x0041_\t`)
  expect(html).toContain('<td>-3</td></tr><tr><td class=t>&lt;b&gt;é&lt;/b&gt; &amp; _x0041_</td>')
  expect(() => clipboardContent(pager, undefined, { top: 0, bottom: 1e6, left: 0, right: 1 }, true)).toThrow(
    'Export it',
  )
})
