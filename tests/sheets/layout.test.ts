import { expect, test } from 'vitest'
import { imported } from '../workspace/scratch.ts'

const header = 'region,product,units\n'
const body = 'North,Tea,10\nSouth,Tea,20\nEast,Coffee,5\n'
const rows = [
  ['North', 'Tea', 10],
  ['South', 'Tea', 20],
  ['East', 'Coffee', 5],
]

test.each([
  ['a title', `Sales report\n\n${header}${body}`, 'row 1 (“Sales report”)'],
  ['a title in the second column', `,Sales report,\n${header}${body}`, 'row 1'],
  ['export details', `Exported,2024-01-01\nBy,Finance\n${header}${body}`, 'rows 1 (“Exported”), 2'],
  ['details as wide as the table', `Report,Sales,Final\n\n${header}${body}`, 'row 1'],
  ['a units row', `${header},,kg\n${body}`, 'units'],
  ['a row of dashes under the header', `${header},,-\n${body}`, 'row 2'],
  ['a totals row', `${header}${body}Total,,35\n`, 'row 5 (“Total”)'],
  ['a stale totals row', `${header}${body}Grand total,,99\n`, 'row 5'],
  ['a totals row with no label', `${header}${body},,35\n`, 'row 5'],
  ['a totals row with a longer label', `${header}${body}\nTotal for all regions,,35\n`, 'row 6'],
  ['a total and an average', `${header}${body}Total,,35\nAverage,,11.7\n`, 'rows 5 (“Total”), 6'],
  ['a total and a note', `${header}${body}Total,,35\nFigures are provisional\n`, 'row 6'],
  ['a total above the data', `${header}Total,,35\n${body}`, 'row 2'],
  [
    'subtotals',
    `${header}North,Tea,10\nSouth,Tea,20\n,Tea Total,30\nEast,Coffee,5\n,Coffee Total,5\nTotal,,35\n`,
    'rows 4 (“Tea Total”), 6 (“Coffee Total”), 7',
  ],
  ['a note after a gap', `${header}${body}\nFigures are provisional\n`, 'row 6'],
  ['a source line', `${header}${body}Source: ledger,,\n`, 'row 5'],
  ['a repeated header', `${header}North,Tea,10\n${header}South,Tea,20\nEast,Coffee,5\n`, 'row 3'],
  ['another table', `${header}${body}\nTargets\nyear,owner,goal\n2024,Sales,50\n`, 'another table: row 7'],
])('%s is left out and reported', async (_, content, notice) => {
  expect(await imported(content)).toMatchObject({
    names: ['region', 'product', 'units'],
    rows,
    said: expect.stringContaining(notice),
  })
})

test.each([
  [
    'empty rows and columns',
    `\n,,,\n,region,,product,units,\n,North,,Tea,10,\n\n,South,,Tea,20,\n,East,,Coffee,5,\n,,\n`,
  ],
  ['double spacing', `${header}${body}`.replaceAll('\n', '\r\r\n')],
])('%s change nothing', async (_, content) => {
  expect(await imported(content)).toMatchObject({ names: ['region', 'product', 'units'], rows, said: '' })
})

test.each([
  ['a company named Total', 'company,sales\nShell,100\nBP,90\nTotal,80\n', 3],
  ['a supplier that starts with Total', 'supplier,units\nAcme,5\nTotal Wine,5\nZed,1\n', 3],
  ['a row of a long table that measures a total', 'metric,year,value\nPart,2020,4\nTotal cost,2021,9\n', 2],
  ['Total as one value of a column', 'country,sex,people\nPeru,F,4\nPeru,M,5\nPeru,Total,9\n', 3],
  ['a first row named Total', 'company,sales\nTotal,80\nShell,100\nBP,90\n', 3],
  ['a last row with one cell', `${header}${body}West,,\n`, 4],
  ['a first row with a word for a number', 'name,score\nAnn,absent\nBo,4\nCy,5\n', 3],
  ['a row after a gap with a word for a number', `${header}${body}\nWest,Tea,unknown\nWest,Tea,4\n`, 5],
  ['a last row with a word for a number', 'name,score\nBo,4\nCy,5\nAnn,absent\n', 3],
  ['sparse rows', 'id,a,b,c,d\n1,,,,\n2,x,,,\n3,,,,\n', 3],
  ['sparse rows of text', 'name,email,phone,notes\nAnn,,,\nBo,,,\nCy,c@example.org,12-3,call\nDi,,,\n', 4],
  ['rows of text under an unnamed first column', ',name,city\nx,Ann,Oslo\ny,Bo,Rome\n', 2],
  ['a first row that shares a word with the header', 'type,name\ntype,Ann\nkind,Bo\n', 2],
])('%s is data', async (_, content, rowCount) => {
  expect((await imported(content)).rowCount).toBe(rowCount)
})

test('a file with no header keeps its first row', async () => {
  expect(await imported(body)).toMatchObject({
    names: ['Column 1', 'Column 2', 'Column 3'],
    rows,
    said: expect.stringContaining('no header'),
  })
})

test.each([
  ['country,2019,2020\nPeru,5,6\nChad,7,8\n', ['country', '2019', '2020']],
  ['country,2019,2020\nPeru,2001,6\nChad,7,8\nFiji,90,1\n', ['country', '2019', '2020']],
  ['store,2024-01-01,2024-02-01\nA,5,6\n', ['store', '2024-01-01', '2024-02-01']],
  [',2023,,2024,\nstore,Q1,Q2,Q1,Q2\nA,1,2,3,4\n', ['store', '2023 Q1', '2023 Q2', '2024 Q1', '2024 Q2']],
  ['store,Sales,,Costs,\n,net,tax,net,tax\nA,1,2,3,4\n', ['store', 'Sales net', 'Sales tax', 'Costs net', 'Costs tax']],
  ['name,Name,,name 2\na,b,c,1\n', ['name', 'Name 3', 'Column 3', 'name 2']],
  ['"unit\nprice", cost \n1,2\n', ['unit price', 'cost']],
  [',x,,x\n1,a,1.1,aa\n2,b,2.1,bb\n', ['Column 1', 'x', 'Column 3', 'x 2']],
  ['Notes,,,\nsome,more,,words\nname,age,score,city\nAnn,4,5,Oslo\nBo,6,7,Rome\n', ['name', 'age', 'score', 'city']],
])('the header of %j', async (content, names) => {
  expect((await imported(content)).names).toEqual(names)
})

test('a header alone gives an empty table and a notice', async () => {
  expect(await imported(header)).toMatchObject({ rowCount: 0, said: expect.stringContaining('no rows') })
})

test('ragged rows lose nothing and are reported', async () => {
  const { rows, said } = await imported('a,b,c\n1,2,3\n4,5\n6,7,8,9\n1,2,3\n')
  expect(rows.slice(1, 3)).toEqual([
    [4, 5, null, null],
    [6, 7, 8, 9],
  ])
  expect(said).toMatch(/Column 4[^]*row 3/)
})

test('2,000 columns import, and one more is refused', async () => {
  const wide = (count) =>
    ['c', ''].map((start) => Array.from({ length: count }, (_, at) => start + at).join()).join('\n')
  expect((await imported(wide(2000))).rows[0].at(-1)).toBe(1999)
  await expect(imported(wide(2001))).rejects.toThrow('the limit is 2000')
})
