/** What the learner tells the main process: its progress from 0 to 1, and then how it ended. */
export type LearnerMessage =
  | { readonly kind: 'running'; readonly progress: number }
  | { readonly kind: 'finished'; readonly accepted: boolean }
  | { readonly kind: 'nothingToLearn' }
  | { readonly kind: 'failed'; readonly reason: string }
