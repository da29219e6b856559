import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { importFile } from '../../src/core/workspace/import-file.ts'
import { previewTable, rereadTable } from '../../src/core/workspace/reread-table.ts'
import { runSql } from '../../src/core/workspace/run-sql.ts'
import { imported, scratch } from '../workspace/scratch.ts'

const lines = (count, line) => Array.from({ length: count }, (_, row) => `${line(row)}\n`).join('')
/** 9 MB, which is read in a thread. */
const large = `id,city,note\n${lines(9000, (row) => `${row},City ${row % 7},${'words '.repeat(170)}`)}`

test.each([
  ['7', '2.5', 'decimal', 7, 2.5],
  ['7', '12A', 'text', '7', '12A'],
  ['1.234', '1.234,5', 'decimal', 1234, 1234.5],
  ['03/04/2020', '15/04/2020', 'date', '2020-04-03', '2020-04-15'],
  ['2020-01-05', '2020-01-06 10:30', 'datetime', '2020-01-05 00:00:00', '2020-01-06 10:30:00'],
  ['', '5', 'integer', null, 5],
  ['NA', 'DE', 'text', 'NA', 'DE'],
])('thousands of %j and then %j make a column of %s', async (usual, late, type, first, last) => {
  for (const lateRow of [2000, 4999]) {
    const { workspace, load } = scratch()
    const [table] = await load(
      'data.csv',
      `key,value\n${lines(5000, (row) => `k${row},"${row === lateRow ? late : usual}"`)}`,
    )
    const rows = Array.from({ length: 5000 }, (_, row) => [`k${row}`, row === lateRow ? last : first])
    expect([table.types[1], table.rows]).toEqual([type, rows])
    expect(workspace.catalogue().schema[0].columns[1]).toMatchObject(
      first === null ? { distinctCount: 1, blankCount: 4999 } : { distinctCount: 2, blankCount: 0 },
    )
    expect((await previewTable(workspace, 'data', {})).rows).toEqual(rows.slice(0, 50))
  }
})

test('a late row settles the decimal mark of another column, or adds a column', async () => {
  const { rows } = await imported(`key\ta\tb\n${lines(3000, (row) => `k${row}\t1.234\t5`)}last\t1.234\t2,5\textra\n`)
  expect([rows[0], rows.at(-1)]).toEqual([
    ['k0', 1234, 5, null],
    ['last', 1234, 2.5, 'extra'],
  ])
})

test.each([
  [6000, ['k0', 2], 3000],
  [17, ['Total', 17], 3001],
])('an opening total of %d is judged by all the rows below it', async (total, first, rowCount) => {
  const { rows } = await imported(`key,n\nTotal,${total}\n${lines(3000, (row) => `k${row},2`)}`)
  expect([rows[0], rows.length]).toEqual([first, rowCount])
})

test('a thread stores what one thread does, with a first accent and a word among numbers at the very end', async () => {
  const { workspace, load } = scratch()
  const [table] = await load('data.csv', iconv.encode(`${large}x1,São Paulo,€5 café\n`, 'windows-1252'))
  expect([table.rows[8][0], table.rows.at(-1)]).toEqual(['8', ['x1', 'São Paulo', '€5 café']])
  expect(table.said).toContain('read as Windows-1252')
  const { schema } = workspace.catalogue()
  await rereadTable(workspace, 'data', {})
  expect(workspace.catalogue().schema).toEqual(schema)
  expect(runSql(workspace, 'SELECT id, city FROM data').rows).toEqual(table.rows.map((row) => row.slice(0, 2)))
})

test('a fault that the thread finds, or a cancel, leaves the earlier table', async () => {
  const { workspace, load, write } = scratch()
  await load('data.csv', 'n\n1\n')
  await expect(load('data.csv', `${large}1,"Oslo`)).rejects.toThrow('Row 9002 has a quotation mark')
  let callCount = 0
  function cancel(stage) {
    if (stage === 'storing' && ++callCount === 20) throw new Error('Cancelled.')
  }
  await expect(importFile(workspace, write('data.csv', large), undefined, cancel)).rejects.toThrow('Cancelled')
  expect(runSql(workspace, 'SELECT * FROM data').rows).toEqual([[1]])
})
