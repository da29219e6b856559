import { threadOf } from './thread.ts'
import { WorkerHost } from './worker-host.ts'
import type { InferenceCalls } from './workers/inference.ts'

export class InferenceHost extends WorkerHost<InferenceCalls> {
  constructor() {
    super('The model', threadOf(new URL('inference-worker.js', import.meta.url)))
  }
}
