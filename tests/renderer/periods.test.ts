import { expect, test } from 'vitest'
import { moveDates } from '../../src/core/learning/moving-dates.ts'
import { latestRanges, recentRanges } from '../../src/core/query/drafting/date-ranges.ts'
import { FilterEditor } from '../../src/core/query/editing.ts'
import { wholeRows } from '../../src/core/query/query.ts'
import { pickPeriod, withPeriods } from '../../src/renderer/periods.ts'

const [today, later] = ['2025-03-12', '2026-08-20']
const column = { name: 'Day', type: 'date', distinctCount: 9, blankCount: 0, min: '2023-01-01', max: '2025-02-28' }
const schema = [{ name: 'sales', rowCount: 9, links: [], columns: [column] }]
const editor = new FilterEditor(wholeRows('sales'), schema)
const queryOf = (range) => editor.apply([[pickPeriod(editor.newDraft(), range)]]).query

function pinnedLater(question, range) {
  const query = queryOf(range)
  return moveDates({ question: withPeriods(question, query, [range]), query, today }, later, schema)
}

test.each(['sales', 'sales in May 2024', 'sales last month'])('a pin of “%s” follows the picked period', (question) => {
  for (const [at, range] of recentRanges(today).entries()) {
    expect.soft(pinnedLater(question, range), range.label).toEqual({ query: queryOf(recentRanges(later)[at]) })
  }
  for (const range of latestRanges(column)) {
    expect.soft(pinnedLater(question, range), range.label).toEqual({ query: queryOf(range) })
  }
})

test('a period whose dates have been changed since is not named', () => {
  const [range] = recentRanges(today)
  expect(withPeriods('sales', queryOf({ ...range, from: '2025-01-01' }), [range])).toBe('sales')
})
