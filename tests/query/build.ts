import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { toCity, toCustomer } from './shop.ts'

export const [id, region, amount, units, discount, ordered, shipped, note] = [
  'ID',
  'Region',
  'Amount',
  'Units',
  'Discount',
  'Ordered',
  'Shipped',
  'Note',
].map((name) => columnRef(name))
export const customerName = columnRef('Name', [toCustomer])
export const city = columnRef('City', [toCustomer])
export const cityRank = columnRef('rank', [toCustomer, toCity])

export const orders = (parts) => ({ ...wholeRows('Orders'), ...parts })
export const part = (part, column = ordered) => ({ kind: 'datePart', part, column })
export const arithmetic = (left, operator, right) => ({ kind: 'arithmetic', operator, left, right })
export const aggregate = (name, field) => ({ kind: 'aggregate', function: name, field })
export const count = aggregate('count')
export const total = aggregate('sum', amount)
export const calculation = (left, operator, right) => ({ kind: 'calculation', operator, left, right })
export const portion = (of, ...matching) => ({ kind: 'portion', of, matching })
export const across = (comparison, of = total) => ({ kind: 'acrossGroups', comparison, of })
export const compare = (field, comparator, value) => ({ kind: 'compare', field, comparator, value })
export const between = (field, low, high, negated = false) => ({ kind: 'between', field, negated, low, high })
export const list = (field, values, negated = false) => ({ kind: 'list', field, negated, values })
export const pattern = (field, position, text, negated = false) => ({ kind: 'pattern', field, negated, position, text })
export const blank = (field, negated = false) => ({ kind: 'blank', field, negated })
export const any = (...conditions) => ({ kind: 'any', conditions })
export const up = (by) => ({ by, direction: 'ascending' })
export const down = (by) => ({ by, direction: 'descending' })
