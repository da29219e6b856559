/** A worker's functions, by name. */
export type Calls = Record<string, (...parameters: never[]) => unknown>

export type WorkerRequest = { kind: 'call'; id: number; name: string; parameters: never[] } | { kind: 'stop' }

/** An error crosses threads and processes as its message. */
export type Outcome<Value = unknown> = { value: Value } | { error: string }

export interface WorkerReply {
  id: number
  outcome: Outcome
}

export async function outcomeOf<Value>(work: () => Value): Promise<Outcome<Awaited<Value>>> {
  try {
    return { value: await work() }
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) }
  }
}
