import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { chartRoles } from '../../src/core/query/chart.ts'
import { columnStyles } from '../../src/core/query/column-styles.ts'
import { fromSql } from '../../src/core/query/from-sql.ts'
import { pivot, planPivot, rollUp, sortLines, valueOf } from '../../src/core/query/pivot.ts'
import { importFile } from '../../src/core/workspace/import-file.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { Workspace } from '../../src/core/workspace/workspace.ts'

const folder = mkdtempSync(join(tmpdir(), 'pivot-'))
const file = join(folder, 'sales.csv')
writeFileSync(file, 'City,Kind,Amount\nKöln,Web,10\nKöln,web,30\nKÖLN,Shop,80\nOslo,WEB,5\nLima,Shop,7\n,Web,1\n')
const workspace = Workspace.open(join(folder, 'workspace'))
await importFile(workspace, file)
const { schema } = workspace.catalogue()
afterAll(() => {
  workspace.close()
  rmSync(folder, { recursive: true })
})

const averages = fromSql('SELECT Kind, City, AVG(Amount) FROM sales GROUP BY Kind, City', schema)
const figuresOf = (lines) => lines.map(({ figures }) => figures.map(valueOf))

function pivotOf(query, maxRows = 100) {
  const source = { query }
  const charted = { ...runQuery(workspace, query, maxRows), source, styles: columnStyles(source, schema) }
  const plan = planPivot(charted, chartRoles(charted))
  return (
    plan &&
    pivot(
      plan,
      charted.rows,
      plan.totals.map((total) => runQuery(workspace, total, 100).rows),
    )
  )
}

test('totals come from the rows and not from the cells, across spellings and with a blank group', () => {
  const { lines } = pivotOf(averages)
  expect(lines.map(({ key }) => key?.toLowerCase() ?? key)).toEqual(['köln', 'lima', 'oslo', null, undefined])
  expect(figuresOf(lines)).toEqual([
    [80, 20, 40],
    [7, null, 7],
    [null, 5, 5],
    [null, 1, 1],
    [43.5, 11.5, 133 / 6],
  ])
})

test('a sort leaves blanks and totals last', () => {
  const { lines } = pivotOf(averages)
  expect(figuresOf(sortLines(lines, 1, false)).map((line) => line[1])).toEqual([1, 5, 20, null, 11.5])
  expect(figuresOf(sortLines(lines, undefined, true)).map((line) => line[2])).toEqual([5, 7, 40, 1, 133 / 6])
})

test('there is no total of groups that are left out or compared, and no pivot of part of a result', () => {
  const [of] = averages.measures
  const changes = [
    { limit: { count: 4 } },
    { having: [{ measure: of, comparator: '>', value: 2 }] },
    { measures: [{ kind: 'acrossGroups', comparison: 'running', of }] },
  ]
  for (const change of changes) expect(rollUp({ ...averages, ...change }, [])).toBeUndefined()
  expect(pivotOf({ ...averages, ...changes[1] }).columnKeys).toHaveLength(2)
  expect(pivotOf(averages, 4)).toBeUndefined()
})
