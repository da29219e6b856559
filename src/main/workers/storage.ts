import { localToday } from '../../core/answering/answer.ts'
import { addSynonym, saveLabel, saveTerm, type WrittenLabel } from '../../core/learning/by-hand.ts'
import { addToHistory, listRemembered, pin } from '../../core/learning/remembering.ts'
import { setAsideReason } from '../../core/learning/verdicts.ts'
import type { Asked } from '../../core/query/asked.ts'
import type { Link } from '../../core/query/schema.ts'
import type { Term } from '../../core/query/term.ts'
import { chooseLink, setHidden } from '../../core/workspace/choices.ts'
import { emptyLog } from '../../core/workspace/erasing.ts'
import { deleteLabel, listLabels, storeLabel, type NewLabel } from '../../core/workspace/labels.ts'
import { listLinks } from '../../core/workspace/links.ts'
import { deleteQuestions, type QuestionList } from '../../core/workspace/questions.ts'
import { removeTable } from '../../core/workspace/remove-table.ts'
import { renameTable } from '../../core/workspace/rename-table.ts'
import { chooseRun } from '../../core/workspace/runs.ts'
import { readRevision, readSource } from '../../core/workspace/tables.ts'
import { defineTerm } from '../../core/workspace/terms.ts'
import { cellsStartingWith } from '../../core/workspace/value-index.ts'
import type { ListedLabel } from '../requests/learning.ts'
import { serveCalls } from '../serve-calls.ts'
import { closeWorkspace, workspace } from '../worker-workspace.ts'

const mostSuggestions = 200
const emptyLogRetryMs = 500

type TermName = Pick<Term, 'phrase' | 'table'>

function labels(): ListedLabel[] {
  const { schema } = workspace().catalogue()
  return listLabels(workspace()).map((label) => ({ ...label, setAside: setAsideReason(label, schema) }))
}

/** A long query may still be reading the log, and no call should wait for that. */
function emptyLogSoon(): void {
  if (!emptyLog(workspace().database)) setTimeout(emptyLogSoon, emptyLogRetryMs)
}

const calls = {
  revision: () => readRevision(workspace().database),
  schema: () => workspace().catalogue().schema,
  commonValues: (table: string, column: string) => workspace().catalogue().commonValues(table, column, mostSuggestions),
  cellsStartingWith: (prefixes: readonly string[]) =>
    prefixes.map((prefix) => cellsStartingWith(workspace().database, workspace().catalogue().schema, prefix, 20)),
  tableSettings: (table: string) => readSource(workspace().database, table).settings,
  renameTable: (table: string, name: string) => renameTable(workspace(), table, name),
  removeTable(table: string) {
    removeTable(workspace(), table)
    emptyLogSoon()
  },
  setHidden: (table: string, column: string, hidden: boolean) => setHidden(workspace(), table, column, hidden),
  links: () => workspace().read(() => listLinks(workspace().database, workspace().catalogue().schema)),
  chooseLink: (owner: string, link: Link, confirmed: boolean) => chooseLink(workspace(), owner, link, confirmed),
  remembered: (list: QuestionList) => listRemembered(workspace(), list, localToday()),
  remember: (asked: Asked) => addToHistory(workspace(), asked, localToday()),
  pin: (asked: Asked) => pin(workspace(), asked, localToday()),
  forget(list: QuestionList, id?: number) {
    deleteQuestions(workspace(), list, id)
    emptyLogSoon()
  },
  storeLabel: (label: Omit<NewLabel, 'today'>) => storeLabel(workspace(), { ...label, today: localToday() }),
  labels,
  saveLabel: (label: WrittenLabel) => saveLabel(workspace(), label, localToday()),
  deleteLabel: (id: number) => deleteLabel(workspace(), id),
  saveTerm: (term: Term, old?: TermName) => saveTerm(workspace(), term, old),
  addSynonym: (table: string, column: string, phrase: string) => addSynonym(workspace(), table, column, phrase),
  deleteTerm: (name: TermName) => defineTerm(workspace(), { ...name, meaning: null }),
  chooseRun: (id?: number) => chooseRun(workspace(), id),
}
export type StorageCalls = typeof calls

serveCalls(calls, closeWorkspace)
