import { onScopeDispose } from 'vue'
import type { Command } from '../main/menu.ts'
import { listen } from './bridge.ts'

const handlers = new Map<Command, () => unknown>()

listen('command', (command) => handlers.get(command)?.())

/** Handles a menu's command for as long as the calling component is mounted. */
export function onCommand(command: Command, handle: () => unknown): void {
  handlers.set(command, handle)
  onScopeDispose(() => handlers.get(command) === handle && handlers.delete(command), true)
}
