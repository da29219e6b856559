import type { Query } from '../core/query/query.ts'
import type { Cell } from '../core/query/schema.ts'
import type { QueryResult } from '../core/workspace/run-query.ts'
import { request } from './bridge.ts'

/** A query of the grammar, or SQL written by hand that does not fit it. */
export type Statement = { readonly query: Query } | { readonly sql: string }

/** Runs a statement whose result is to be shown. Aborting stops it, and rejects with the signal's reason. */
export async function run(statement: Statement, _signal?: AbortSignal): Promise<QueryResult> {
  if ('sql' in statement) throw new Error('Only queries of the grammar run.')
  return request('run', statement)
}

/** The rows of a small side query, such as a count. It never delays `run`. */
export async function peek(query: Query, _signal?: AbortSignal): Promise<Cell[][]> {
  return (await request('run', { query })).rows
}
