import { createInterface } from 'node:readline'
import { answerFrom, localToday, type Answer } from '../core/answering/answer.ts'
import { countRows, displayColumns } from '../core/answering/display.ts'
import type { Schema } from '../core/query/schema.ts'
import { runQuery } from '../core/workspace/run-query.ts'
import { BackgroundIndexes } from './background-indexes.ts'
import { openAssistant, type AssistantOptions } from './open-assistant.ts'
import { withWorkspace, type WorkspaceOptions } from './open-workspace.ts'
import { report, tableLines } from './output.ts'

interface AskOptions extends WorkspaceOptions, AssistantOptions {
  readonly today?: string
  readonly refine?: string
  readonly weightsOnly?: boolean
}

function toRecord(question: string, answer: Answer, ms: number): object {
  const { status, confidence } = answer
  if (answer.status === 'declined') {
    return { question, status, reason: answer.reason, sql: null, columns: [], rows: [], confidence, ms, executeMs: 0 }
  }
  const { sql, columns, rows, executeMs } = answer.result
  const { restatement } = answer.reading
  const alternatives = answer.alternatives.map(({ sql, restatement }) => ({ sql, restatement }))
  return {
    question,
    status,
    sql,
    columns,
    rows,
    confidence,
    ms,
    executeMs,
    restatement,
    doubts: answer.doubts,
    alternatives,
  }
}

function toLines(answer: Answer, schema: Schema): string[] {
  if (answer.status === 'declined') return [`No answer: ${answer.reason}`]
  const { status, reading, result, doubts, alternatives } = answer
  const others = status === 'unsure' ? alternatives.map(({ restatement }) => `Other reading: ${restatement}`) : []
  return [
    `${status === 'sure' ? 'Sure' : 'Unsure'}: ${reading.restatement}`,
    ...[...doubts, ...others].map((line) => `  - ${line}`),
    '',
    ...result.sql.split('\n'),
    '',
    ...tableLines(result.columns, result.rows, displayColumns(reading.query, schema, result.rows)),
    `(${countRows(result.rowCount)})`,
  ]
}

function decline(error: Error): Answer {
  return { status: 'declined', confidence: 0, reason: error.message }
}

/** Answers `question` or, without one, each line of standard input, where a bad line does not stop the rest. */
export function ask(question: string | undefined, options: AskOptions): Promise<void> {
  return withWorkspace(options, async (workspace) => {
    // Another process may change the tables between two questions.
    const schema = () => workspace.catalogue().schema
    const today = options.today ?? localToday()
    const refine =
      options.refine === undefined
        ? undefined
        : (await import('../core/query/from-sql.ts')).fromSql(options.refine, schema())
    const assistant = await openAssistant(options)
    const isKept = options.workspace !== undefined || !options.file
    const indexes = isKept ? new BackgroundIndexes(workspace) : undefined
    const answer = async (text: string) =>
      answerFrom(
        await assistant.propose(text, workspace, { today, refine, weightsOnly: options.weightsOnly }),
        (query) => runQuery(workspace, query),
      )

    try {
      const isBatch = question === undefined
      for await (const text of isBatch ? createInterface({ input: process.stdin, crlfDelay: Infinity }) : [question]) {
        const startMs = performance.now()
        const reply = await (isBatch ? answer(text).catch(decline) : answer(text))
        report(options, toRecord(text, reply, performance.now() - startMs), () =>
          isBatch ? [`> ${text}`, ...toLines(reply, schema()), ''] : toLines(reply, schema()),
        )
        if (reply.status !== 'declined') indexes?.note(reply.reading.query)
      }
    } finally {
      await assistant.release()
      await indexes?.finished
    }
  })
}
