import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { defaultWorkspaceFolder } from '../core/locations.ts'
import { Workspace } from '../core/workspace/workspace.ts'
import { printable, type OutputOptions } from './output.ts'

export interface WorkspaceOptions extends OutputOptions {
  readonly workspace?: string
  readonly file?: readonly string[]
}

/** Runs `work` on the workspace that the options name, with their files imported. */
export async function withWorkspace(options: WorkspaceOptions, work: (workspace: Workspace) => unknown): Promise<void> {
  const throwAway = options.file && !options.workspace ? mkdtempSync(join(tmpdir(), 'sheetspeak-')) : undefined
  const workspace = Workspace.open(throwAway ?? options.workspace ?? defaultWorkspaceFolder)
  try {
    for (const path of options.file ?? []) {
      const { importFile } = await import('../core/workspace/import-file.ts')
      for (const { table, notices } of await importFile(workspace, path)) {
        for (const notice of notices) console.error(printable(`${table}: ${notice}`))
      }
    }
    await work(workspace)
  } finally {
    workspace.close()
    if (throwAway) rmSync(throwAway, { recursive: true })
  }
}
