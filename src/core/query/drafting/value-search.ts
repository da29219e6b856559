import type { Draft, DraftGroups, FilterEditor } from '../editing.ts'
import { countOfRows, wholeRows, type Condition, type Field, type Query, type Sort } from '../query.ts'
import { findTable, resolveColumn } from '../resolve.ts'
import type { Cell } from '../schema.ts'
import { fold } from '../text.ts'

export interface CountedValue {
  /** As a value box shows it. */
  readonly text: string
  readonly count: number
}

const mostValues = 100
/** A date part has few values, so they are all fetched and then searched. */
const mostPeriods = 3000

/** Finds the values of a field that match what is typed, with how many rows have each and pass the other filters. */
export class ValueSearch {
  /** Lists matching values. */
  readonly listing: Query
  /** Finds the very value that was typed, which commoner ones may crowd out of the listing. */
  readonly exact?: Query
  readonly #editor: FilterEditor
  readonly #field: Field
  readonly #search: string

  constructor(editor: FilterEditor, field: Field, others: DraftGroups, search: string) {
    this.#editor = editor
    this.#field = field
    this.#search = search.replaceAll('\0', '').trim()
    const { schema, table } = editor.fields
    const where = others.flatMap((group) => editor.countQuery([group])?.where ?? [])
    const counting = (test: Condition, sort: Sort[], count: number): Query => {
      const parts = { fields: [field], measures: [countOfRows], where: [...where, test], sort, limit: { count } }
      return { ...wholeRows(table), ...parts }
    }
    const filled: Condition = { kind: 'blank', field, negated: true }
    const commonest: Sort[] = [{ by: countOfRows, direction: 'descending' }]
    const value = editor.read(field, this.#search)
    if (field.kind === 'datePart') {
      this.listing = counting(filled, [], mostPeriods)
    } else if (typeof value === 'number' && Number.isFinite(value)) {
      this.listing = counting({ kind: 'compare', field, comparator: '>=', value }, [], mostValues + 1)
    } else if (value && editor.fields.family(field) === 'text') {
      const text = this.#search
      this.listing = counting(
        { kind: 'pattern', field, negated: false, position: 'contains', text },
        commonest,
        mostValues + 1,
      )
      this.exact = counting({ kind: 'compare', field, comparator: '=', value }, [], 1)
    } else {
      this.listing = counting(filled, commonest, mostValues + 1)
    }
    // Where no value repeats there is nothing to count, and the scan can stop at the first few matches.
    const column = field.kind === 'column' && !field.via && resolveColumn(schema, table, field)
    if (column && column.distinctCount + column.blankCount === findTable(schema, table)!.rowCount) {
      const sort: Sort[] = typeof value === 'number' ? [{ by: field, direction: 'ascending' }] : []
      this.listing = { ...this.listing, measures: [], sort }
    }
  }

  /** From the rows that the two queries gave. */
  values(listed: readonly Cell[][], exact: readonly Cell[][] = []): { values: CountedValue[]; hasMore: boolean } {
    const field = this.#field
    const byKey = new Map<string, CountedValue>()
    for (const [value, count = 1] of [...exact, ...listed]) {
      const text = this.#editor.textOf(field, value!)
      const matches = field.kind !== 'datePart' || fold(text).includes(fold(this.#search))
      if (matches) byKey.set(fold(text), { text, count: Number(count) })
    }
    return { values: [...byKey.values()].slice(0, mostValues), hasMore: byKey.size > mostValues }
  }
}

/** A picked value replaces that of a comparison, and joins or leaves a list. */
export function withPicked(draft: Draft, picked: string): Draft {
  if (draft.operator.kind !== 'list') return { ...draft, texts: [picked] }
  const listed = draft.texts.filter(Boolean)
  const rest = listed.filter((text) => fold(text) !== fold(picked))
  return { ...draft, texts: rest.length < listed.length ? rest : [...listed, picked] }
}
