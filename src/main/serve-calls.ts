import { parentPort } from 'node:worker_threads'
import { outcomeOf, type Calls, type WorkerReply, type WorkerRequest } from './worker-protocol.ts'

/** Answers a `WorkerHost`, one call at a time. Told to stop, it runs `release` and ends, whatever calls are left. */
export function serveCalls(calls: Calls, release: () => void): void {
  // A utility process has its port on `process`, and wraps each message in an event.
  const port = parentPort ?? process.parentPort
  let idle = Promise.resolve()

  function receive(request: WorkerRequest): void {
    if (request.kind === 'stop') {
      release()
      process.exit()
    }
    idle = idle.then(async () => {
      const outcome = await outcomeOf(() => calls[request.name]!(...request.parameters))
      port.postMessage({ id: request.id, outcome } satisfies WorkerReply)
    })
  }

  if (parentPort) parentPort.on('message', receive)
  else process.parentPort.on('message', ({ data }) => receive(data))
}
