import { mentions } from '../linking/words.ts'
import { fromSql } from '../query/from-sql.ts'
import { hiddenColumnIn } from '../query/hidden.ts'
import { findTable } from '../query/resolve.ts'
import { checkTerm, describeMeaning } from '../query/term-editing.ts'
import { exampleOf, type Term } from '../query/term.ts'
import { singleLine } from '../sheets/names.ts'
import { listLabels, replaceLabel, storeLabel } from '../workspace/labels.ts'
import { defineTerm, listDefinitions } from '../workspace/terms.ts'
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
  const { schema } = workspace.catalogue()
  const problem = checkTerm(term, schema)
  if (problem) throw new Error(problem)
  const hidden = hiddenColumnIn(exampleOf(term), schema)
  if (hidden) throw new Error(`${hidden} is hidden from questions. Show it again under Data, or choose another column.`)
  workspace.database
    .transaction(() => {
      if (old && (old.phrase !== term.phrase || old.table !== term.table))
        defineTerm(workspace, { ...old, meaning: null })
      defineTerm(workspace, term)
    })
    .immediate()
}

/** Gives a column another name. A phrase that already means something in its table is refused, not taken over. */
export function addSynonym(workspace: Workspace, table: string, column: string, text: string): void {
  const phrase = singleLine(text.normalize('NFC'))
  const isPhrase = (other: string) => mentions(other, phrase) && mentions(phrase, other)
  const { schema } = workspace.catalogue()
  const namesake = findTable(schema, table)?.columns.find(({ name, hidden }) => !hidden && isPhrase(name))
  if (namesake) throw new Error(`That is the name of the column ${namesake.name}. Choose another word.`)
  const meaning = listDefinitions(workspace).findLast(
    (other) => other.table === table && isPhrase(other.phrase),
  )?.meaning
  // Defining it again would only outdate the personal weights.
  if (meaning?.kind === 'column' && meaning.column === column) return
  const taken = meaning && { phrase, table, meaning }
  if (taken && !checkTerm(taken, schema) && !hiddenColumnIn(exampleOf(taken), schema)) {
    throw new Error(`“${phrase}” already stands for ${describeMeaning(taken, schema)}. Change that under Learning.`)
  }
  saveTerm(workspace, { phrase, table, meaning: { kind: 'column', column } })
}
