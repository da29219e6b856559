import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { latestRanges, recentRanges } from '../../src/core/query/drafting/date-ranges.ts'
import { withField, withMeasure, withParts } from '../../src/core/query/drafting/query-draft.ts'
import { DraftEditor } from '../../src/core/query/drafting/query-editor.ts'
import { ValueSearch } from '../../src/core/query/drafting/value-search.ts'
import { toSql } from '../../src/core/query/to-sql.ts'
import { arbitraryQuery } from './arbitrary-query.ts'
import { aggregate, amount, city, compare, count, discount, down, id, note, orders, part } from './build.ts'
import { region, total, units } from './build.ts'
import { run, schema } from './shop.ts'

const editor = new DraftEditor('Orders', schema)
const isNorth = compare(region, '=', 'North')

test('any query is offered as it is, and survives edits to its other parts', { timeout: 60_000 }, async () => {
  const property = fc.property(arbitraryQuery(schema), (query) => {
    const editor = new DraftEditor(query.table, schema)
    const draft = editor.draftOf(query)
    expect(editor.apply(withParts(draft, {}))).toEqual({ query })
    const field = editor.fields.columns[0]
    const added = { field, operator: { kind: 'blank', negated: true }, texts: [] }
    const where = [...query.where, { kind: 'blank', field, negated: true }]
    expect(editor.apply({ ...draft, where: [...draft.where, [added]] })).toEqual({ query: { ...query, where } })
    expect(editor.apply({ ...draft, where: [[{ ...added, isOff: true }], ...draft.where] })).toEqual({ query })

    const items = (choices) => choices.map(({ item }) => item)
    for (const { by } of draft.sort) expect(items(editor.sortChoices(draft, by))).toContainEqual(by)
    for (const { measure } of draft.having) expect(items(editor.havingChoices(draft, measure))).toContainEqual(measure)
    for (const each of draft.where.flat())
      expect(items(editor.filters.operatorChoices(each))).toContainEqual(each.operator)
    for (const name of ['fields', 'measures']) {
      const edit = editor.apply(withParts(draft, { [name]: draft[name].slice(1) }))
      if (edit.query) run(toSql(edit.query, schema))
      else expect(edit.problem).toMatch(/Add a column to group by/)
    }
  })
  await fc.assert(property, { seed: 5, numRuns: 400 })
})

test('two columns that are looked up through different keys have different names', () => {
  const labels = editor.fields.columnChoices().map(({ label }) => label)
  expect(new Set(labels).size).toBe(labels.length)
})

test('the order and group filters follow what they name, and a ranking goes with its figure', () => {
  const having = [{ measure: total, comparator: '>', value: 1 }]
  const ranked = { fields: [region], measures: [total], sort: [down(total)], limit: { count: 2 } }
  const draft = editor.draftOf(orders({ ...ranked, having }))
  expect(editor.apply(withMeasure(draft, 0, count)).query).toMatchObject({
    sort: [down(count)],
    having: [{ measure: count }],
  })
  expect(editor.apply(withParts(draft, { measures: [], having: [] })).query).toEqual(orders({ fields: [region] }))
  expect(editor.apply(withParts(draft, { measures: [] })).problem).toContain('A filter on totals needs a figure')
  const byKey = editor.draftOf(orders({ ...ranked, sort: [down(region)] }))
  expect(editor.apply(withField(byKey, 0, note)).query.sort).toEqual([down(note)])
  expect(editor.apply(editor.add(draft, 'having')).problem).toContain('needs a number')
  expect(editor.measures.withSummary(aggregate('distinctCount', region), 'sum')).toEqual(total)
})

test.each([
  [region, '', [], 'North 2, South 2'],
  [region, 'OUT', [], 'South 2'],
  [note, '%', [], '50%_\\ off 1'],
  [city, 'mün', [compare(units, '>', 2)], 'München 2'],
  [amount, '100', [], '100 1, 300 1'],
  [id, '4', [], '4 1, 5 1'],
  [discount, '', [isNorth], '10% 1'],
  [part('monthOfYear'), 'ary', [], 'January 2, February 1'],
])('the values of %j that match %j are counted', (field, typed, others, expected) => {
  const search = new ValueSearch(editor.filters, field, editor.filters.drafts(others), typed)
  const rowsOf = (query) => query && run(toSql(query, schema)).rows
  const { values } = search.values(rowsOf(search.listing), rowsOf(search.exact))
  expect(values.map(({ text, count }) => `${text} ${count}`).sort()).toEqual(expected.split(', ').sort())
})

test('periods cross the ends of months and years', () => {
  const ranges = [...recentRanges('2024-03-31'), ...latestRanges({ min: '2022-05-01', max: '2023-02-10 08:00:00' })]
  expect(Object.fromEntries(ranges.map(({ label, from, to }) => [label, `${from} ${to}`]))).toMatchObject({
    'Last 7 days': '2024-03-25 2024-03-31',
    'Last week': '2024-03-18 2024-03-24',
    'Last month': '2024-02-01 2024-02-29',
    'Last quarter': '2023-10-01 2023-12-31',
    'February 2023': '2023-02-01 2023-02-28',
    2022: '2022-01-01 2022-12-31',
  })
})
