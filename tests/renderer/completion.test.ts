import { expect, test } from 'vitest'
import { complete, completionsFor, fragmentsAt } from '../../src/core/query/completion.ts'
import { searchKey } from '../../src/core/query/text.ts'

const column = (name, hidden = false) => ({ name, type: 'text', distinctCount: 2, blankCount: 0, hidden })
const columns = [column('Unit Price'), column('City'), column('Private note', true)]
const schema = [{ name: 'orders', rowCount: 2, links: [], columns }]
const terms = [{ phrase: 'big deals', table: 'orders', meaning: { kind: 'limit', count: 1 } }]
const stored = [
  ['City', 'New York'],
  ['City', 'Yorkton'],
  ['City', 'München'],
  ['Private note', 'Newly fired'],
].map(([column, value]) => ({ table: 'orders', column, value, key: searchKey(value) }))

/** `|` stands for the caret. */
function completed(typed) {
  const [text, caret] = [typed.replace('|', ''), typed.indexOf('|')]
  const fragments = fragmentsAt(text, caret)
  const cells = fragments.map((fragment) => stored.filter(({ key }) => key.startsWith(searchKey(fragment.text))))
  return completionsFor(fragments, { schema, terms, cells }).map((each) => complete(text, caret, each).text)
}

test.each([
  ['total un|', ['total Unit Price ']],
  ['total unit p|', ['total Unit Price ']],
  ['total unit pri|', ['total Unit Price ']],
  ['total pri|', ['total Unit Price ']],
  ['count ord|', ['count orders ']],
  ['count bi|', ['count big deals ']],
  ['in ne|', ['in New York ']],
  ['in new |', ['in New York ']],
  ['in mun| last year', ['in München last year']],
  ['in new york|', []],
  ['total unit price|', []],
  ['by ci|ty', []],
  ['by cit?|', []],
])('%s completes to %j', (typed, expected) => {
  expect(completed(typed)).toEqual(expected)
})
