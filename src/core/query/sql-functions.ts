import { fold } from './text.ts'

interface FunctionHost {
  function(name: string, options: { deterministic: boolean }, body: (cell: unknown) => unknown): unknown
}

/** Adds what our SQL calls and SQLite lacks. `median` is built into better-sqlite3's SQLite. */
export function registerFunctions(database: FunctionHost): void {
  database.function('fold', { deterministic: true }, (cell) => (typeof cell === 'string' ? fold(cell) : cell))
}
