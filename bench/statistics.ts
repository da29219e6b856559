export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]!
}

export const median = (values: readonly number[]) => percentile(values, 0.5)

/** Does the work for one item after another, so that no two disturb each other. */
export function inTurn<Item, Result>(items: readonly Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  return Array.fromAsync(items, work)
}

export async function timed(work: () => unknown): Promise<{ ms: number }> {
  const startMs = performance.now()
  await work()
  return { ms: performance.now() - startMs }
}

/** The run that took the median time. */
export async function medianRun<Run extends { ms: number }>(count: number, run: () => Promise<Run>): Promise<Run> {
  const runs = await Array.fromAsync({ length: count }, run)
  return runs.sort((a, b) => a.ms - b.ms)[count >> 1]!
}
