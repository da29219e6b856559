import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { scoreWikisql } from '../../src/training/evaluation/wikisql-scores.ts'
import { rewardsOf } from '../../src/training/paper/lessons.ts'
import { designs } from '../../src/training/paper/network.ts'
import { inputTokens, parseQuery, selectTokens, whereTokens } from '../../src/training/paper/tokens.ts'
import { records } from './tiny.ts'

const [place] = records
const rewardOf = (clause) => rewardsOf(place, designs.seq2sql, [clause.split(' ')])[0]

test('the input holds the column names, the keywords and the question, and no cell', () => {
  expect(inputTokens(records[3]).join(' ')).toBe(
    '<col> player <col> country <col> year ( s ) won <col> total <col> finish ' +
      '<sql> SELECT MAX MIN COUNT SUM AVG WHERE AND EQ GT LT END <question> what is the highest total of them all ?',
  )
})

test('a gold query’s tokens read back as that query', () => {
  const queries = records.map((record) =>
    parseQuery([...selectTokens(record.sql, record), ...whereTokens(record)], record),
  )
  expect(scoreWikisql(records, queries)).toMatchObject({ executionAccuracy: 100, orderedFormAccuracy: 100, invalid: 0 })
})

test.each([
  ['an unknown column', 'place EQ 282 END'],
  ['part of a name', 'year ( s EQ 282 END'],
  ['no comparator', 'total 282 END'],
  ['no value', 'total EQ END'],
  ['a keyword in a value', 'total EQ 282 MAX END'],
  ['a dangling AND', 'total EQ 282 AND END'],
  ['no end', 'total EQ 282'],
])('a query with %s earns −2', (_, clause) => expect(rewardOf(clause)).toBe(-2))

test('a valid query with the wrong result earns −1', () => expect(rewardOf('total EQ 282 END')).toBe(-1))

test.each([
  ['the gold conditions', 'total EQ 282 AND player EQ phil mickelson END'],
  ['reordered conditions', 'player EQ phil mickelson AND total EQ 282 END'],
  ['other conditions with the same result', 'player EQ phil mickelson END'],
])('%s earn +1', (_, clause) => expect(rewardOf(clause)).toBe(1))

test('reordered conditions count against the ordered logical form alone', () => {
  expect(scoreWikisql([place, place], [{ ...place.sql, conds: place.sql.conds.toReversed() }, undefined])).toEqual({
    count: 2,
    executionAccuracy: 50,
    logicalFormAccuracy: 50,
    orderedFormAccuracy: 0,
    invalid: 1,
  })
})

test('whatever the decoder writes gets one of the three rewards', async () => {
  const phrases = ['total EQ', 'player GT', 'finish LT', '282 AND', "' AND", 'END', ...inputTokens(place)]
  const clause = fc.array(fc.constantFrom(...phrases), { maxLength: 4 }).map((parts) => [...parts, '282 END'].join(' '))
  await fc.assert(
    fc.property(clause, (each) => [-2, -1, 1].includes(rewardOf(each))),
    { seed: 3, numRuns: 300 },
  )
})
