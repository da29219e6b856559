import { Worker } from 'node:worker_threads'

const watch = `
  const parent = process.ppid
  setInterval(() => {
    try {
      process.kill(parent, 0)
    } catch {
      process.kill(process.pid, 'SIGKILL')
    }
  }, 500)`

/** Ends this process if the app crashes. That takes a thread, since the main one may be inside SQLite for ever. */
export function endWithParent(): void {
  new Worker(watch, { eval: true }).unref()
}
