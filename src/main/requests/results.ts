import { z } from 'zod'
import { querySchema } from '../../core/query/query-schema.ts'
import { request, type Context } from './request.ts'

export function resultRequests({ storage }: Context) {
  return {
    run: request(z.object({ query: querySchema }), ({ query }) => storage.call('run', query)),
  }
}
