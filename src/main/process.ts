import { fileURLToPath } from 'node:url'
import { app, utilityProcess } from 'electron'
import type { Launch } from './worker-host.ts'
import type { WorkerReply } from './worker-protocol.ts'

/** Runs a worker's script in a utility process, which can be ended, or crash, inside native code. */
export function processOf<Reply = WorkerReply>(script: URL, serviceName: string): Launch<Reply> {
  return ({ onReply, onExit }) => {
    const child = utilityProcess.fork(fileURLToPath(script), [], { serviceName, env: process.env })
    let reason: string | undefined
    function end(): void {
      try {
        process.kill(child.pid!, 'SIGKILL')
      } catch {
        // It has ended by itself, and its exit event is on the way.
      }
    }
    child.on('message', onReply)
    // V8 cannot go on, as when its heap is full. With no listener, this would be thrown in the main process.
    child.on('error', () => (reason = 'it crashed, perhaps for lack of memory'))
    child.on('exit', (code) => onExit(reason ?? `exit code ${code}`))
    return {
      post: (request) => child.postMessage(request),
      // It cannot be ended before it has spawned.
      end: () => (child.pid ? end() : child.once('spawn', end)),
      memoryBytes: () => 1024 * (app.getAppMetrics().find(({ pid }) => pid === child.pid)?.memory.workingSetSize ?? 0),
    }
  }
}
