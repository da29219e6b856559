import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { resolveColumn } from '../../src/core/query/resolve.ts'
import { corpusFiles, loadBlueprints, parseBlueprints } from '../../src/training/corpus/blueprint.ts'
import { isUnique } from '../../src/training/corpus/cells.ts'
import { checkCorpus } from '../../src/training/corpus/check.ts'
import { drawWorkbook, findDrawn } from '../../src/training/corpus/draw.ts'
import { realise } from '../../src/training/corpus/label.ts'
import { Random } from '../../src/core/random.ts'

const shopText = `
workbook: shop
tables:
  orders:
    names: Orders
    rows: order/orders
    columns:
      no: id | Number | order number
      land: country | Country | country | values Peru
      total: money 20..900 | Total | revenue
      cut: percent 0..40 | Discount | discount
      placed: date 2021..2025 | Placed | order date
      gift: flag | Gift | gift
      note: notes blanks | Note | note | values late; damaged
      model: link models | Model | model
  models:
    names: Models
    rows: model/models
    columns:
      id: code | Code | model code
      title: name | Title | model name | values Nomad; Swift
`
const [shop] = parseBlueprints(shopText).blueprints
const seeds = Array.from({ length: 30 }, (_, seed) => seed)
const example = (question, label, seed = 1, options = {}) =>
  realise(shop, { question, label }, new Random(seed), options)
const columnOf = ({ catalogue, query }, field) => resolveColumn(catalogue.schema, query.table, field)
const named = (name) => ({ kind: 'column', name: expect.stringMatching(new RegExp(`^${name}$`, 'i')) })

describe('the corpus', () => {
  test.each(corpusFiles('corpus'))('%s is clean', (file) => {
    expect(checkCorpus(readFileSync(file, 'utf8')).problems).toEqual([])
  })

  test("the manual's example is clean", () => {
    const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/corpus.md', 'utf8'))
    expect(checkCorpus(text)).toEqual({ problems: [], questionCount: 4 })
  })

  test('every blueprint draws distinct names, unique keys and links that resolve', () => {
    const random = new Random(1)
    for (const blueprint of loadBlueprints('corpus')) {
      const { tables } = drawWorkbook(blueprint, random, { tables: blueprint.tables, otherColumns: Infinity })
      const cellsOf = (table, column) =>
        tables.find(({ name }) => name === table).columns.find(({ name }) => name === column).cells
      for (const { name, blueprint: table, columns, links } of tables) {
        expect(new Set(columns.map((column) => column.name.toLowerCase())).size).toBe(table.columns.length)
        expect(new Set(columns.map(({ cells }) => cells.length)).size).toBe(1)
        for (const { cells } of columns.filter((column) => isUnique(table, column.blueprint))) {
          const filled = cells.filter((cell) => cell !== null)
          expect(new Set(filled).size).toBe(filled.length)
        }
        expect(links).toHaveLength(table.columns.filter(({ link }) => link).length)
        for (const link of links) {
          expect([null, ...cellsOf(link.table, link.target)]).toEqual(expect.arrayContaining(cellsOf(name, link.key)))
        }
      }
    }
  }, 60_000)
})

describe('labels', () => {
  test('every clause reaches the query', () => {
    const { query } = example(
      'best 2 models a month over 500',
      'month(placed), model.title, sum(total) where note not blank having sum(total) > 500 ' +
        'sort sum(total) desc limit 2 per month(placed)',
    )
    const month = { kind: 'datePart', part: 'month', column: named('placed') }
    const sum = { kind: 'aggregate', function: 'sum', field: named('total') }
    expect(query).toMatchObject({
      fields: [month, { ...named('title'), via: [{ key: named('model').name, target: named('code').name }] }],
      measures: [sum],
      where: [{ kind: 'blank', negated: true, field: named('note') }],
      having: [{ measure: sum, comparator: '>', value: 500 }],
      sort: [{ by: sum, direction: 'descending' }],
      limit: { count: 2, per: month },
    })
  })

  test('a percentage follows how its column is stored', () => {
    const values = seeds.map((seed) => {
      const drawn = example('over 12% off', '* where cut > 12', seed)
      const [{ field, value }] = drawn.query.where
      expect(value).toBe(columnOf(drawn, field).max <= 1 ? 0.12 : 12)
      return value
    })
    expect(new Set(values).size).toBe(2)
  })

  test("yes and no become the flag's cells", () => {
    for (const seed of seeds) {
      const drawn = example('not gifts', 'count where gift = no', seed)
      const [{ field, value }] = drawn.query.where
      expect(value).toBe(columnOf(drawn, field).flag.no)
    }
  })

  test('named values are among the cells, and missing ones are not', () => {
    for (const seed of seeds) {
      const { catalogue } = example('USA or Peru', "* where land in ('USA', missing 'Peru')", seed)
      expect(catalogue.findCells(['usa', 'peru', 'united states']).map(({ value }) => value)).toEqual(['USA'])
    }
  })

  test('date phrases become conditions', () => {
    const where = (question, filter) => example(question, `* where ${filter}`).query.where
    expect(where('March to May 2024', 'placed between {March} and {May 2024}')).toMatchObject([
      { kind: 'between', low: '2024-03-01', high: '2024-05-31' },
    ])
    expect(where('2022 or 2024', 'placed in ({2022}, {2024})')).toMatchObject([
      { kind: 'any', conditions: [{ low: '2022-01-01' }, { low: '2024-01-01' }] },
    ])
    expect(where('since March', 'placed >= {March}')[0].value).toMatch(/-03-01$/)
    expect(where('in 2023', 'year(placed) = 2023')).toEqual(where('in 2023', 'placed = {2023}'))
  })

  test('leaving out a needed column leaves no answer', () => {
    const total = shop.tables[0].columns[2]
    expect(example('revenue', 'sum(total)', 1, { without: [total] }).query).toBeUndefined()
    const workbook = drawWorkbook(shop, new Random(1), { without: [total], otherColumns: Infinity })
    expect(findDrawn(workbook, total)).toBeUndefined()
  })

  test.each([
    ['revenue => sum(revenue)', 'a column of orders'],
    ['revenue => sum(total) extra', 'expected the end'],
    ['big orders => * where total > 500', 'the number 500'],
    ['in March 2024 => * where placed = {2024}', '({March 2024})'],
    ['at 5pm => * where placed = {5pm}', 'cannot be tested'],
    ['total country => sum(land)', 'holds text'],
    ['revenue', 'question => label'],
  ])('the check reports %s', (line, problem) => {
    expect(checkCorpus(`${shopText}questions: |\n  ${line}\n`).problems).toEqual([expect.stringContaining(problem)])
  })

  test('the check reports a malformed column', () => {
    const { problems } = checkCorpus(shopText.replace('money 20..900', 'money'))
    expect(problems).toEqual([expect.stringContaining('orders.total needs a range')])
  })
})
