import { expect, test } from 'vitest'
import { columnRef } from '../../src/core/query/query.ts'
import { describeMeaning, TermEditor } from '../../src/core/query/term-editing.ts'
import { meaningSchema } from '../../src/core/query/term-schema.ts'

const column = (name, type) => ({ name, type, distinctCount: 2, blankCount: 0 })
const schema = [{ name: 'deals', rowCount: 2, links: [], columns: [column('Rep', 'text'), column('Amount', 'money')] }]
const total = { kind: 'aggregate', function: 'sum', field: columnRef('Amount') }
const count = { kind: 'aggregate', function: 'count' }
const large = { kind: 'compare', field: columnRef('Amount'), comparator: '>', value: 500 }

test.each([
  ['the column Amount', { kind: 'column', column: 'Amount' }],
  ['the value “Avery” of Rep', { kind: 'value', column: 'Rep', value: 'Avery' }],
  ['rows where Amount is more than 500', { kind: 'filters', filters: [large] }],
  ['total Amount', { kind: 'measure', measure: total }],
  [
    'total Amount ÷ number of rows',
    { kind: 'measure', measure: { kind: 'calculation', operator: '/', left: total, right: count } },
  ],
  [
    '% of rows (rows where Amount is more than 500)',
    { kind: 'measure', measure: { kind: 'portion', of: count, matching: [large] } },
  ],
  ['the median', { kind: 'function', function: 'median' }],
  ['keeping 5 rows', { kind: 'limit', count: 5 }],
])('a term for %s comes through the form unchanged', (description, meaning) => {
  const term = { phrase: 'zorp', table: 'deals', meaning }
  const editor = new TermEditor('deals', schema, meaning)
  expect(editor.apply(editor.draft(' zorp '))).toEqual({ term })
  expect(meaningSchema.parse(meaning)).toEqual(meaning)
  expect(describeMeaning(term, schema)).toBe(description)
})

test.each([
  [{ phrase: '?', column: 'Rep' }, 'Type the word'],
  [{ kind: 'column' }, 'Choose a column'],
  [{ kind: 'value', column: 'Rep' }, 'type its value'],
  [{ kind: 'filters', filters: [] }, 'Add a filter'],
  [{ kind: 'measure', measure: total, operator: '/' }, 'second figure'],
  [{ kind: 'limit', count: 'few' }, 'must be 1, 2, 3 or more'],
])('an unfinished term says what is missing: %j', (fields, problem) => {
  const editor = new TermEditor('deals', schema)
  expect(editor.apply({ ...editor.draft('zorp'), ...fields }).problem).toContain(problem)
})
