import { defaultWorkspaceFolder } from '../core/locations.ts'
import { Workspace } from '../core/workspace/workspace.ts'

let opened: Workspace | undefined

/** This worker's own connection. It opens on first use, so that a failure reaches the call that needed it. */
export function workspace(): Workspace {
  return (opened ??= Workspace.open(defaultWorkspaceFolder))
}

export function closeWorkspace(): void {
  opened?.close()
}
