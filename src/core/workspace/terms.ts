import type { Meaning } from '../query/term.ts'
import { withoutWaiting } from './erasing.ts'
import type { Workspace } from './workspace.ts'

/** What the analyst said a phrase means. Without a meaning, it cancels what the labels up to `afterLabel` taught. */
export interface Definition {
  readonly phrase: string
  readonly table: string
  readonly meaning: Meaning | null
  readonly afterLabel: number
}

/** Adds, changes or, with a null meaning, deletes a term. The latest definition of a phrase holds. */
export function defineTerm({ database }: Workspace, { phrase, table, meaning }: Omit<Definition, 'afterLabel'>): void {
  database
    .prepare(
      `INSERT INTO "sheetspeak/terms" (phrase, table_name, meaning, after_label)
       SELECT ?, ?, ?, coalesce(max(id), 0) FROM "sheetspeak/labels"`,
    )
    .run(phrase, table, meaning && JSON.stringify(meaning))
}

/** The oldest first. */
export function listDefinitions({ database }: Workspace): Definition[] {
  return database
    .prepare<[], Omit<Definition, 'meaning'> & { meaning: string | null }>(
      'SELECT phrase, table_name AS "table", meaning, after_label AS afterLabel FROM "sheetspeak/terms" ORDER BY id',
    )
    .all()
    .map((row) => ({ ...row, meaning: JSON.parse(row.meaning ?? 'null') as Meaning | null }))
}

/** Changes whenever a label or a definition does. */
export function teachingRevision({ database }: Workspace): string {
  return database
    .prepare<[], string>(
      `SELECT concat_ws(' ', count(*), max(id), (SELECT max(id) FROM "sheetspeak/terms")) FROM "sheetspeak/labels"`,
    )
    .pluck()
    .get()!
}

/** What `find` says of a label in a context, worked out once. It is kept only if that needs no wait for the write lock. */
export async function cachedFindings<Findings>(
  { database }: Workspace,
  labelId: number,
  context: string,
  find: () => Promise<Findings>,
): Promise<Findings> {
  const kept = database
    .prepare<[number, string], string>('SELECT findings FROM "sheetspeak/findings" WHERE label_id = ? AND context = ?')
    .pluck()
    .get(labelId, context)
  if (kept) return JSON.parse(kept) as Findings
  const findings = await find()
  try {
    const insert = database.prepare('INSERT OR IGNORE INTO "sheetspeak/findings" VALUES (?, ?, ?)')
    withoutWaiting(database, () => insert.run(labelId, context, JSON.stringify(findings)))
  } catch {
    // Busy, full, or the label has just been deleted: the next process works it out again.
  }
  return findings
}
