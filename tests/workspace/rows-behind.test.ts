import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { rowsBehindSql } from '../../src/core/query/rows-behind.ts'
import { sequenceKeys } from '../../src/core/query/resolve.ts'
import { toSql } from '../../src/core/query/to-sql.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { runStatement } from '../../src/core/workspace/run-statement.ts'
import { arbitraryQuery } from '../query/arbitrary-query.ts'
import { ledger } from './ledger.ts'

const { workspace, schema } = await ledger()
const rowsOf = (sql) => workspace.database.prepare(sql).raw().all()

/** Works a figure out again from nothing but the rows behind it, with none of the query's filters. */
function recompute(figure) {
  const { query, row, column } = figure
  const number = `"${query.table}"._rowid_`
  const numbers = rowsOf(rowsBehindSql(figure, schema).replace('SELECT ', `SELECT ${number}, `)).map(([first]) => first)
  const over = (measure, fields = []) =>
    rowsOf(
      toSql({ ...wholeRows(query.table), fields, measures: [measure] }, schema, {
        where: [`${number} IN (${numbers})`],
      }),
    ).map((cells) => cells.at(-1))
  const measure = query.measures[column - query.fields.length]
  if (measure.kind === 'aggregate' || measure.kind === 'calculation') {
    if (measure.function === 'count') expect(numbers).toHaveLength(row[column])
    return over(measure)[0]
  }
  const [part] = over(measure.of)
  if (measure.comparison === 'running') return ['count', 'sum'].includes(measure.of.function) ? part : row[column]
  if (measure.comparison === 'change' || measure.comparison === 'growth') {
    const groups = over(measure.of, [sequenceKeys(schema, query).along])
    expect(groups.length).toBeLessThanOrEqual(2)
    // A group whose cells are all blank has no rows to show.
    if (row[column] === null || groups.length < 2) return measure.of.field ? row[column] : null
    const change = groups[1] - groups[0]
    return measure.comparison === 'change' ? change : (100 * change) / Math.abs(groups[0])
  }
  const whole = { ...query, measures: [measure.of], having: [], sort: [], limit: undefined }
  const total =
    measure.kind === 'portion'
      ? recompute({
          query: whole,
          row: [
            ...row.slice(0, query.fields.length),
            rowsOf(
              `SELECT count(*) FROM (${rowsBehindSql({ query: whole, row, column: query.fields.length }, schema)})`,
            )[0][0],
          ],
          column: query.fields.length,
        })
      : runQuery(workspace, { ...whole, fields: [] }).rows[0][0]
  return !total || (part === null && measure.kind !== 'portion') ? null : (100 * part) / total
}

test('the rows behind a figure make up that figure', async () => {
  let checked = 0
  const grouped = arbitraryQuery(schema).filter(({ measures }) => measures.length > 0)
  await fc.assert(
    fc.property(grouped, fc.boolean(), (drawn, unfiltered) => {
      const query = unfiltered ? { ...drawn, where: [], having: [], limit: undefined } : drawn
      const { rows } = runQuery(workspace, query)
      for (const row of [...rows.slice(0, 3), ...rows.slice(3).slice(-2)]) {
        for (let column = query.fields.length; column < row.length; column++) {
          const [figure, again] = [row[column], recompute({ query, row, column })]
          if (typeof figure === 'number' && again !== null)
            expect(Math.abs(again - figure)).toBeLessThanOrEqual(1e-9 * (1 + Math.abs(figure)))
          else expect(again).toBe(figure)
          checked++
        }
      }
    }),
    { seed: 11, numRuns: 300 },
  )
  expect(checked).toBeGreaterThan(500)
}, 300_000)

test('the rows come with the columns that were looked up', () => {
  const { links } = schema.find(({ name }) => name === 'orders')
  const query = {
    ...wholeRows('orders'),
    fields: [columnRef('name', links)],
    measures: [{ kind: 'aggregate', function: 'count' }],
  }
  const [row] = runQuery(workspace, query).rows
  const { columns, rows, rowCount } = runStatement(workspace, { behind: { query, row, column: 1 } })
  expect([columns.at(-1), rowCount]).toEqual(['customers name', row[1]])
  expect(new Set(rows.map((cells) => cells.at(-1)))).toEqual(new Set(['Ada', 'ada']))
})
