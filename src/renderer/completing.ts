import { shallowRef } from 'vue'
import { completionsFor, fragmentsAt, type Completion } from '../core/query/completion.ts'
import { request } from './bridge.ts'
import { vocabulary } from './learning.ts'
import { schema } from './tables.ts'

export const completions = shallowRef<readonly Completion[]>([])

/** The fragments last asked about. A reply about any others is late. */
let wanted: object | undefined

export function dismissCompletions(): void {
  wanted = undefined
  completions.value = []
}

export async function suggest(text: string, caret: number): Promise<void> {
  const fragments = fragmentsAt(text, caret)
  if (!fragments.length) return dismissCompletions()
  wanted = fragments
  const cells = await request('cellsStartingWith', { prefixes: fragments.map(({ text }) => text) }).catch(() => [])
  if (wanted !== fragments) return
  completions.value = completionsFor(fragments, { schema: schema.value ?? [], terms: vocabulary.value ?? [], cells })
}
