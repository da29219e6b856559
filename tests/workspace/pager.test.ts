import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { Pager } from '../../src/core/workspace/pager.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { arbitraryQuery } from '../query/arbitrary-query.ts'
import { ledger } from './ledger.ts'
import { scratch } from './scratch.ts'

const { workspace, schema } = await ledger()

function open(source, { folder } = workspace) {
  const pager = new Pager(folder, source)
  onTestFinished(() => pager.close())
  return pager
}

test('later pages go on from the first', async () => {
  await fc.assert(
    fc.property(arbitraryQuery(schema), (query) => {
      const pager = new Pager(workspace.folder, { query })
      const { rows, rowCount, columns } = runQuery(workspace, query)
      expect([...runQuery(workspace, query, 3).rows, ...pager.rows(3, 5), ...pager.rows(8, 99)]).toEqual(rows)
      expect(pager).toMatchObject({ rowCount, columns })
      pager.close()
    }),
    { seed: 3, numRuns: 100 },
  )
})

test('tied rows keep their order in a sort too large for memory', async () => {
  const { workspace, load } = scratch()
  const lines = Array.from({ length: 40_000 }, (_, row) => `${row},${row % 3},${'x'.repeat(500)}`)
  await load('ties.csv', ['id,rank,padding', ...lines].join('\n'))
  const query = { ...wholeRows('ties'), sort: [{ by: columnRef('rank'), direction: 'descending' }] }
  const ids = (rows) => rows.map(([id]) => id)
  expect(ids(open({ query }, workspace).rows(0, 2000))).toEqual(ids(runQuery(workspace, query, 2000).rows))
}, 60_000)

test('a sort ignores case, knows the order of weekdays and puts blanks last', () => {
  const sorted = (source, column, direction) => [
    ...new Set(
      open(source)
        .rows(0, 99, { column, direction })
        .map((row) => row[column]?.toLowerCase()),
    ),
  ]
  expect(sorted({ query: wholeRows('orders') }, 1, 'ascending')).toEqual(['münchen', 'oslo', 'århus', undefined])
  expect(sorted({ sql: 'WITH o AS (SELECT region FROM orders) SELECT * FROM o; -- all' }, 0, 'descending')).toEqual([
    'south',
    'north',
    "it's",
    undefined,
  ])
  const fields = [{ kind: 'datePart', part: 'weekday', column: columnRef('day') }]
  expect(sorted({ query: { ...wholeRows('orders'), fields } }, 0, 'ascending')).toEqual([
    'monday',
    'wednesday',
    'thursday',
    'sunday',
    undefined,
  ])
})

test('a pager reads only what SQL written by hand may, and nothing once a table has changed', async () => {
  expect(() => open({ sql: 'SELECT * FROM sqlite_schema' })).toThrow('Only your own tables')
  const { workspace, load } = scratch()
  await load('sales.csv', 'n\n1\n')
  const pager = open({ query: wholeRows('sales') }, workspace)
  await load('sales.csv', 'n\n2\n')
  expect(() => pager.rows(0, 1)).toThrow('A table changed')
})
