import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { sqlMemory } from '../core/workspace/run-sql.ts'
import { withWorkspace, type WorkspaceOptions } from './open-workspace.ts'

const memoryIntervalMs = 50

/** The statement runs in a thread, so that this one is free to notice Ctrl+C or runaway memory. */
export function runStatement(sql: string, options: WorkspaceOptions): Promise<void> {
  return withWorkspace(options, async ({ folder }, end) => {
    const watch = setInterval(() => {
      if (process.memoryUsage.rss() <= sqlMemory.mostBytes) return
      console.error(sqlMemory.refusal)
      end('SIGKILL')
    }, memoryIntervalMs)
    const workerData = { folder, sql, json: options.json }
    const thread = new Worker(new URL('sql-thread.ts', import.meta.url), { workerData })
    await once(thread, 'exit').finally(() => clearInterval(watch))
  })
}
