import { workerData } from 'node:worker_threads'
import type { Query } from '../core/query/query.ts'
import { buildIndex } from '../core/workspace/build-index.ts'
import { Workspace } from '../core/workspace/workspace.ts'

const { folder, query } = workerData as { folder: string; query: Query }
const workspace = Workspace.open(folder)
try {
  buildIndex(workspace, query)
} finally {
  workspace.close()
}
