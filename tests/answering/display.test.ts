import { expect, test } from 'vitest'
import { displayColumns } from '../../src/core/answering/display.ts'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'

function formatted(name, type, cells, measure = undefined) {
  const schema = [{ name: 'sheet', rowCount: 9, links: [], columns: [{ name, type, distinctCount: 9, blankCount: 0 }] }]
  const query = { ...wholeRows('sheet'), measures: measure ? [measure] : [] }
  const [display] = displayColumns(
    query,
    schema,
    cells.map((cell) => [cell]),
  )
  return cells.map(display.format)
}
const aggregate = (name, column) => ({ kind: 'aggregate', function: name, field: columnRef(column) })

test.each(['Order ID', 'InvoiceId', 'cust_no', 'Year', 'Year Built', 'PostalCode'])('%s has no separators', (name) => {
  expect(formatted(name, 'integer', [10248])).toEqual(['10248'])
})

test.each(['Quantity', 'Paid', 'Number of visits', 'Years'])('%s has separators', (name) => {
  expect(formatted(name, 'integer', [10248, null])).toEqual(['10,248', ''])
})

test('stored numbers keep their digits, lined up', () => {
  expect(formatted('Latitude', 'decimal', [51.50735, -2.5])).toEqual(['51.50735', '-2.50000'])
  expect(formatted('Price', 'money', [1200, 3.5])).toEqual(['1,200.00', '3.50'])
  expect(formatted('Discount', 'percent', [0.07, 0.125])).toEqual(['7.0%', '12.5%'])
})

test('calculated figures are rounded, but never to nothing', () => {
  expect(formatted('Units', 'integer', [1234.5678], aggregate('average', 'Units'))).toEqual(['1,234.57'])
  expect(formatted('Dose', 'decimal', [0.00041234], aggregate('average', 'Dose'))).toEqual(['0.000412'])
  expect(formatted('Year', 'integer', [2024], aggregate('max', 'Year'))).toEqual(['2024'])
})

test('a share is already a percentage', () => {
  const share = { kind: 'acrossGroups', comparison: 'share', of: aggregate('sum', 'Units') }
  expect(formatted('Units', 'integer', [100 / 3], share)).toEqual(['33.33%'])
})
