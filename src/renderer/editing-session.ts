import { useManualRefHistory } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { checkQuery } from '../core/query/check.ts'
import type { QueryDraft } from '../core/query/drafting/query-draft.ts'
import { DraftEditor } from '../core/query/drafting/query-editor.ts'
import type { Query } from '../core/query/query.ts'
import { findTable, same } from '../core/query/resolve.ts'
import type { Schema, Table } from '../core/query/schema.ts'
import { toSql } from '../core/query/to-sql.ts'
import type { Statement } from './results.ts'

type Edit = Statement | { readonly problem: string }

/** Everything that undo brings back. */
interface State {
  readonly draft: QueryDraft
  /** SQL that runs in place of the draft, and why the draft cannot say the same. */
  readonly written?: { readonly sql: string; readonly reason: string }
  /** SQL that has been changed and not yet run. */
  readonly typedSql?: string
}

const mostUndoSteps = 200

function keepsColumns(before: Schema, now: Schema): boolean {
  const outline = (table?: Table) => table && [table.links, table.columns.map(({ name, type }) => [name, type])]
  return before.every((table) => same(outline(table), outline(findTable(now, table.name))))
}

/** The editing of one query after another. `report` hears of each change of meaning, apart from a new start. */
export function useEditingSession(start: () => Query, schema: () => Schema, report: (edit: Edit) => void) {
  const table = shallowRef(start().table)
  const editor = computed(() => new DraftEditor(table.value, schema()))
  const state = shallowRef<State>({ draft: editor.value.draftOf(start()) })
  const history = useManualRefHistory(state, { capacity: mostUndoSteps })
  watch(state, ({ draft }) => (table.value = draft.table), { flush: 'sync' })

  function stateOf(query: Query, earlier?: QueryDraft): State {
    const own = query.table === table.value ? editor.value : new DraftEditor(query.table, schema())
    return { draft: own.draftOf(query, earlier) }
  }

  function meaningOf({ draft, written, typedSql }: State): Edit {
    if (typedSql !== undefined) return { problem: 'The SQL has changed. Choose Run to see its result.' }
    return written ? { sql: written.sql } : editor.value.apply(draft)
  }

  const isSettled = computed(() => state.value === history.last.value.snapshot)
  const listed = computed(() => editor.value.apply(state.value.draft))
  const edit = computed<Edit>(() => {
    const meaning = meaningOf(state.value)
    if (isSettled.value || 'problem' in meaning || same(meaning, meaningOf(history.last.value.snapshot))) return meaning
    return { problem: 'Press Enter to apply the change.' }
  })
  /** While the list is unfinished, the last SQL that it had. */
  const listedSql = computed<string>((last = '') =>
    'query' in listed.value ? toSql(listed.value.query, schema()) : last,
  )
  const sql = computed(() => state.value.typedSql ?? state.value.written?.sql ?? listedSql.value)

  let reported: Edit = { query: start() }
  watch(edit, (now) => same(now, reported) || report((reported = now)))
  watch(start, (query) => {
    reported = { query }
    restart(stateOf(query))
  })
  // A switched-off filter or an earlier step may name a column that a new import lacks.
  watch(
    schema,
    (now, before) => {
      if (keepsColumns(before, now)) return
      const queries = [...('query' in reported ? [reported.query] : []), start()]
      const query = queries.find((each) => !checkQuery(each, now))
      if (query) restart({ ...stateOf(query), written: state.value.written })
    },
    { flush: 'sync' },
  )

  function restart(first: State): void {
    state.value = first
    history.commit()
    history.clear()
  }

  /** Makes what has been typed a step of its own, which runs. */
  function settle(): void {
    if (same(state.value, history.last.value.snapshot)) history.reset()
    else history.commit()
  }

  function step(next: State): void {
    state.value = next
    settle()
  }

  /** SQL that was typed and not run gives way to the list, and undo brings it back. */
  function changeList(draft: QueryDraft, isTyping = false): void {
    if (state.value.typedSql !== undefined) settle()
    if (isTyping) state.value = { draft }
    else step({ draft })
  }

  function typeSql(text: string): void {
    const { typedSql, ...untyped } = state.value
    if (text !== (untyped.written?.sql ?? listedSql.value)) state.value = { ...untyped, typedSql: text }
    else step(untyped)
  }

  async function runSql(): Promise<void> {
    const before = state.value
    const { draft, written, typedSql } = before
    // SQL that was cancelled or failed can be run again.
    if (typedSql === undefined) return written && report(edit.value)
    const { fitSql } = await import('../core/query/fit-sql.ts')
    if (state.value !== before) return
    const fit = fitSql(typedSql, schema())
    step('query' in fit ? stateOf(fit.query, draft) : { draft, written: { sql: typedSql, reason: fit.reason } })
  }

  return {
    editor,
    state,
    sql,
    /** What keeps the list from having SQL. */
    problem: computed(() => ('problem' in listed.value ? listed.value.problem : undefined)),
    canUndo: computed(() => history.canUndo.value || !isSettled.value),
    canRedo: computed(() => history.canRedo.value && isSettled.value),
    undo: () => (settle(), history.undo()),
    redo: () => (settle(), history.redo()),
    settle,
    changeList,
    typeSql,
    runSql,
  }
}
