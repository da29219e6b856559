import { text } from 'node:stream/consumers'
import { z } from 'zod'
import { localToday } from '../core/answering/answer.ts'
import { fromSql } from '../core/query/from-sql.ts'
import type { Schema } from '../core/query/schema.ts'
import { storeLabel, type NewLabel } from '../core/workspace/labels.ts'
import { withWorkspace, type WorkspaceOptions } from './open-workspace.ts'
import { report } from './output.ts'

const lineSchema = z.object({ question: z.string().trim().min(1), sql: z.string(), correct: z.boolean() })

function readLabel(line: string, lineNumber: number, schema: Schema, today: string): NewLabel {
  try {
    const { question, sql, correct } = lineSchema.parse(JSON.parse(line))
    return { question, query: fromSql(sql, schema), correct, source: 'mark', today }
  } catch (cause) {
    const isMalformed = cause instanceof z.ZodError || cause instanceof SyntaxError
    const problem = isMalformed
      ? 'Write it as {"question": "...", "sql": "...", "correct": true}.'
      : (cause as Error).message
    throw new Error(`Line ${lineNumber} is not a label, so nothing was stored. ${problem}`, { cause })
  }
}

export async function storeLabels(options: WorkspaceOptions & { today?: string }): Promise<void> {
  const lines = (await text(process.stdin)).split('\n')
  await withWorkspace(options, (workspace) => {
    const { schema } = workspace.catalogue()
    const labels = lines.flatMap((line, index) =>
      line.trim() ? [readLabel(line, index + 1, schema, options.today ?? localToday())] : [],
    )
    workspace.database.transaction(() => labels.forEach((label) => storeLabel(workspace, label)))()
    report(options, { stored: labels.length }, () => [`Labels stored: ${labels.length}`])
  })
}
