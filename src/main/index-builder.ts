import type { Query } from '../core/query/query.ts'
import { slowCalls, WorkerHost, type Launch } from './worker-host.ts'
import type { QueryCalls } from './workers/query.ts'

/** An answer that another replaces sooner than this was to a half-typed question. */
const settleMs = 2000
const mostWaiting = 8
const description = 'The index'

/**
 * Builds covering indexes for the answers that the analyst stays on, each in a process of its own. A build holds the
 * workspace's write lock, so it is ended, and tried again later, as soon as any work that may write is slow.
 */
export class IndexBuilder {
  readonly #launch: Launch
  readonly #isWanted: (query: Query) => Promise<boolean>
  readonly #waiting: Query[] = []
  #latest: Query | undefined
  #timer: NodeJS.Timeout | undefined
  #building: { readonly host: WorkerHost<QueryCalls>; gaveWay: boolean } | undefined
  #stopped = false

  /** `readers` are the descriptions of the workers that never write. */
  constructor(launch: Launch, isWanted: (query: Query) => Promise<boolean>, readers: readonly string[]) {
    this.#launch = launch
    this.#isWanted = isWanted
    slowCalls.on('slow', (worker) => worker === description || readers.includes(worker) || this.#giveWay())
  }

  /** Call it with no query when a run starts, and with the query once it has been answered. */
  note(query?: Query): void {
    this.#latest = query
    this.#wait()
  }

  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#timer)
    await this.#building?.host.stop(0)
  }

  #wait(): void {
    clearTimeout(this.#timer)
    if (!this.#stopped) this.#timer = setTimeout(() => this.#settle(), settleMs)
  }

  #giveWay(): void {
    this.#wait()
    if (!this.#building) return
    this.#building.gaveWay = true
    void this.#building.host.stop(0)
  }

  async #settle(): Promise<void> {
    if (this.#latest) this.#waiting.splice(mostWaiting - 1, Infinity, this.#latest)
    this.#latest = undefined
    const query = this.#building ? undefined : this.#waiting.shift()
    if (!query) return
    const building = (this.#building = { host: new WorkerHost<QueryCalls>(description, this.#launch), gaveWay: false })
    try {
      if (await this.#isWanted(query)) await building.host.call('buildIndex', query)
    } catch (error) {
      if (building.gaveWay) this.#waiting.unshift(query)
      // Without the index, answers are only slower.
      else if (!this.#stopped) console.warn(error)
    }
    await building.host.stop()
    this.#building = undefined
    if (this.#waiting.length) this.#wait()
  }
}
