import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { findStarters } from '../../core/answering/starters.ts'
import { findTable } from '../../core/query/resolve.ts'
import { querySchema } from '../../core/query/query-schema.ts'
import { request, type Context } from './request.ts'

/** How long after a question the processor is left to its answer. */
const rightOfWayMs = 400

export function askingRequests({ storage, inference, learning }: Context) {
  let lastAskedMs = -Infinity
  async function proposeWhenFree(question: string) {
    while (performance.now() < lastAskedMs + rightOfWayMs) await sleep(rightOfWayMs)
    return inference.call('propose', question)
  }

  return {
    propose: request(z.object({ question: z.string(), refine: querySchema.optional() }), ({ question, refine }) =>
      inference.call('propose', question, refine).finally(() => (lastAskedMs = performance.now())),
    ),
    /** Stores an edit or a picked reading. Gives the label's id, so that a later choice can take its place. */
    storeChoice: request(
      z.object({ question: z.string(), query: querySchema, source: z.enum(['edit', 'alternative']) }),
      async (choice) => {
        await storage.call('storeLabel', { ...choice, correct: true }).then(learning.changed)
        const labels = await storage.call('labels')
        return labels.findLast(({ question, source }) => question === choice.question && source === choice.source)?.id
      },
    ),
    starters: request(z.object({ table: z.string() }), async ({ table }) => {
      const found = findTable(await storage.call('schema'), table)
      if (!found) return []
      const starters = await findStarters(
        found,
        (column) => storage.call('commonValues', table, column),
        proposeWhenFree,
      )
      return starters.map(({ question }) => question)
    }),
    commonValues: request(z.object({ table: z.string(), column: z.string() }), ({ table, column }) =>
      storage.call('commonValues', table, column),
    ),
    cellsStartingWith: request(z.object({ prefixes: z.array(z.string()) }), ({ prefixes }) =>
      storage.call('cellsStartingWith', prefixes),
    ),
  }
}
