import { randomUUID } from 'node:crypto'
import { isSameReading } from '../answering/agreement.ts'
import { isSameAsked, type Asked } from '../query/asked.ts'
import { checkQuery } from '../query/check.ts'
import type { Schema } from '../query/schema.ts'
import { toEnglish } from '../query/to-english.ts'
import { listLabels, type Label } from '../workspace/labels.ts'
import { listQuestions, storeQuestion, type KeptQuestion, type QuestionList } from '../workspace/questions.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { moveDates } from './moving-dates.ts'
import { questionKey } from './verdicts.ts'

/** A pin or an entry of the history as it stands today. Its query has today's dates. */
export interface Remembered extends Asked {
  readonly id: number
  readonly createdAt: string
  /** Absent if it has a problem. */
  readonly restatement?: string
  /** Why it is unsure, a sentence each. */
  readonly doubts: readonly string[]
  /** Why it cannot run: its table, a column or a link is gone. */
  readonly problem?: string
}

function bringUpToDate(kept: KeptQuestion, marks: readonly Label[], schema: Schema, today: string): Remembered {
  const { id, question, createdAt } = kept
  const problem = checkQuery(kept.query, schema)
  if (problem) return { id, question, createdAt, query: kept.query, status: kept.status, doubts: [], problem }

  const { query, unfollowed } = moveDates(kept, today, schema)
  const mark = marks.findLast(
    (label) => !checkQuery(label.query, schema) && isSameReading(moveDates(label, today, schema).query, query),
  )
  const doubts = [
    mark?.correct === false && 'You marked this reading incorrect.',
    !mark && kept.status === 'unsure' && 'This reading was unsure. Open it, and mark it correct if it is right.',
    unfollowed && `Its dates are fixed, and do not follow “${unfollowed}”.`,
  ].filter((doubt) => typeof doubt === 'string')
  const status = doubts.length ? 'unsure' : kept.status === 'edited' ? 'edited' : 'sure'
  return { id, question, createdAt, query, status, restatement: toEnglish(query, schema), doubts }
}

/** The latest first. The model has no say here, so learning cannot turn an entry into another reading. */
export function listRemembered(workspace: Workspace, list: QuestionList, today: string): Remembered[] {
  return workspace.read(() => {
    const { schema } = workspace.catalogue()
    const marks = Map.groupBy(
      listLabels(workspace).filter(({ source }) => source === 'mark'),
      ({ question }) => questionKey(question),
    )
    return listQuestions(workspace, list).map((kept) =>
      bringUpToDate(kept, marks.get(questionKey(kept.question)) ?? [], schema, today),
    )
  })
}

/** The history holds each question once, with its latest reading. */
export function addToHistory(workspace: Workspace, asked: Asked, today: string): void {
  storeQuestion(workspace, 'history', questionKey(asked.question), asked, today)
}

/** Another reading of a pinned question gets a pin of its own. */
export function pin(workspace: Workspace, asked: Asked, today: string): void {
  const isPinned = listRemembered(workspace, 'pins', today).some((other) => isSameAsked(other, asked))
  if (!isPinned) storeQuestion(workspace, 'pins', randomUUID(), asked, today)
}
