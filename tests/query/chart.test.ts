import { expect, test } from 'vitest'
import { chartMarks } from '../../src/core/query/chart-marks.ts'
import { chartRoles } from '../../src/core/query/chart.ts'
import { columnStyles } from '../../src/core/query/column-styles.ts'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { schema } from './shop.ts'

const [region, note, amount, units] = ['Region', 'Note', 'Amount', 'Units'].map((name) => columnRef(name))
const month = { kind: 'datePart', part: 'month', column: columnRef('Ordered') }
const [total, average] = ['sum', 'average'].map((name) => ({ kind: 'aggregate', function: name, field: amount }))
const count = { kind: 'aggregate', function: 'count' }

function chart(fields, measures, rows, rowCount = rows.length) {
  const source = { query: { ...wholeRows('Orders'), fields, measures } }
  const styles = columnStyles(source, schema)
  const charted = { source, styles, columns: styles.map((_, at) => 'ABC'[at]), rows, rowCount }
  const roles = chartRoles(charted)
  return { ...roles, ...(roles.fitting && chartMarks(charted, roles, roles.fitting, 2)) }
}

test('categories get bars, largest first, and what is left out is said', () => {
  expect(
    chart(
      [region],
      [total, count],
      [
        ['a', 1, 1],
        ['b', 3, 1],
        ['c', 2, 1],
      ],
      5000,
    ),
  ).toMatchObject({
    kinds: ['bar', 'scatter'],
    places: [1, 2],
    omissions: [
      'Drawn from the first 3 of 5,000 rows.',
      'Only the largest 2 of 3 values of A are drawn.',
      'Not drawn: C.',
    ],
  })
})

test('periods get a line in their own order, without the blank', () => {
  const rows = [
    ['2024-03', 1],
    ['2023-12', 2],
    [null, 9],
    ['2024-01', 3],
  ]
  expect(chart([month], [total], rows)).toMatchObject({
    fitting: 'line',
    places: [1, 3, 0],
    omissions: ['The blank A is not drawn.'],
  })
})

test('a second key makes series, which stack only if their figures add up', () => {
  const rows = [
    ['North', 'x', 1],
    ['north', 'y', 2],
    ['South', 'y', 4],
  ]
  expect(chart([region, note], [total], rows)).toMatchObject({
    kinds: ['bar', 'stacked'],
    series: [{ rows: [undefined, 0] }, { rows: [2, 1] }],
  })
  expect(chart([region, note], [average], rows).kinds).toEqual(['bar'])
})

test('two columns of numbers scatter, and rows that share a name get no bars', () => {
  expect(
    chart(
      [amount, units],
      [],
      [
        [1, 2],
        [2, null],
        [3, 4],
      ],
    ),
  ).toMatchObject({ fitting: 'scatter', places: [0, 2] })
  expect(
    chart(
      [region, amount],
      [],
      [
        ['a', 2],
        ['A', 3],
      ],
    ).kinds,
  ).toEqual([])
})

test('a name beside its id labels one bar, and splits no series', () => {
  const rows = [
    ['Ann', 'C1', 5],
    ['Ann', 'C2', 7],
    ['Bo', 'C3', 1],
  ]
  expect(chart([region, note], [total], rows)).toMatchObject({
    fitting: 'bar',
    labels: [0, 1],
    split: undefined,
    series: [{ rows: [1, 0] }],
  })
})
