import { parentPort } from 'node:worker_threads'
import { outcomeOf, type Calls, type WorkerReply, type WorkerRequest } from './worker-protocol.ts'

/**
 * Answers a `WorkerHost`, one call at a time. Told to stop, it drops the waiting calls, runs `release` and ends the
 * thread. `release` is given a promise of the end of the running call, for work that must not be cut short.
 */
export function serveCalls(calls: Calls, release: (idle: Promise<void>) => unknown): void {
  // A utility process has its port on `process`, and wraps each message in an event.
  const port = parentPort ?? process.parentPort
  let idle = Promise.resolve()
  let stopping = false

  async function receive(request: WorkerRequest): Promise<void> {
    if (request.kind === 'stop') {
      stopping = true
      await release(idle)
      process.exit()
    }
    idle = idle.then(async () => {
      if (stopping) return
      const outcome = await outcomeOf(() => calls[request.name]!(...request.parameters))
      port.postMessage({ id: request.id, outcome } satisfies WorkerReply)
    })
  }

  if (parentPort) parentPort.on('message', receive)
  else process.parentPort.on('message', ({ data }) => receive(data))
}
