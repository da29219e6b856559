import type { Query } from '../core/query/query.ts'
import type { Cell } from '../core/query/schema.ts'
import type { Source, Statement } from '../core/query/statement.ts'
import type { QueryResult } from '../core/workspace/run-query.ts'
import { request } from './bridge.ts'

export type { Statement }

let lastJob = 0

/** Gives a request the number by which `signal` cancels it. Aborting rejects at once, with the signal's reason. */
export function cancellable<Result>(send: (job: number) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const job = ++lastJob
    function cancel() {
      reject(signal!.reason)
      void request('cancelJob', { job })
    }
    signal?.addEventListener('abort', cancel)
    send(job)
      .finally(() => signal?.removeEventListener('abort', cancel))
      .then(resolve, reject)
  })
}

/** Runs a statement whose result is to be shown, and gives its first page. Aborting stops it. */
export function run(statement: Source, signal?: AbortSignal): Promise<QueryResult> {
  return cancellable((job) => request('run', { job, statement }), signal)
}

/** The rows of a small side query, such as a count. It never delays `run`. */
export function peek(query: Query, signal?: AbortSignal): Promise<Cell[][]> {
  return cancellable((job) => request('peek', { job, query }), signal)
}
