export const stages = ['reading', 'storing', 'indexing', 'saving'] as const
export type Stage = (typeof stages)[number]

/**
 * Is told how much of a stage is done, from 0 to 1. It cancels the import by throwing, and `saving` is its last
 * chance. Nothing is written while `reading`.
 */
export type Watcher = (stage: Stage, fraction: number) => void

export const unwatched: Watcher = () => {}
