import { fromSql } from '../query/from-sql.ts'
import { checkTerm } from '../query/term-editing.ts'
import type { Term } from '../query/term.ts'
import { listLabels, replaceLabel, storeLabel } from '../workspace/labels.ts'
import { defineTerm } from '../workspace/terms.ts'
import type { Workspace } from '../workspace/workspace.ts'

export interface WrittenLabel {
  readonly question: string
  readonly sql: string
  readonly correct: boolean
  /** The id of the label that it is an edit of. */
  readonly replaces?: number
}

/** A written verdict counts as a mark. An edited label keeps the day that its relative dates count from. */
export function saveLabel(
  workspace: Workspace,
  { question, sql, correct, replaces }: WrittenLabel,
  today: string,
): void {
  if (!question.trim()) throw new Error('Type the question that this SQL answers.')
  if (!sql.trim()) throw new Error('Type the SQL, or copy it from an answer.')
  const query = fromSql(sql, workspace.catalogue().schema)
  const label = { question: question.trim(), query, correct, source: 'mark' } as const
  const old = listLabels(workspace).find(({ id }) => id === replaces)
  if (old) replaceLabel(workspace, old.id, { ...label, today: old.today })
  else storeLabel(workspace, { ...label, today })
}

/** Defines a term. If it is an edit that changed the phrase or the table, the old term is deleted. */
export function saveTerm(workspace: Workspace, term: Term, old?: Pick<Term, 'phrase' | 'table'>): void {
  const problem = checkTerm(term, workspace.catalogue().schema)
  if (problem) throw new Error(problem)
  workspace.database
    .transaction(() => {
      if (old && (old.phrase !== term.phrase || old.table !== term.table))
        defineTerm(workspace, { ...old, meaning: null })
      defineTerm(workspace, term)
    })
    .immediate()
}
