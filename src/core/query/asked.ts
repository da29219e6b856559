import type { Query } from './query.ts'
import { same } from './resolve.ts'
import { searchKey } from './text.ts'

/** A question that the analyst settled on, with the query that answered it. */
export interface Asked {
  /** A follow-up comes after the questions that it refines, separated by "; ". */
  readonly question: string
  readonly query: Query
  readonly status: 'sure' | 'unsure' | 'edited'
}

/** The same words with the same query. */
export function isSameAsked(a: Asked, b: Asked): boolean {
  return same(a.query, b.query) && searchKey(a.question) === searchKey(b.question)
}
