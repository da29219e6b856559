import { z } from 'zod'
import type { Answer } from '../core/answering/answer.ts'
import type { Version } from '../core/learning/versions.ts'
import type { Entry } from '../core/learning/vocabulary.ts'
import { querySchema } from '../core/query/query-schema.ts'
import { columnTypes, type Schema } from '../core/query/schema.ts'
import { meaningSchema } from '../core/query/term-schema.ts'
import type { Settings } from '../core/sheets/settings.ts'
import type { ImportedTable } from '../core/workspace/import-file.ts'
import type { Label } from '../core/workspace/labels.ts'
import type { Preview } from '../core/workspace/reread-table.ts'
import type { QueryResult } from '../core/workspace/run-query.ts'
import type { Progress } from './import-state.ts'
import type { LearnerState } from './learner-host.ts'

const termName = z.object({ phrase: z.string(), table: z.string() })
const dateOrder = z.enum(['day', 'month']).optional()
const settings: z.ZodType<Settings> = z.object({
  headerRow: z.int().nonnegative().optional(),
  separator: z.string().length(1).optional(),
  dateOrder,
  decimalMark: z.enum(['.', ',']).optional(),
  columns: z.array(z.object({ name: z.string(), type: z.enum(columnTypes).optional(), dateOrder })).optional(),
})
const importJob = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('file'), path: z.string() }),
  z.object({ kind: z.literal('paste'), text: z.string() }),
  z.object({ kind: z.literal('refresh'), table: z.string() }),
  z.object({ kind: z.literal('reread'), table: z.string(), settings }),
])
export type ImportJob = z.infer<typeof importJob>

/** Everything that the window can ask of the main process, and what it must send. */
export const payloadSchemas = {
  schema: z.object({}),
  commonValues: z.object({ table: z.string(), column: z.string() }),
  chooseFiles: z.object({}),
  sampleFiles: z.object({}),
  runImport: importJob,
  cancelImport: z.object({}),
  tableSettings: z.object({ table: z.string() }),
  /** Cancels any earlier one. */
  preview: z.object({ table: z.string(), settings }),
  cancelPreview: z.object({}),
  renameTable: z.object({ table: z.string(), name: z.string() }),
  removeTable: z.object({ table: z.string() }),
  ask: z.object({ question: z.string(), refine: querySchema.optional() }),
  run: z.object({ query: querySchema }),
  storeLabel: z.object({
    question: z.string(),
    query: querySchema,
    correct: z.boolean(),
    source: z.enum(['mark', 'edit', 'alternative']),
  }),
  labels: z.object({}),
  saveLabel: z.object({ question: z.string(), sql: z.string(), correct: z.boolean(), replaces: z.int().optional() }),
  deleteLabel: z.object({ id: z.int() }),
  vocabulary: z.object({}),
  saveTerm: z.object({ term: termName.extend({ meaning: meaningSchema }), replaces: termName.optional() }),
  deleteTerm: termName,
  versions: z.object({}),
  /** Without an id, the base model. */
  chooseRun: z.object({ id: z.int().optional() }),
  learnerState: z.object({}),
  startLearner: z.object({}),
  cancelLearner: z.object({}),
}

export interface ListedLabel extends Label {
  /** Why it has no effect for now, if it has none. */
  readonly setAside?: string
}

export interface Replies {
  schema: Schema
  commonValues: readonly string[]
  chooseFiles: readonly string[]
  sampleFiles: readonly string[]
  /** Undefined if it was cancelled, as a preview is. */
  runImport: readonly ImportedTable[] | undefined
  cancelImport: void
  tableSettings: Settings
  preview: Preview | undefined
  cancelPreview: void
  renameTable: void
  removeTable: void
  ask: Answer
  run: QueryResult
  storeLabel: void
  labels: readonly ListedLabel[]
  saveLabel: void
  deleteLabel: void
  vocabulary: readonly Entry[]
  saveTerm: void
  deleteTerm: void
  versions: readonly Version[]
  chooseRun: void
  learnerState: LearnerState
  startLearner: void
  cancelLearner: void
}

/** Everything that the main process tells the window unasked. */
export interface Events {
  learnerState: LearnerState
  /** The labels, the vocabulary or the runs may have changed. */
  learningChanged: undefined
  importProgress: Progress | undefined
  previewProgress: Progress | undefined
  /** From the File menu. The second carries the clipboard's text. */
  openChosen: undefined
  pasteChosen: string
}

export type RequestName = keyof typeof payloadSchemas
export type Payload<Name extends RequestName> = z.infer<(typeof payloadSchemas)[Name]>

/** What the preload script gives the page, as `window.sheetspeak`. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Replies[Name]>
  listen<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void
  pathOf(file: File): string
}
