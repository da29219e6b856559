import { z } from 'zod'
import type { Answer } from '../core/answering/answer.ts'
import { querySchema } from '../core/query/query-schema.ts'
import type { Schema } from '../core/query/schema.ts'
import type { ImportedTable } from '../core/workspace/import-file.ts'
import type { QueryResult } from '../core/workspace/run-query.ts'

/** Everything that the window can ask of the main process, and what it must send. */
export const payloadSchemas = {
  schema: z.object({}),
  commonValues: z.object({ table: z.string(), column: z.string() }),
  chooseFiles: z.object({}),
  sampleFiles: z.object({}),
  importFile: z.object({ path: z.string() }),
  removeTable: z.object({ table: z.string() }),
  ask: z.object({ question: z.string(), refine: querySchema.optional() }),
  run: z.object({ query: querySchema }),
  storeLabel: z.object({
    question: z.string(),
    query: querySchema,
    correct: z.boolean(),
    source: z.enum(['mark', 'edit', 'alternative']),
  }),
}

export interface Replies {
  schema: Schema
  commonValues: readonly string[]
  chooseFiles: readonly string[]
  sampleFiles: readonly string[]
  importFile: readonly ImportedTable[]
  removeTable: void
  ask: Answer
  run: QueryResult
  storeLabel: void
}

export type RequestName = keyof typeof payloadSchemas
export type Payload<Name extends RequestName> = z.infer<(typeof payloadSchemas)[Name]>

/** What the preload script gives the page, as `window.sheetspeak`. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Replies[Name]>
  pathOf(file: File): string
}
