import { z } from 'zod'
import { querySchema } from '../../core/query/query-schema.ts'
import type { Statement } from '../../core/query/statement.ts'
import { sqlMemory } from '../../core/workspace/run-sql.ts'
import { processOf } from '../process.ts'
import { QueryLane } from '../query-lane.ts'
import type { QueryCalls } from '../workers/query.ts'
import { request, type Context } from './request.ts'

const keepAfterPeekMs = 5000

const statement = z.union([z.object({ query: querySchema }), z.object({ sql: z.string() })])
/** The page numbers each request that it may cancel. */
const job = z.object({ job: z.int() })

const memoryFor = (statement: Statement) => ('sql' in statement ? sqlMemory : undefined)

export function resultRequests({ beforeQuit }: Context) {
  const script = new URL('query-worker.js', import.meta.url)
  const answers = new QueryLane<QueryCalls>('The query', processOf(script, 'Sheetspeak queries'))
  const side = new QueryLane<QueryCalls>('The query', processOf(script, 'Sheetspeak side queries'))
  beforeQuit(() => Promise.all([answers.stop(), side.stop()]))
  answers.warm()

  const running = new Map<number, AbortController>()
  function cancellable<Result>(job: number, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const controller = new AbortController()
    running.set(job, controller)
    return work(controller.signal).finally(() => running.delete(job))
  }

  return {
    run: request(job.extend({ statement }), ({ job, statement }) =>
      cancellable(job, (signal) =>
        answers.run((host) => host.call('run', statement), { signal, memory: memoryFor(statement) }),
      ),
    ),
    peek: request(job.extend({ query: querySchema }), ({ job, query }) =>
      cancellable(job, (signal) => side.run((host) => host.call('peek', query), { signal, keepMs: keepAfterPeekMs })),
    ),
    cancelJob: request(job, ({ job }) => running.get(job)?.abort()),
  }
}
