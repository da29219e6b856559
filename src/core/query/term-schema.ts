import { z } from 'zod'
import { querySchema } from './query-schema.ts'
import { aggregateFunctions, wholeRows, type Filter, type Measure } from './query.ts'
import type { Meaning } from './term.ts'

const fitsQuery = (part: object) => querySchema.safeParse({ ...wholeRows(''), ...part }).success

/** The shape of a meaning that comes from another process. `checkTerm` then checks its sense. */
export const meaningSchema: z.ZodType<Meaning> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('column'), column: z.string() }),
  z.object({ kind: z.literal('value'), column: z.string(), value: z.string() }),
  z.object({ kind: z.literal('filters'), filters: z.custom<readonly Filter[]>((where) => fitsQuery({ where })) }),
  z.object({ kind: z.literal('measure'), measure: z.custom<Measure>((item) => fitsQuery({ measures: [item] })) }),
  z.object({ kind: z.literal('function'), function: z.enum(aggregateFunctions) }),
  z.object({ kind: z.literal('limit'), count: z.number() }),
])
