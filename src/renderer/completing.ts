import { shallowRef } from 'vue'
import { completionsFor, fragmentsAt, type Completion } from '../core/query/completion.ts'
import type { Term } from '../core/query/term.ts'
import { listen, request } from './bridge.ts'
import { schema } from './tables.ts'

export const terms = shallowRef<readonly Term[]>([])
export const completions = shallowRef<readonly Completion[]>([])

/** The fragments last asked about. A reply about any others is late. */
let wanted: object | undefined

// A model or workspace that cannot be opened is reported with the question.
async function loadTerms(): Promise<void> {
  terms.value = await request('vocabulary', {}).catch(() => [])
}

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
  completions.value = completionsFor(fragments, { schema: schema.value ?? [], terms: terms.value, cells })
}

listen('learningChanged', loadTerms)
loadTerms()
