import { z } from 'zod'
import {
  aggregateFunctions,
  arithmeticOperators,
  comparators,
  comparisons,
  dateParts,
  directions,
  patternPositions,
  statistics,
  type Field,
  type Filter,
  type Measure,
  type Query,
} from './query.ts'

function tagged<Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) {
  return z.object({ kind: z.literal(kind), ...shape })
}

const value = z.union([z.string(), z.number()])
const operator = z.enum(arithmeticOperators)
const comparator = z.enum(comparators)
const negated = z.boolean()

const link = z.object({ key: z.string(), table: z.string(), target: z.string() })
const column = tagged('column', { name: z.string(), via: z.array(link).min(1).optional() })

const field: z.ZodType<Field> = z.discriminatedUnion('kind', [
  column,
  tagged('datePart', { part: z.enum(dateParts), column }),
  tagged('arithmetic', { operator, left: column, right: z.union([column, z.number()]) }),
])

const condition = z.discriminatedUnion('kind', [
  tagged('compare', { field, comparator, value }),
  tagged('between', { field, negated, low: value, high: value }),
  tagged('list', { field, negated, values: z.array(value) }),
  tagged('pattern', { field, negated, position: z.enum(patternPositions), text: z.string() }),
  tagged('blank', { field, negated }),
  tagged('columns', { field, comparator, other: column }),
  tagged('statistic', { field, comparator, statistic: z.enum(statistics) }),
])

const filter: z.ZodType<Filter> = z.discriminatedUnion('kind', [
  condition,
  tagged('any', { conditions: z.array(condition) }),
])

const aggregate = tagged('aggregate', { function: z.enum(aggregateFunctions), field: field.optional() })

const groupMeasure = z.discriminatedUnion('kind', [
  aggregate,
  tagged('calculation', { operator, left: aggregate, right: z.union([aggregate, z.number()]) }),
  tagged('portion', { of: aggregate, matching: z.array(filter) }),
])

const measure: z.ZodType<Measure> = z.discriminatedUnion('kind', [
  groupMeasure,
  tagged('acrossGroups', { comparison: z.enum(comparisons), of: aggregate }),
])

/** The shape of a query that comes from another process or from storage. `checkQuery` then checks its sense. */
export const querySchema: z.ZodType<Query> = z.object({
  table: z.string(),
  fields: z.array(field),
  measures: z.array(measure),
  distinct: z.boolean(),
  where: z.array(filter),
  having: z.array(z.object({ measure: groupMeasure, comparator, value: z.number() })),
  sort: z.array(z.object({ by: z.union([field, measure]), direction: z.enum(directions) })),
  limit: z.object({ count: z.number(), per: field.optional() }).optional(),
})
