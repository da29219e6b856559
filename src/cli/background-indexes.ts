import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Query } from '../core/query/query.ts'
import { wantsIndex } from '../core/workspace/build-index.ts'
import type { Workspace } from '../core/workspace/workspace.ts'
import { printable } from './output.ts'

/** Builds the indexes that would speed up the questions asked, one at a time, while the next are answered. */
export class BackgroundIndexes {
  readonly #workspace: Workspace
  finished = Promise.resolve()

  constructor(workspace: Workspace) {
    this.#workspace = workspace
  }

  note(query: Query): void {
    this.finished = this.finished
      .then(() => this.#build(query))
      .catch((error: Error) => console.error(printable(error.message)))
  }

  async #build(query: Query): Promise<void> {
    if (!wantsIndex(this.#workspace, query)) return
    const workerData = { folder: this.#workspace.folder, query }
    await once(new Worker(new URL('index-thread.ts', import.meta.url), { workerData }), 'exit')
  }
}
