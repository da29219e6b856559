import type { BrowserWindow } from 'electron'
import type { z } from 'zod'
import type { InferenceHost } from '../inference-host.ts'
import type { Learning } from '../learning.ts'
import type { WorkerHost } from '../worker-host.ts'
import type { StorageCalls } from '../workers/storage.ts'
import type { Events } from './index.ts'

export type Send = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void

/** What the handlers of requests work with. */
export interface Context {
  readonly window: BrowserWindow
  readonly send: Send
  readonly storage: WorkerHost<StorageCalls>
  readonly inference: InferenceHost
  readonly learning: Learning
  /** The app quits only when `stop` has finished. */
  readonly beforeQuit: (stop: () => Promise<unknown>) => void
}

/** A handler that validates its payload on receipt. */
export function request<Payload, Reply>(schema: z.ZodType<Payload>, handle: (payload: Payload) => Reply) {
  return async (payload: Payload): Promise<Awaited<Reply>> => await handle(schema.parse(payload))
}
