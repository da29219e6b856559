import { describe, expect, test } from 'vitest'
import { FilterEditor } from '../../src/core/query/editing.ts'
import { columnRef, leadingColumn, wholeRows } from '../../src/core/query/query.ts'

const link = { key: 'Shop ID', table: 'shops', target: 'ID' }
const table = (name, types, links = []) => ({
  name,
  rowCount: 9,
  links,
  columns: Object.entries(types).map(([name, type]) => ({ name, type, distinctCount: 9, blankCount: 0 })),
})
const schema = [
  table(
    'sales',
    { Item: 'text', Amount: 'money', Cost: 'money', Discount: 'percent', Day: 'date', 'Shop ID': 'integer' },
    [link],
  ),
  table('shops', { ID: 'integer', City: 'text' }),
]
const [item, amount, cost, discount, day] = ['Item', 'Amount', 'Cost', 'Discount', 'Day'].map((name) => columnRef(name))
const city = columnRef('City', [link])
const editorOf = (...where) => new FilterEditor({ ...wholeRows('sales'), where }, schema)

function typed(field, text) {
  const editor = editorOf()
  const { query, problem } = editor.apply([[{ field, operator: { kind: 'compare', comparator: '=' }, texts: [text] }]])
  return problem ?? query.where[0].value
}

const conditions = [
  { kind: 'compare', field: item, comparator: '<', value: 'Desk, oak' },
  { kind: 'compare', field: discount, comparator: '>', value: 0.07 },
  { kind: 'compare', field: { kind: 'datePart', part: 'year', column: day }, comparator: '=', value: 2024 },
  {
    kind: 'compare',
    field: { kind: 'arithmetic', operator: '-', left: amount, right: cost },
    comparator: '<',
    value: -2.5,
  },
  { kind: 'between', field: day, negated: true, low: '2024-01-01', high: '2024-03-31' },
  { kind: 'list', field: city, negated: false, values: ['Washington, DC', '007'] },
  { kind: 'pattern', field: item, negated: true, position: 'ends', text: '%' },
  { kind: 'blank', field: cost, negated: false },
  { kind: 'columns', field: amount, comparator: '<=', other: cost },
  { kind: 'statistic', field: amount, comparator: '>', statistic: 'median' },
]

test.each([...conditions, { kind: 'any', conditions }])(
  'a $kind filter comes back unchanged from its drafts',
  (filter) => {
    const editor = editorOf(filter)
    expect(editor.apply(editor.drafts()).query.where).toEqual([filter])
    for (const draft of editor.drafts()[0]) {
      expect(editor.fields.columns).toContainEqual(leadingColumn(draft.field))
      expect(editor.operatorChoices(draft).map(({ item }) => item)).toContainEqual(draft.operator)
    }
  },
)

test('an "or" group of one becomes a plain condition', () => {
  const editor = editorOf({ kind: 'any', conditions })
  expect(editor.apply([editor.drafts()[0].slice(0, 1)]).query.where).toEqual([conditions[0]])
})

test('operators suit the column, and an unsuitable one gives way when the column changes', () => {
  const editor = editorOf(conditions[6])
  const labels = (field) => editor.operatorChoices(editor.newDraft(field)).map(({ label }) => label)
  expect(labels(item)).toContain('contains')
  expect(labels(item)).not.toContain('is between')
  expect(labels(day)).toContain('is on or after')
  expect(labels(amount)).not.toContain('contains')
  const [[draft]] = editor.drafts()
  expect(editor.withField(draft, city).operator).toEqual(draft.operator)
  expect(editor.withField(draft, amount).operator).toEqual({ kind: 'compare', comparator: '=' })
})

describe('typed text', () => {
  test.each([
    [amount, ' 1,200.50 ', 1200.5],
    [amount, '0', 0],
    [discount, '12%', 0.12],
    [discount, '7', 0.07],
    [day, '2024-02-29 ', '2024-02-29'],
    [item, '007', '007'],
  ])('%o reads %j as %j', (field, text, value) => expect(typed(field, text)).toBe(value))

  test.each([
    [amount, '', 'Finish the filter on Amount'],
    [item, '  ', 'Finish the filter on Item'],
    [amount, '1,5', 'needs a number'],
    [amount, '0x10', 'needs a number'],
    [amount, '-', 'needs a number'],
    [day, '2023-02-29', 'needs a date'],
  ])('%o refuses %j', (field, text, problem) => expect(typed(field, text)).toContain(problem))
})
