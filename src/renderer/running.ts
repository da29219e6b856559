import { same } from '../core/query/resolve.ts'
import type { QueryResult } from '../core/workspace/run-query.ts'
import { run, type Statement } from './results.ts'
import { dataVersion } from './tables.ts'

/** Long enough for the next keystroke to be read. */
const handOverMs = 100

interface Running {
  readonly statement: Statement
  readonly dataVersion: number
  readonly controller: AbortController
  readonly result: Promise<QueryResult>
  /** Of whoever waits for it now. */
  signal: AbortSignal
}

let latest: Running | undefined

function start(statement: Statement, signal: AbortSignal): Running {
  const controller = new AbortController()
  const result = run(statement, controller.signal).finally(() => {
    if (latest?.controller === controller) latest = undefined
  })
  return { statement, dataVersion: dataVersion.value, controller, result, signal }
}

/** Most keystrokes leave the query as it was, so one that is under way is handed on to them, not started again. */
export function runOrJoin(statement: Statement, signal: AbortSignal): Promise<QueryResult> {
  if (signal.aborted) return Promise.reject(signal.reason)
  if (
    latest &&
    (latest.controller.signal.aborted || latest.dataVersion !== dataVersion.value || !same(latest.statement, statement))
  ) {
    latest.controller.abort()
    latest = undefined
  }
  const running = (latest ??= start(statement, signal))
  running.signal = signal
  signal.addEventListener('abort', () =>
    setTimeout(() => running.signal.aborted && running.controller.abort(), handOverMs),
  )
  return running.result
}
