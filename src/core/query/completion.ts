import type { FoundCell } from './catalogue.ts'
import { resolveColumn } from './resolve.ts'
import { columnRef } from './query.ts'
import type { Schema } from './schema.ts'
import type { Term } from './term.ts'
import { fold, searchKey } from './text.ts'

const longestFragmentWords = 5
const mostCompletions = 6

/** The last few words before the caret, from `start` on. */
export interface Fragment {
  readonly start: number
  readonly text: string
}

/** What may take the place of the text between `start` and the caret. */
export interface Completion extends Fragment {
  /** "column", "sheet", "your term", or the name of a cell's column. */
  readonly source: string
}

/** The runs of words that end at the caret, the longest first. None inside a word or after a closing mark. */
export function fragmentsAt(text: string, caret: number): Fragment[] {
  const typed = text.slice(0, caret)
  if (/^[\p{L}\p{M}\p{N}]/u.test(text.slice(caret)) || !/[\p{L}\p{M}\p{N}][ _-]?$/u.test(typed)) return []
  return Array.from(typed.matchAll(/[\p{L}\p{M}\p{N}]+/gu), ({ index }) => ({ start: index, text: typed.slice(index) }))
    .slice(-longestFragmentWords)
    .filter((fragment) => fragment.text.length > 1 && /\p{L}/u.test(fragment.text))
}

/** Names come before cells, and a match of more words before one of fewer. `cells` has a list for each fragment. */
export function completionsFor(
  fragments: readonly Fragment[],
  { schema, terms, cells }: { schema: Schema; terms: readonly Term[]; cells: readonly (readonly FoundCell[])[] },
): Completion[] {
  const names = [
    ...terms.map(({ phrase }) => ({ text: phrase, source: 'your term' })),
    ...schema.flatMap(({ columns }) =>
      columns.flatMap(({ name, hidden }) => (hidden ? [] : { text: name, source: 'column' })),
    ),
    ...schema.map(({ name }) => ({ text: name, source: 'sheet' })),
  ].map((name) => ({ ...name, key: searchKey(name.text) }))

  const found = new Map<string, Completion>()
  for (const [at, { start, text: typed }] of fragments.entries()) {
    const isWordDone = /[ _-]$/.test(typed)
    const prefix = searchKey(typed) + (isWordDone ? ' ' : '')
    const values = (cells[at] ?? [])
      .filter(({ table, column }) => resolveColumn(schema, table, columnRef(column))?.hidden !== true)
      .map(({ value, column, key }) => ({ text: value, source: column, key }))
    const starting = [...names, ...values].filter(({ key }) => key.startsWith(prefix))
    // "pri" finds Unit Price too.
    const within = isWordDone || prefix.length < 3 ? [] : names.filter(({ key }) => key.includes(` ${prefix}`))
    for (const { text, source } of [...starting, ...within]) {
      if (!found.has(fold(text))) found.set(fold(text), { start, text, source })
    }
    // Once a name is whole, its last word is not the start of another.
    if (starting.some(({ key }) => key === prefix)) {
      for (const { key, text } of [...starting, ...within])
        if (!key.startsWith(prefix) || key === prefix) found.delete(fold(text))
      break
    }
  }
  return [...found.values()].slice(0, mostCompletions)
}

export function complete(text: string, caret: number, completion: Completion): { text: string; caret: number } {
  const head = `${text.slice(0, completion.start)}${completion.text.replace(/\s+/g, ' ')}`
  const tail = text.slice(caret)
  const gap = tail ? '' : ' '
  return { text: head + gap + tail, caret: head.length + gap.length }
}
