import { expect, test } from 'vitest'
import { displayColumns } from '../../src/core/answering/display.ts'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'

function formatted(name, type, cells, measure = undefined, column = {}) {
  const schema = [
    { name: 'sheet', rowCount: 9, links: [], columns: [{ name, type, distinctCount: 9, blankCount: 0, ...column }] },
  ]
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

test.each([
  ['money', '"$"#,##0.00;("$"#,##0.00)', [1200, -3.5], ['$1,200.00', '($3.50)']],
  ['money', '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"??_)', [1200, 0], ['$1,200', '$-']],
  ['percent', '0.0%', [0.125], ['12.5%']],
  ['date', 'dd/mm/yyyy', ['2024-03-01', '1850-01-02'], ['01/03/2024', '1850-01-02']],
  ['datetime', 'm/d/yy h:mm AM/PM', ['2024-03-01 17:05:00'], ['3/1/24 5:05 PM']],
  ['integer', 'dd/mm/yyyy', [1200], ['1,200']],
  ['decimal', '0.0;;;[[', [1.5], ['1.5']],
])('%s is shown as the source does: %s', (type, format, cells, shown) => {
  expect(formatted('Cell', type, cells, undefined, { format })).toEqual(shown)
})

test('a total has separators where its cells had none', () => {
  expect(formatted('Fee', 'money', [12345], aggregate('sum', 'Fee'), { format: '"$"0.00' })).toEqual(['$12,345.00'])
})

test('a decimal comma is kept', () => {
  const column = { format: '#,##0.00" €"', decimalComma: true }
  expect(formatted('Preis', 'money', [1234.5], aggregate('sum', 'Preis'), column)).toEqual(['1.234,50 €'])
})

test('a format never hides a value', () => {
  const shown = (format, cells, measure) => formatted('Fee', 'money', cells, measure, { format })
  expect(shown('"$"#,##0', [2.5], aggregate('average', 'Fee'))).toEqual(['$2.50'])
  expect(shown('"$"0.00', [5, 0.0004, 1e-12, 0])).toEqual(['$5.00', '$0.0004', '1.0E-12', '$0.00'])
  expect(shown('0.00;[Red]0.00', [-2])).toEqual(['-2.00'])
  expect(shown(';;;', [7, 0])).toEqual(['7.00', '0.00'])
  expect(formatted('Fee', 'decimal', [1000, 0.001], aggregate('average', 'Fee'))).toEqual(['1,000.00', '0.001'])
})
