import type { Asked } from '../query/asked.ts'
import type { Query } from '../query/query.ts'
import { erasing } from './erasing.ts'
import { explainFailure } from './failures.ts'
import type { Workspace } from './workspace.ts'

export const questionLists = ['history', 'pins'] as const
export type QuestionList = (typeof questionLists)[number]

const historyLength = 2000

export interface KeptQuestion extends Asked {
  readonly id: number
  /** The day that its relative dates count from, `YYYY-MM-DD`. */
  readonly today: string
  /** ISO 8601, in UTC. */
  readonly createdAt: string
}

/** Takes the place of any entry of that list with the same `key`. */
export function storeQuestion(
  { database }: Workspace,
  list: QuestionList,
  key: string,
  { question, query, status }: Asked,
  today: string,
): void {
  try {
    erasing(database, () => {
      database
        .prepare(
          `INSERT OR REPLACE INTO "sheetspeak/questions" (list, key, question, query, status, today, created_at)
           VALUES (?, ?, ?, ?, ?, ?, ?)`,
        )
        .run(list, key, question, JSON.stringify(query), status, today, new Date().toISOString())
      database.exec(`DELETE FROM "sheetspeak/questions" WHERE id IN
        (SELECT id FROM "sheetspeak/questions" WHERE list = 'history' ORDER BY id DESC LIMIT -1 OFFSET ${historyLength})`)
    })
  } catch (cause) {
    throw explainFailure(list === 'pins' ? 'The question was not pinned.' : 'The history was not updated.', cause)
  }
}

/** The latest first. A query may name a table or column that has since been removed. */
export function listQuestions({ database }: Workspace, list: QuestionList): KeptQuestion[] {
  return database
    .prepare<[string], Omit<KeptQuestion, 'query'> & { query: string }>(
      `SELECT id, question, query, status, today, created_at AS createdAt FROM "sheetspeak/questions"
       WHERE list = ? ORDER BY id DESC`,
    )
    .all(list)
    .map((kept) => ({ ...kept, query: JSON.parse(kept.query) as Query }))
}

/** Deletes one entry or, without an id, the whole list. Once the log is emptied too, no byte of it is left. */
export function deleteQuestions({ database }: Workspace, list: QuestionList, id?: number): void {
  try {
    erasing(database, () => {
      // SQLite leaves copies of rows that it has moved in the unused parts of pages, so every page is written afresh.
      const others = database
        .prepare<unknown[], unknown[]>('SELECT * FROM "sheetspeak/questions" WHERE list != ? OR id != ?')
        .raw()
        .all(list, id ?? null)
      database.exec('DELETE FROM "sheetspeak/questions"')
      const insert = database.prepare('INSERT INTO "sheetspeak/questions" VALUES (?, ?, ?, ?, ?, ?, ?, ?)')
      for (const row of others) insert.run(row)
    })
  } catch (cause) {
    throw explainFailure('Nothing was deleted.', cause)
  }
}
