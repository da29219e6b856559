import { isKey } from '../../linking/column-index.ts'
import type { LinkedColumn } from '../../linking/linking.ts'
import { aggregateFunctions, arithmeticOperators, comparisons } from '../../query/query.ts'
import type { Aggregate, AggregateFunction, Field, Measure } from '../../query/query.ts'
import { aggregateType, columnsOf } from '../../query/resolve.ts'
import { isDate, isNumeric } from '../../query/schema.ts'
import { choose, isKind, isOneOf, when, type Rule } from './choices.ts'
import { factor, field, termsFor, type Scope, type TypedField } from './fields.ts'
import { filters } from './filters.ts'

/** What a field or a measure can start with. */
export function heads(scope: Scope) {
  return [...scope.columns, ...when(scope.full, 'rows'), ...termsFor(scope, 'measure')]
}

/** A looked-up value repeats for each row that names it, so it is never added up or averaged. Nor is an id. */
function applies(name: AggregateFunction, typed: TypedField, scope: Scope): boolean {
  const own = columnsOf(typed.field).some(({ via }) => !via)
  if (!scope.full && (name === 'distinctCount' || name === 'median')) return false
  if (name === 'min' || name === 'max') return isNumeric(typed) || isDate(typed)
  const isAmount = isNumeric(typed) && !(scope.full && isKey(typed.source))
  return name === 'distinctCount' || (own && (name === 'count' || isAmount))
}

function* aggregateOrField(scope: Scope, head: LinkedColumn | 'rows', plainAllowed: boolean): Rule<Aggregate | Field> {
  if (head === 'rows') return { kind: 'aggregate', function: 'count' }
  const [typed, picked] = yield* field(scope, head, 'function', (candidate) => [
    ...when(plainAllowed, 'plain'),
    ...aggregateFunctions.filter((name) => applies(name, candidate, scope)),
    ...termsFor(scope, 'function').filter(({ meaning }) => applies(meaning.function, candidate, scope)),
  ])
  if (picked === 'plain') return typed.field
  return { kind: 'aggregate', function: isKind(picked, 'term') ? picked.meaning.function : picked, field: typed.field }
}

/** A field or a measure that starts with `head`. In a test of groups it is a measure that each group has by itself. */
export function* expression(
  scope: Scope,
  head: ReturnType<typeof heads>[number],
  inHaving = false,
): Rule<Field | Measure> {
  if (isKind(head, 'term')) return head.meaning.measure
  const first = yield* aggregateOrField(scope, head, !inHaving)
  if (first.kind !== 'aggregate' || !scope.full) return first

  const numeric = isNumeric({ type: aggregateType(scope.linking.catalogue.schema, scope.table, first) })
  const additive = first.function === 'count' || first.function === 'sum'
  const picked = yield* choose('measure', [
    'done',
    ...arithmeticOperators.filter((operator) => numeric || operator === '-'),
    ...when(additive, 'portion'),
    ...when(numeric && !inHaving, ...comparisons.filter((comparison) => additive || comparison !== 'share')),
  ])
  if (picked === 'done') return first
  if (picked === 'portion') return { kind: 'portion', of: first, matching: (yield* filters(scope, ['done']))[0] }
  if (isOneOf(comparisons, picked)) return { kind: 'acrossGroups', comparison: picked, of: first }
  const second = yield* choose('secondAggregate', [...scope.columns, 'rows', ...scope.numbers])
  const right = isKind(second, 'number')
    ? factor(second)
    : ((yield* aggregateOrField(scope, second, false)) as Aggregate)
  return { kind: 'calculation', operator: picked, left: first, right }
}
