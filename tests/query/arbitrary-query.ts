import * as fc from 'fast-check'
import { monthNames, weekdayNames } from '../../src/core/query/calendar.ts'
import { checkQuery } from '../../src/core/query/check.ts'
import {
  aggregateFunctions,
  arithmeticOperators,
  columnRef,
  comparators,
  comparisons,
  dateParts,
  directions,
  patternPositions,
  statistics,
  wholeRows,
} from '../../src/core/query/query.ts'
import { fieldType, findTable } from '../../src/core/query/resolve.ts'
import { isDate, isNumeric } from '../../src/core/query/schema.ts'

const oneOf = (items) => fc.constantFrom(...items)
const upTo = (maxLength, item, minLength = 0) => fc.array(item, { minLength, maxLength })
const record = (parts) => fc.record(parts, { noNullPrototype: true })
const tagged = (kind, parts) => record({ kind: fc.constant(kind), ...parts })

const number = oneOf([0, 1, 2, 100, -5, 0.25, -1.5, 2024, 1e21, 1e-7])
const text = fc.oneof(
  oneOf(['North', 'MÜNCHEN', 'a"b', 'select', "it's", '50%_\\', '%', '\\', '', '12', '2024-01-01', "'; --\n  x"]),
  fc.string({ maxLength: 4 }),
)
const day = oneOf(['2024-01-01', '2024-01-31', '2024-02-29', '1999-12-31'])
const periods = {
  quarter: ['2024-Q1', '2023-Q4'],
  month: ['2024-01', '2023-12'],
  weekday: weekdayNames,
  monthOfYear: monthNames,
  quarterOfYear: ['Q1', 'Q4'],
}
const comparator = oneOf(comparators)
const operator = oneOf(arithmeticOperators)
const negated = fc.boolean()

function reachableColumns(schema, tableName, via = []) {
  const { columns, links } = findTable(schema, tableName)
  const further = via.length < 2 ? links.flatMap((link) => reachableColumns(schema, link.table, [...via, link])) : []
  return [...columns.map(({ name }) => columnRef(name, via)), ...further]
}

/** Parts are drawn with little regard to type, and `checkQuery` alone decides which are kept. */
function tableQuery(schema, table) {
  const accepts = (parts) => checkQuery({ ...wholeRows(table), ...parts }, schema) === undefined
  const columns = reachableColumns(schema, table)
  const column = fc.oneof(oneOf(columns), oneOf(columns.filter(({ via }) => !via)))
  const isField = (field) => accepts({ fields: [field] })
  const field = fc.oneof(
    { arbitrary: column, weight: 3 },
    tagged('datePart', { part: oneOf(dateParts), column }).filter(isField),
    tagged('arithmetic', { operator, left: column, right: fc.oneof(column, number) }).filter(isField),
  )

  const condition = field
    .chain((chosen) => {
      const type = fieldType(schema, table, chosen)
      const plain = isNumeric({ type }) ? number : isDate({ type }) ? day : text
      const value = periods[chosen.part] ? oneOf(periods[chosen.part]) : plain
      const field = fc.constant(chosen)
      return fc.oneof(
        tagged('compare', { field, comparator, value }),
        tagged('between', { field, negated, low: value, high: value }),
        tagged('list', { field, negated, values: upTo(3, value) }),
        tagged('pattern', { field, negated, position: oneOf(patternPositions), text }),
        tagged('blank', { field, negated }),
        tagged('columns', { field, comparator, other: column }),
        tagged('statistic', { field, comparator, statistic: oneOf(statistics) }),
      )
    })
    .filter((condition) => accepts({ where: [condition] }))
  const filter = fc.oneof(condition, condition, tagged('any', { conditions: upTo(3, condition, 2) }))

  const isMeasure = (measure) => accepts({ fields: [columns[0]], measures: [measure] })
  const aggregate = fc.oneof(tagged('aggregate', { function: fc.constant('count') }), {
    arbitrary: tagged('aggregate', { function: oneOf(aggregateFunctions), field }).filter(isMeasure),
    weight: 4,
  })
  const groupMeasure = fc.oneof(
    aggregate,
    tagged('calculation', { operator, left: aggregate, right: fc.oneof(aggregate, number) }).filter(isMeasure),
    tagged('portion', { of: aggregate, matching: upTo(2, filter) }).filter(isMeasure),
  )
  const measure = fc.oneof(
    groupMeasure,
    tagged('acrossGroups', { comparison: oneOf(comparisons), of: aggregate }).filter(isMeasure),
  )

  return record({ fields: upTo(3, field), measures: upTo(2, measure), distinct: fc.boolean() })
    .filter(accepts)
    .chain(({ fields, measures, distinct }) => {
      const shownOr = (shown, other) => (shown.length ? fc.oneof(oneOf(shown), oneOf(shown), other) : other)
      const by = shownOr([...fields, ...measures], fc.oneof(field, measure))
      const testable = measures.filter(({ kind }) => kind !== 'acrossGroups')
      const count = fc.integer({ min: 1, max: 3 })
      return record({
        where: upTo(2, filter),
        having: upTo(
          fields.length && measures.length ? 2 : 0,
          record({ measure: shownOr(testable, groupMeasure), comparator, value: number }),
        ),
        sort: upTo(2, record({ by, direction: oneOf(directions) })),
        limit: fc.oneof(fc.constant(undefined), record({ count }), record({ count, per: shownOr(fields, field) })),
      }).map((rest) => ({ table, fields, measures, distinct, ...rest }))
    })
    .filter(accepts)
}

/** Any query that `checkQuery` accepts over a schema. */
export function arbitraryQuery(schema) {
  return fc.oneof(...schema.map(({ name }) => tableQuery(schema, name)))
}
