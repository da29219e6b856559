import type { Query } from '../query/query.ts'
import { explainFailure } from './failures.ts'
import type { Workspace } from './workspace.ts'

export interface NewLabel {
  readonly question: string
  /** The exact query that ran. It names its table. */
  readonly query: Query
  readonly correct: boolean
  readonly source: 'mark' | 'edit' | 'alternative'
  /** The day that its relative dates count from, `YYYY-MM-DD`. */
  readonly today: string
}

export interface Label extends NewLabel {
  readonly id: number
  /** ISO 8601, in UTC. */
  readonly createdAt: string
}

export function storeLabel({ database }: Workspace, { question, query, correct, source, today }: NewLabel): void {
  const createdAt = new Date().toISOString()
  try {
    database
      .prepare(
        'INSERT INTO "sheetspeak/labels" (question, query, correct, source, today, created_at) VALUES (?, ?, ?, ?, ?, ?)',
      )
      .run(question, JSON.stringify(query), Number(correct), source, today, createdAt)
  } catch (cause) {
    throw explainFailure('The mark was not saved.', cause)
  }
}

/** The oldest first. A label may name a table or column that has since been removed. */
export function listLabels({ database }: Workspace): Label[] {
  return database
    .prepare<[], Omit<Label, 'query' | 'correct'> & { query: string; correct: number }>(
      'SELECT id, question, query, correct, source, today, created_at AS createdAt FROM "sheetspeak/labels" ORDER BY id',
    )
    .all()
    .map((label) => ({ ...label, query: JSON.parse(label.query) as Query, correct: label.correct === 1 }))
}

export function deleteLabel({ database }: Workspace, id: number): void {
  try {
    database.prepare('DELETE FROM "sheetspeak/labels" WHERE id = ?').run(id)
  } catch (cause) {
    throw explainFailure('The mark was not deleted.', cause)
  }
}

/** The changed label gets a new id and counts as the latest, so nothing that was learned from the old one survives. */
export function replaceLabel(workspace: Workspace, id: number, label: NewLabel): void {
  workspace.database
    .transaction(() => {
      deleteLabel(workspace, id)
      storeLabel(workspace, label)
    })
    .immediate()
}
