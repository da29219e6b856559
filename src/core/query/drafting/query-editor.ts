import { checkQuery } from '../check.ts'
import { FilterEditor } from '../editing.ts'
import { isCode } from '../labels.ts'
import { countOfRows, isField, wholeRows, type Direction, type Field, type Query } from '../query.ts'
import { isGrouped, same } from '../resolve.ts'
import type { Schema } from '../schema.ts'
import { choicesOf, including, type Choice } from './choice.ts'
import type { FieldEditor } from './fields.ts'
import { firstAggregate, MeasureEditor, type MeasureDraft } from './measures.ts'
import { withParts, type Item, type QueryDraft } from './query-draft.ts'

export type Part = 'measures' | 'fields' | 'having' | 'sort' | 'limit'

const usualLimit = 10

function lacksNumber(part: unknown): boolean {
  return typeof part === 'object' && part ? Object.values(part).some(lacksNumber) : Number.isNaN(part)
}

function firstUnused<Each>(candidates: readonly Each[], used: readonly unknown[]): Each {
  return candidates.find((candidate) => !used.some((item) => same(item, candidate))) ?? candidates[0]!
}

/** Turns a query of one table into a draft, says what each part may become, and turns the draft back into a query. */
export class DraftEditor {
  readonly fields: FieldEditor
  readonly filters: FilterEditor
  readonly measures: MeasureEditor

  constructor(table: string, schema: Schema) {
    this.filters = new FilterEditor(wholeRows(table), schema)
    this.fields = this.filters.fields
    this.measures = new MeasureEditor(this.filters)
  }

  /** SQL says nothing of the conditions that are switched off, so those of `earlier` stay. */
  draftOf(query: Query, earlier?: QueryDraft): QueryDraft {
    const groups = earlier?.table === query.table ? earlier.where : []
    const switchedOff = groups.map((group) => group.filter(({ isOff }) => isOff)).filter(({ length }) => length)
    return {
      ...query,
      measures: query.measures.map((measure) => this.measures.draftOf(measure)),
      where: [...this.filters.drafts(query.where), ...switchedOff],
      having: query.having.map((test) => ({ ...test, measure: this.measures.draftOf(test.measure) })),
      sort: query.sort.map(({ by, direction }) => ({ by: isField(by) ? by : this.measures.draftOf(by), direction })),
    }
  }

  /** The query, or what to do before it can run. */
  apply({ limit, ...draft }: QueryDraft): { query: Query } | { problem: string } {
    const problems: string[] = []
    const finished = <Done>(part: Done | string) => (typeof part === 'string' ? void problems.push(part) : part)
    const itemOf = (item: Item) => (isField(item) ? item : finished(this.measures.measureOf(item)))
    const query = {
      ...draft,
      where: finished(this.filters.filtersOf(draft.where)),
      measures: draft.measures.map(itemOf),
      having: draft.having.map((test) => ({ ...test, measure: itemOf(test.measure) })),
      sort: draft.sort.map((item) => ({ ...item, by: itemOf(item.by) })),
      ...(limit && { limit }),
    } as Query
    if (lacksNumber(query)) problems.push('A box needs a number, such as 10. Type one, or remove that part.')
    const problem = problems[0] ?? checkQuery(query, this.fields.schema)
    return problem ? { problem } : { query }
  }

  canAdd(draft: QueryDraft, part: Part): boolean {
    const { fields, measures, limit } = draft
    const isOneRow = measures.length > 0 && !fields.length
    if (part === 'having') return measures.length > 0 && fields.length > 0
    return part === 'sort' ? !isOneRow : part === 'limit' ? !isOneRow && !limit : true
  }

  /** One more of a part, starting as the likeliest that the draft lacks. */
  add(draft: QueryDraft, part: Part): QueryDraft {
    const { fields, measures, having, sort } = draft
    switch (part) {
      case 'measures': {
        const totals = this.measures
          .columnsFor('sum')
          .filter((column) => !isCode(column, this.fields.typeOf(column)))
          .map((field) => ({ kind: 'aggregate', function: 'sum', field }) as const)
        return withParts(draft, { measures: [...measures, firstUnused([countOfRows, ...totals], measures)] })
      }
      case 'fields': {
        const { columns } = this.fields
        const texts = measures.length ? columns.filter((column) => this.fields.family(column) === 'text') : []
        return withParts(draft, { fields: [...fields, firstUnused([...texts, ...columns], fields)] })
      }
      case 'having':
        return { ...draft, having: [...having, { measure: this.#testable(draft)[0]!, comparator: '>', value: NaN }] }
      case 'sort': {
        const sortedBy = sort.map(({ by }) => by)
        const by = firstUnused(this.#sortable(draft), sortedBy)
        return { ...draft, sort: [...sort, { by, direction: isField(by) ? 'ascending' : 'descending' }] }
      }
      case 'limit':
        return { ...draft, limit: { count: usualLimit } }
    }
  }

  havingChoices(draft: QueryDraft, current: MeasureDraft): Choice<MeasureDraft>[] {
    return this.#labelled(including(this.#testable(draft), current))
  }

  sortChoices(draft: QueryDraft, current: Item): Choice<Item>[] {
    return this.#labelled(including(this.#sortable(draft), current))
  }

  directionChoices(by: Item): Choice<Direction>[] {
    const family = !isField(by) ? 'number' : by.kind === 'datePart' ? 'date' : this.fields.family(by)
    const [ascending, descending] = {
      text: ['A to Z', 'Z to A'] as const,
      number: ['lowest first', 'highest first'] as const,
      date: ['earliest first', 'latest first'] as const,
    }[family]
    return choicesOf({ ascending, descending })
  }

  /** What a limit may be taken for each value of. Null is the whole result. */
  perChoices(draft: QueryDraft): Choice<Field | null>[] {
    const fields = including(draft.sort.length ? this.#resultFields(draft) : [], draft.limit?.per)
    const groups = fields.map((item) => ({ label: `for each ${this.fields.label(item)}`, item }))
    return [{ label: 'in all', item: null }, ...groups]
  }

  #labelled<Each extends Item>(items: readonly Each[]): Choice<Each>[] {
    const label = (item: Item) => (isField(item) ? this.fields.label(item) : this.measures.label(item))
    return items.map((item) => ({ label: label(item), item }))
  }

  #resultFields(draft: QueryDraft): readonly Field[] {
    return isGrouped(draft) ? draft.fields : draft.fields.reduce<readonly Field[]>(including, this.fields.columns)
  }

  #sortable(draft: QueryDraft): readonly Item[] {
    return [...draft.measures, ...this.#resultFields(draft)]
  }

  #testable({ measures }: QueryDraft): readonly MeasureDraft[] {
    const own = measures.map((measure) => (measure.kind === 'acrossGroups' ? firstAggregate(measure) : measure))
    return [...own, countOfRows].reduce<readonly MeasureDraft[]>(including, [])
  }
}
