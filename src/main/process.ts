import { fileURLToPath } from 'node:url'
import { utilityProcess } from 'electron'
import type { Launch } from './worker-host.ts'

/** Runs a worker's script in a utility process, which can be ended, or crash, inside native code. */
export function processOf(script: URL, serviceName: string): Launch {
  return ({ onReply, onExit }) => {
    const child = utilityProcess.fork(fileURLToPath(script), [], { serviceName, env: process.env })
    const end = () => void process.kill(child.pid!, 'SIGKILL')
    child.on('message', onReply)
    child.on('exit', (code) => onExit(`exit code ${code}`))
    // It cannot be ended before it has spawned.
    return { post: (request) => child.postMessage(request), end: () => (child.pid ? end() : child.once('spawn', end)) }
  }
}
