import { Worker } from 'node:worker_threads'
import type { Launch } from './worker-host.ts'

/** Runs a worker's script in a thread of this process. */
export function threadOf(script: URL): Launch {
  return ({ onReply, onExit }) => {
    const worker = new Worker(script)
    let reason: string | undefined
    worker.on('message', onReply)
    worker.on('error', (error: Error) => (reason = error.message))
    worker.on('exit', (code) => onExit(reason ?? `exit code ${code}`))
    return { post: (request) => worker.postMessage(request), end: () => void worker.terminate() }
  }
}
