import { z } from 'zod'
import { querySchema } from '../../core/query/query-schema.ts'
import { questionLists } from '../../core/workspace/questions.ts'
import { request, type Context } from './request.ts'

const list = z.enum(questionLists)
const asked = z.object({ question: z.string(), query: querySchema, status: z.enum(['sure', 'unsure', 'edited']) })

export function historyRequests({ storage }: Context) {
  return {
    remembered: request(z.object({ list }), ({ list }) => storage.call('remembered', list)),
    remember: request(asked, (asked) => storage.call('remember', asked)),
    pin: request(asked, (asked) => storage.call('pin', asked)),
    /** Without an id, the whole list. */
    forget: request(z.object({ list, id: z.int().optional() }), ({ list, id }) => storage.call('forget', list, id)),
  }
}
