import { useActiveElement } from '@vueuse/core'
import { computed, nextTick, onScopeDispose, shallowRef, watch } from 'vue'
import type { Command } from '../main/menu.ts'
import { listen, request } from './bridge.ts'
import { view } from './views.ts'

/** Of two for one command, the later one handles it. */
const handlers = shallowRef<readonly { command: Command; handle: () => unknown }[]>([])

const focused = useActiveElement()
const isTyping = computed(() => Boolean(focused.value?.matches(':read-write')))

async function run(command: Command): Promise<unknown> {
  if ((command === 'undo' || command === 'redo') && isTyping.value) return request('editText', command)
  // What lies behind a dialog is out of the keyboard's reach, as it is of the pointer's.
  if (document.querySelector('dialog:modal')) return
  if (command === 'question') {
    view.value = 'questions'
    await nextTick()
  }
  return handlers.value.findLast((handler) => handler.command === command)?.handle()
}

const handled = computed((): Command[] => [
  'question',
  ...(isTyping.value ? (['undo', 'redo'] as const) : []),
  ...handlers.value.map(({ command }) => command),
])

listen('command', run)
watch(handled, (commands) => request('enableCommands', commands), { immediate: true })

/** Handles a menu's command, and so enables its item, for as long as the calling component is mounted. */
export function onCommand(command: Command, handle: () => unknown): void {
  const handler = { command, handle }
  handlers.value = [...handlers.value, handler]
  onScopeDispose(() => (handlers.value = handlers.value.filter((other) => other !== handler)), true)
}
