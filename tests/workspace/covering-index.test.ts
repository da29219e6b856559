import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { columnRef, countOfRows, wholeRows } from '../../src/core/query/query.ts'
import { toSql } from '../../src/core/query/to-sql.ts'
import { buildIndex, wantsIndex } from '../../src/core/workspace/build-index.ts'
import { listIndexes } from '../../src/core/workspace/covering-index.ts'
import { planQuery, stepsOf } from '../../src/core/workspace/plan-query.ts'
import { removeTable } from '../../src/core/workspace/remove-table.ts'
import { renameTable } from '../../src/core/workspace/rename-table.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { runSql } from '../../src/core/workspace/run-sql.ts'
import { arbitraryQuery } from '../query/arbitrary-query.ts'
import { ledger } from './ledger.ts'
import { scratch } from './scratch.ts'

const { workspace, schema } = await ledger()

/** Makes 0 of -0, which is in the same group and reads the same. */
const plain = (result) => JSON.parse(JSON.stringify(result))

test('with or without indexes, a query gives the rows of its SQL in the same order', async () => {
  const unlinked = schema.filter(({ name }) => name === 'orders').map((table) => ({ ...table, links: [] }))
  let indexed = 0
  await fc.assert(
    fc.property(
      fc.oneof(arbitraryQuery(schema), { arbitrary: arbitraryQuery(unlinked), weight: 4 }),
      fc.boolean(),
      (drawn, unfiltered) => {
        const query = unfiltered ? { ...drawn, where: [], having: [] } : drawn
        const sql = toSql(query, schema)
        expect(stepsOf(workspace.database, sql)).not.toContain('/covering/')
        const { rows } = plain(runSql(workspace, sql))
        for (const build of [false, true]) {
          if (build) buildIndex(workspace, query, 30_000)
          expect(plain(runQuery(workspace, query)).rows).toEqual(rows)
          expect(plain(runQuery(workspace, query, 4))).toMatchObject({ rows: rows.slice(0, 4), rowCount: rows.length })
        }
        if (planQuery(workspace.database, query, schema).tuning) indexed++
      },
    ),
    { seed: 7, numRuns: 300 },
  )
  expect(indexed).toBeGreaterThan(50)
  expect(listIndexes(workspace.database).reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(30_000)
}, 300_000)

test('groups and totals through a link use an index, and keep the rows and spellings of their SQL', () => {
  const name = columnRef('name', schema.find(({ name }) => name === 'orders').links)
  const measures = [{ kind: 'aggregate', function: 'sum', field: columnRef('amount') }]
  const base = { ...wholeRows('orders'), measures }
  for (const query of [
    { ...base, fields: [name] },
    { ...base, fields: [columnRef('region'), name], sort: [{ by: measures[0], direction: 'descending' }] },
    { ...base, where: [{ kind: 'compare', field: name, comparator: '=', value: 'ADA' }] },
  ]) {
    buildIndex(workspace, query)
    expect(planQuery(workspace.database, query, schema).tuning.index).toContain('/covering/')
    expect(runQuery(workspace, query).rows).toEqual(runSql(workspace, toSql(query, schema)).rows)
  }
})

test.each([
  [columnRef('city'), 'münchen'],
  [columnRef('shipped'), '2024-01-01'],
  [{ kind: 'datePart', part: 'weekday', column: columnRef('day') }, 'Monday'],
])('a count of the rows where %j is not %s keeps the blanks', (field, value) => {
  for (const filter of [
    { kind: 'compare', field, comparator: '!=', value },
    { kind: 'list', field, negated: true, values: [value] },
  ]) {
    const query = { ...wholeRows('orders'), measures: [countOfRows], where: [filter] }
    buildIndex(workspace, query)
    expect(runQuery(workspace, query).rows).toEqual(runSql(workspace, toSql(query, schema)).rows)
  }
})

test('a large table gets an index that takes its place, follows its name and goes with it', async () => {
  const { workspace, load } = scratch()
  await load('sales.csv', `region,amount,note\n${'North,1,a\nSouth,2,b\n'.repeat(25_000)}`)
  const total = { kind: 'aggregate', function: 'sum', field: columnRef('amount') }
  const query = { ...wholeRows('sales'), fields: [columnRef('region')], measures: [total] }
  expect(wantsIndex(workspace, { ...query, fields: [] })).toBe(false)
  expect(wantsIndex(workspace, query)).toBe(true)
  buildIndex(workspace, query)
  renameTable(workspace, 'sales', 'takings')
  const where = [{ kind: 'compare', field: columnRef('region'), comparator: '=', value: 'north' }]
  const related = { ...wholeRows('takings'), measures: [total], where }
  expect(wantsIndex(workspace, related)).toBe(false)
  const { schema } = workspace.catalogue()
  const { tuning } = planQuery(workspace.database, related, schema)
  expect(stepsOf(workspace.database, toSql(related, schema, tuning))).toMatch(/^SEARCH takings USING COVERING INDEX/)
  expect(runQuery(workspace, related).rows).toEqual([[25_000]])
  expect(runQuery(workspace, { ...related, measures: [] }, 1)).toMatchObject({
    rows: [['North', 1, 'a']],
    rowCount: 25_000,
  })
  removeTable(workspace, 'takings')
  expect(listIndexes(workspace.database)).toEqual([])
})
