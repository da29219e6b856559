import { fileURLToPath } from 'node:url'
import { app, utilityProcess } from 'electron'
import type { Launch } from './worker-host.ts'

/** Runs a worker's script in a utility process, which can be ended, or crash, inside native code. */
export function processOf(script: URL, serviceName: string): Launch {
  return ({ onReply, onExit }) => {
    const child = utilityProcess.fork(fileURLToPath(script), [], { serviceName, env: process.env })
    function end(): void {
      try {
        process.kill(child.pid!, 'SIGKILL')
      } catch {
        // It has ended by itself, and its exit event is on the way.
      }
    }
    child.on('message', onReply)
    child.on('exit', (code) => onExit(`exit code ${code}`))
    return {
      post: (request) => child.postMessage(request),
      // It cannot be ended before it has spawned.
      end: () => (child.pid ? end() : child.once('spawn', end)),
      memoryBytes: () => 1024 * (app.getAppMetrics().find(({ pid }) => pid === child.pid)?.memory.workingSetSize ?? 0),
    }
  }
}
