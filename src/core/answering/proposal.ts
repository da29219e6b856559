import type { Query } from '../query/query.ts'

export type Status = 'sure' | 'unsure' | 'declined'

/** One way to understand a question. */
export interface Reading {
  readonly query: Query
  readonly sql: string
  readonly restatement: string
}

/** What the best reading made of a word or phrase, which lies between two character offsets of the question. */
export interface WordMark {
  readonly start: number
  readonly end: number
  readonly kind: 'matched' | 'doubtful' | 'unknown'
  /** A sentence. */
  readonly note: string
  /** It is all of a name, a cell, a term or a date, so it is not half typed. */
  readonly isWhole?: boolean
}

/** What the model makes of a question, before any query has run. */
export interface Proposal {
  readonly status: Status
  /** The estimated chance that the first reading is right. */
  readonly confidence: number
  /** The best reading, then up to three others. Empty when declined. */
  readonly readings: readonly Reading[]
  /** Why it is unsure or declined, a sentence each. */
  readonly doubts: readonly string[]
  /** In the question's order, and none overlaps another. */
  readonly words: readonly WordMark[]
}
