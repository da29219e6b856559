import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findNumbers } from '../../src/core/linking/numbers.ts'

function read(question) {
  const found = findNumbers(question)
  return found.map(({ start, end, value, percent }) => `${question.slice(start, end)}=${value}${percent ? '%' : ''}`)
}

test.each([
  ['over 1,200 units', ['1,200=1200']],
  ['sizes 1,2,3', ['1=1', '2=2', '3=3']],
  ['1.5m', ['1.5m=1500000', '1.5=1.5']],
  ['above $20k', ['20k=20000', '20=20']],
  ['£3.2 million', ['3.2 million=3200000', '3.2=3.2']],
  ['2bn', ['2bn=2000000000', '2=2']],
  ['5,8', ['5=5', '5,8=5.8', '8=8']],
  ['12,50,000', ['12,50,000=1250000']],
  ['1.1k', ['1.1k=1100', '1.1=1.1']],
  ['10% or 12 percent', ['10%=10%', '12 percent=12%']],
  ['below -5', ['-5=-5']],
  ['below -$5', ['-$5=-5']],
  ['minus 5', ['minus 5=-5', '5=5']],
  ['under .5', ['.5=0.5']],
  ['No.5 and #250', ['5=5', '250=250']],
  ['the 5th', ['5th=5']],
  ['Twenty five or thirty-one', ['Twenty five=25', 'thirty-one=31']],
  ['a dozen, two dozen', ['a dozen=12', 'two dozen=24']],
  ['half a million', ['half a million=500000']],
  ['a quarter of a million', ['a quarter of a million=250000']],
  ['two and a half million', ['two and a half million=2500000']],
  ['a hundred and fifty', ['a hundred and fifty=150']],
  ['two thousand five hundred', ['two thousand five hundred=2500']],
  ['between one hundred and two hundred', ['one hundred=100', 'two hundred=200']],
  ['between one thousand and two thousand', ['one thousand=1000', 'two thousand=2000']],
  ['the top hundred', ['hundred=100']],
  ['once, twice, zero', ['once=1', 'twice=2', 'zero=0']],
  ['more than half', ['half=0.5', 'half=50%']],
  ['third, tenth, twenty-first', ['third=3', 'tenth=10', 'twenty-first=21']],
  ['5kg in 3 months', ['5=5', '3=3']],
  ['10-20', ['10=10', '20=20']],
  ['10 to 20k', ['10=10', '10=10000', '20k=20000', '20=20']],
  ['between 5 and 10%', ['5=5%', '10%=10%']],
  ['someone often sent a grand total for a quarter', []],
])('%s', (question, expected) => {
  expect(read(question)).toEqual(expected)
})

test('reads back any formatted number', () => {
  fc.assert(
    fc.property(fc.integer(), fc.boolean(), (cents, useGrouping) => {
      const text = (cents / 100).toLocaleString('en-US', { useGrouping })
      expect(findNumbers(`total over ${text}?`)).toEqual([{ start: 11, end: 11 + text.length, value: cents / 100 }])
    }),
    { seed: 1 },
  )
})

test('gives finite values and real spans for any text', () => {
  const pieces = fc.constantFrom(...'1 000 , . - $ k % a half hundred million and to one minus é'.split(' '), ' ')
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (question) => {
      for (const { start, end, value } of findNumbers(question)) {
        expect(question.slice(start, end).trim()).not.toBe('')
        expect(Number.isFinite(value)).toBe(true)
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})
