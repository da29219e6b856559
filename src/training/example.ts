import type { Query } from '../core/query/query.ts'
import type { Refinement } from '../core/query/refinement.ts'
import type { Term } from '../core/query/term.ts'
import type { MemoryCatalogue } from './memory-catalogue.ts'

export type Split = 'train' | 'validation'

export interface Example {
  readonly question: string
  readonly catalogue: MemoryCatalogue
  /** `YYYY-MM-DD`, for relative dates. */
  readonly today: string
  /** Absent when the data holds no answer. For a follow-up, the query that it edits. */
  readonly query?: Query
  /** Present when the question is a follow-up. */
  readonly refinement?: Refinement
  readonly terms?: readonly Term[]
  /** Labelled by WikiSQL's conventions, which the product must not pick up. */
  readonly wikisqlStyle?: boolean
}
