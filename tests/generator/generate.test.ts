import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { findNumbers } from '../../src/core/linking/numbers.ts'
import { checkQuery } from '../../src/core/query/check.ts'
import * as grammar from '../../src/core/query/query.ts'
import { refine } from '../../src/core/query/refinement.ts'
import { searchKey } from '../../src/core/query/text.ts'
import { corpusFiles, loadBlueprints } from '../../src/training/corpus/blueprint.ts'
import { generateExample } from '../../src/training/generator/generate.ts'
import { linesFor, parsePhrasing } from '../../src/training/generator/patterns.ts'
import { Random } from '../../src/core/random.ts'

const blueprints = loadBlueprints('corpus')

function generate(count, seed, split) {
  const random = new Random(seed)
  return Array.from({ length: count }, () => generateExample(random.pick(blueprints), random, split))
}

const examples = generate(6000, 1, 'train')
const answered = examples.filter(({ query, refinement }) => query && !refinement)
const shareOf = (matches) => examples.filter(matches).length / examples.length

describe('generated examples', () => {
  test('hold queries that can be answered, before and after a follow-up', () => {
    const problems = [...examples, ...generate(500, 2, 'validation')].flatMap(
      ({ question, query, refinement, catalogue }) => {
        const queries = [query, refinement && refine(query, refinement)].filter(Boolean)
        return queries
          .flatMap((one) => checkQuery(one, catalogue.schema) ?? [])
          .map((problem) => `${question}: ${problem}`)
      },
    )
    expect(problems).toEqual([])
  })

  test('repeat with their seed', () => {
    const shown = (list) => list.map(({ question, query }) => ({ question, query }))
    expect(shown(generate(50, 1, 'train'))).toEqual(shown(examples.slice(0, 50)))
  })

  test('are varied, and keep no trace of the notation', () => {
    const questions = examples.map(({ question }) => question)
    expect(new Set(questions).size / questions.length).toBeGreaterThan(0.98)
    expect(questions.filter((question) => /[⟦|{}]|=>| \/\/|undefined|NaN|^\s|\s\s|\s$/.test(question))).toEqual([])
  })

  test('take limits and pattern text from the question', () => {
    for (const { question, query } of answered.filter(({ terms }) => !terms)) {
      if (query.limit?.count > 1)
        expect(
          findNumbers(question).map(({ value }) => value),
          question,
        ).toContain(query.limit.count)
      for (const { text } of grammar.conditionsOf(query.where).filter(({ kind }) => kind === 'pattern')) {
        expect(searchKey(question)).toContain(searchKey(text))
      }
    }
  })

  test('cover the whole grammar', () => {
    const written = JSON.stringify(examples.map(({ query, refinement, terms }) => [query, refinement, terms]))
    const each = (key, values) => values.map((value) => `"${key}":${JSON.stringify(value)}`)
    const constructs = [
      ...each('part', grammar.dateParts),
      ...each('operator', grammar.arithmeticOperators),
      ...each('function', grammar.aggregateFunctions),
      ...each('comparison', grammar.comparisons),
      ...each('comparator', grammar.comparators),
      ...each('position', grammar.patternPositions),
      ...each('direction', grammar.directions),
      ...each('reorder', grammar.directions),
      ...each('kind', [
        'arithmetic',
        'calculation',
        'portion',
        'between',
        'list',
        'blank',
        'columns',
        'statistic',
        'any',
      ]),
      ...['column', 'value', 'filters', 'measure', 'function', 'limit'].map((kind) => `"meaning":{"kind":"${kind}"`),
      ...['"distinct":true', '"negated":true', '"adds":true', '"per":', '"having":[{', '"removed":[{'],
    ]
    expect(constructs.filter((construct) => !written.includes(construct))).toEqual([])

    const lengths = (part) => new Set(answered.map(({ query }) => part(query)?.length))
    expect([...lengths(({ where }) => where)]).toEqual(expect.arrayContaining([0, 1, 2, 3]))
    expect([...lengths(({ sort }) => sort)]).toContain(2)
    expect([...lengths(({ fields }) => fields[0]?.via)]).toEqual(expect.arrayContaining([1, 2]))
  })

  test('mix in follow-ups, terms, absent values and questions with no answer', () => {
    const lacksValue = ({ query, catalogue }) =>
      grammar
        .conditionsOf(query?.where ?? [])
        .some(
          ({ value }) =>
            /^\p{L}{4}/u.test(value ?? '') && !/day$/.test(value) && !catalogue.findCells([searchKey(value)]).length,
        )
    expect(shareOf(({ refinement }) => refinement)).toBeCloseTo(0.06, 1)
    expect(shareOf(({ terms }) => terms)).toBeCloseTo(0.1, 1)
    for (const share of [shareOf(({ query }) => !query), shareOf(lacksValue)]) {
      expect(share).toBeGreaterThan(0.01)
      expect(share).toBeLessThan(0.07)
    }
  })
})

describe('phrasings', () => {
  test('about a tenth of the frames are kept from training', () => {
    const rules = corpusFiles('corpus/phrasings').flatMap((file) => Object.entries(parse(readFileSync(file, 'utf8'))))
    const frames = rules.filter(([name]) => /^[A-Z]/.test(name)).map(([name, text]) => [name, text.trim().split('\n')])
    const all = frames.flatMap(([, lines]) => lines)
    const trained = frames.flatMap(([name, lines]) => linesFor('train', name, lines))
    expect(1 - trained.length / all.length).toBeGreaterThan(0.06)
    expect(1 - trained.length / all.length).toBeLessThan(0.14)
    for (const [name, lines] of frames.filter(
      ([name, lines]) => linesFor('train', name, lines).length < lines.length,
    )) {
      expect(
        linesFor('validation', name, lines).filter((line) => linesFor('train', name, lines).includes(line)),
      ).toEqual([])
    }
  })

  test('a line gives a weight, a wording, a label and effects', () => {
    const slot = (name, form = '') => ({ kind: 'slot', name, form })
    expect(parsePhrasing('2* [the] top $few.count => * ; limit $few.count')).toEqual({
      weight: 2,
      wording: [{ kind: 'choice', options: [['the']], optional: true }, ' top ', slot('few', 'count')],
      label: ['*'],
      effects: [['limit ', slot('few', 'count')]],
    })
    expect(() => parsePhrasing('(top|best $rows')).toThrow('Unbalanced brackets')
  })
})
