import type { Query } from '../core/query/query.ts'

/** A question that the analyst settled on, with the query that answered it. */
export interface Asked {
  /** A follow-up comes after the questions that it refines, separated by "; ". */
  readonly question: string
  readonly query: Query
  readonly status: 'sure' | 'unsure' | 'edited'
}

export async function remember(_asked: Asked): Promise<void> {}
