import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { sqlMemory } from '../core/workspace/run-sql.ts'
import { withWorkspace, type WorkspaceOptions } from './open-workspace.ts'

const memoryIntervalMs = 50

/**
 * The statement runs in a thread, so that this one is free to notice Ctrl+C or runaway memory and tidy up.
 * A thread inside SQLite cannot be ended and holds up an ordinary exit, so the process then ends by a signal.
 */
export async function runStatement(sql: string, options: WorkspaceOptions): Promise<void> {
  let ending: NodeJS.Signals | undefined
  try {
    await withWorkspace(options, async ({ folder }) => {
      const stopped = Promise.withResolvers<void>()
      function stop(signal: NodeJS.Signals): void {
        ending = signal
        stopped.resolve()
      }
      process.once('SIGINT', stop).once('SIGTERM', stop)
      const watch = setInterval(() => {
        if (process.memoryUsage.rss() <= sqlMemory.mostBytes) return
        console.error(sqlMemory.refusal)
        stop('SIGKILL')
      }, memoryIntervalMs)
      const workerData = { folder, sql, json: options.json }
      const thread = new Worker(new URL('sql-thread.ts', import.meta.url), { workerData })
      await Promise.race([once(thread, 'exit'), stopped.promise]).finally(() => clearInterval(watch))
    })
  } finally {
    if (ending) process.kill(process.pid, ending)
  }
}
