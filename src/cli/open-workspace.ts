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

const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Ends the process by a signal, which unlike an ordinary exit does not wait for a thread inside SQLite. */
type End = (signal: NodeJS.Signals) => void

/** Runs `work` on the workspace that the options name, with their files imported. */
export async function withWorkspace(
  options: WorkspaceOptions,
  work: (workspace: Workspace, end: End) => unknown,
): Promise<void> {
  const throwAway = options.file && !options.workspace ? mkdtempSync(join(tmpdir(), 'sheetspeak-')) : undefined
  const workspace = Workspace.open(throwAway ?? options.workspace ?? defaultWorkspaceFolder)
  function tidy(): void {
    workspace.close()
    if (throwAway) rmSync(throwAway, { recursive: true })
    for (const signal of endingSignals) process.off(signal, end)
  }
  function end(signal: NodeJS.Signals): void {
    tidy()
    process.kill(process.pid, signal)
  }
  // Otherwise Ctrl+C would leave a copy of the files behind.
  if (throwAway) for (const signal of endingSignals) process.on(signal, end)
  try {
    for (const path of options.file ?? []) {
      const { importFile } = await import('../core/workspace/import-file.ts')
      for (const { table, notices } of await importFile(workspace, path)) {
        for (const notice of notices) console.error(printable(`${table}: ${notice}`))
      }
    }
    await work(workspace, end)
  } finally {
    tidy()
  }
}
