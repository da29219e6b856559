import { z } from 'zod'
import { querySchema } from '../../core/query/query-schema.ts'
import { request, type Context } from './request.ts'

export function askingRequests({ storage, inference }: Context) {
  return {
    propose: request(z.object({ question: z.string(), refine: querySchema.optional() }), ({ question, refine }) =>
      inference.call('propose', question, refine),
    ),
    commonValues: request(z.object({ table: z.string(), column: z.string() }), ({ table, column }) =>
      storage.call('commonValues', table, column),
    ),
    cellsStartingWith: request(z.object({ prefixes: z.array(z.string()) }), ({ prefixes }) =>
      storage.call('cellsStartingWith', prefixes),
    ),
  }
}
