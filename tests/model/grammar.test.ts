import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { covers } from '../../src/core/answering/agreement.ts'
import { follow } from '../../src/core/model/grammar/grammar.ts'
import { spell } from '../../src/core/model/grammar/spelling.ts'
import { checkQuery } from '../../src/core/query/check.ts'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { Random } from '../../src/core/random.ts'
import { catalogue, linked } from './sales.ts'

const question = 'top 3 laptop sales to Alan Turing or Zed over 12% between March and May 2024, on Mondays, in Sydney'

/** Picks at random, keywords as often as everything else, so that queries end. */
function wander(linking, random) {
  const picks = []
  for (let progress; (progress = follow(linking, picks)).next;) {
    const groups = Map.groupBy(progress.next.options, (option) => option.kind ?? typeof option)
    picks.push(random.pick(random.pick([...groups.values()])))
  }
  return follow(linking, picks).query
}

test('any walk through the grammar ends, and a valid query is spelled back to itself', async () => {
  const linking = linked(question)
  let valid = 0
  const property = fc.property(fc.nat(), (seed) => {
    const query = wander(linking, new Random(seed))
    if (!query || checkQuery(query, catalogue.schema)) return
    valid++
    const spelled = follow(
      linking,
      spell(linking, query).map(({ picked }) => picked),
    ).query
    const unordered = (key, value) =>
      key === 'matching'
        ? value.map((filter) => JSON.stringify(filter).toLowerCase()).sort()
        : typeof value === 'string'
          ? value.toLowerCase()
          : value
    const [a, b] = [spelled, query].map((each) => JSON.parse(JSON.stringify(each, unordered)))
    expect(covers(a, b), JSON.stringify([a, b])).toBe(true)
  })
  await fc.assert(property, { seed: 11, numRuns: 600 })
  expect(valid).toBeGreaterThan(150)
})

test("in WikiSQL's style, every walk gives a valid query of WikiSQL's shape", async () => {
  const linking = linked(question, {
    wikisqlStyle: true,
    catalogue: { ...catalogue, schema: catalogue.schema.slice(1) },
  })
  const property = fc.property(fc.nat(), (seed) => {
    const query = wander(linking, new Random(seed))
    expect(checkQuery(query, catalogue.schema)).toBeUndefined()
    expect(query.fields.length + query.measures.length).toBe(1)
    expect(query.where.every(({ kind, comparator }) => kind === 'compare' && '=<>'.includes(comparator))).toBe(true)
  })
  await fc.assert(property, { seed: 11, numRuns: 200 })
})

test('a looked-up column cannot be added up, but its largest value can be taken', () => {
  const field = columnRef('Rent', [catalogue.schema[0].links[1]])
  const spelled = (name) =>
    spell(linked('rent'), { ...wholeRows('Sales'), measures: [{ kind: 'aggregate', function: name, field }] })
  expect(spelled('sum')).toBeUndefined()
  expect(spelled('max').map(({ slot }) => slot)).toContain('key')
})

test.each([
  ['discount over 12%', 0.12],
  ['discount over 12', 0.12],
  ['discount over 0.12', 0.12],
  ['discount over 0.5%', 0.005],
])('“%s” compares a percent column with %d', (asked, value) => {
  const where = [{ kind: 'compare', field: columnRef('Discount'), comparator: '>', value }]
  expect(spell(linked(asked), { ...wholeRows('Sales'), where })).toBeDefined()
})
