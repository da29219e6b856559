import { distance } from 'fastest-levenshtein'
import type { Catalogue } from '../query/catalogue.ts'
import { fieldLabel } from '../query/labels.ts'
import {
  type ColumnRef,
  type Condition,
  conditionsOf,
  listedValues,
  type Filter,
  leadingColumn,
  type Query,
  wholeRows,
} from '../query/query.ts'
import { findTable, followLinks, resolveColumn, same } from '../query/resolve.ts'
import { isDate, type Value } from '../query/schema.ts'
import { datePartSql, rowNumberName } from '../query/sql-expressions.ts'
import { quoteName, quoteValue } from '../query/sql-text.ts'
import { toSql, type Tuning } from '../query/to-sql.ts'
import { fold, searchKey } from '../query/text.ts'
import { nameWords } from '../sheets/names.ts'
import { quote } from '../sheets/notices.ts'
import type { Workspace } from './workspace.ts'

const maxComparedValues = 5000
const maxNearestValues = 3
const spreadRows = 200

function nearestValues(wanted: string, values: readonly string[]): string[] {
  const key = fold(wanted)
  const gap = (value: string) => distance(key, fold(value)) / Math.max(key.length, value.length)
  return [...new Set(values)]
    .map((value) => ({ value, gap: gap(value) - Number(fold(value).includes(key)) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, maxNearestValues)
    .map(({ value }) => value)
}

/** Finds what, in a query's filters, makes its result misleading. */
export class FilterCheck {
  readonly #workspace: Workspace
  readonly #catalogue: Catalogue
  readonly #query: Query

  constructor(workspace: Workspace, query: Query) {
    this.#workspace = workspace
    this.#catalogue = workspace.catalogue()
    this.#query = query
  }

  /** `found` says whether the result is made of any row of the table. */
  cautions(found: boolean): string[] {
    const { table, where, measures, having } = this.#query
    if (!findTable(this.#catalogue.schema, table)!.rowCount) return [`${quote(table)} has no rows.`]
    const matches = found || (having.length > 0 && this.#hasRows(where))
    const portions = measures.flatMap((measure) => (measure.kind === 'portion' ? [measure.matching] : []))
    const cautions = [
      ...conditionsOf([where, ...portions].flat()).flatMap((condition) => this.#missingValues(condition)),
      ...this.#emptyPeriods(where, matches),
      ...portions.flatMap((filters) => this.#emptyPeriods(filters, false)),
    ]
    if (!matches && !cautions.length) return ['No row matches the filters.']
    if (matches && !found) cautions.push('No group matches the filter on totals.')
    return [...new Set(cautions)]
  }

  /** Rows spread over the table are tried first: in one sorted by date, a scan would be long in reaching a period. */
  #hasRows(where: readonly Filter[]): boolean {
    const { schema } = this.#catalogue
    const table = findTable(schema, this.#query.table)!
    const probe = { ...wholeRows(table.name), where, limit: { count: 1 } }
    const finds = (tuning?: Tuning) =>
      this.#workspace.database
        .prepare(toSql(probe, schema, tuning))
        .raw()
        .get() !== undefined
    const rowNumber = rowNumberName(table)
    const spread = Array.from({ length: spreadRows + 1 }, (_, at) => Math.ceil((table.rowCount * at) / spreadRows) || 1)
    return (
      (rowNumber !== undefined && finds({ where: [`${quoteName(table.name)}.${rowNumber} IN (${spread})`] })) || finds()
    )
  }

  /** Whether the column's range alone shows that a period has no rows. */
  #isOutOfRange(condition: Condition): boolean {
    const { field } = condition
    const column = this.#column(leadingColumn(field))
    if (column.min === undefined) return true
    const part = field.kind === 'datePart' ? field.part : 'day'
    const [first, last] = [column.min, column.max!].map((cell) =>
      isDate(column)
        ? this.#workspace.database
            .prepare(`SELECT ${datePartSql(part, quoteValue(cell))}`)
            .pluck()
            .get()
        : cell,
    ) as [Value, Value]
    if (condition.kind === 'between') return condition.high < first || condition.low > last
    if (condition.kind !== 'compare') return false
    const { comparator, value } = condition
    return (value < first && !comparator.includes('>')) || (value > last && !comparator.includes('<'))
  }

  #column(ref: ColumnRef) {
    return resolveColumn(this.#catalogue.schema, this.#query.table, ref)!
  }

  #missingValues(condition: Condition): string[] {
    const { field } = condition
    if (field.kind !== 'column' || this.#column(field).type !== 'text') return []
    const table = followLinks(this.#catalogue.schema, this.#query.table, field.via)!.name
    const wanted = (listedValues(condition) ?? []).map(String)
    const alike = this.#catalogue
      .findCells(wanted.map(searchKey))
      .filter((cell) => cell.table === table && cell.column === field.name)
      .map(({ value }) => value)
    const missing = wanted.filter((text) => !alike.some((value) => fold(value) === fold(text)))
    if (!missing.length) return []
    const known = [...alike, ...this.#catalogue.commonValues(table, field.name, maxComparedValues)]
    return missing.map((text) => {
      const nearest = nearestValues(text, known).map(quote).join(', ')
      return `${quote(text)} is not in ${fieldLabel(field)}. ${nearest ? `Nearest: ${nearest}.` : 'The column is blank.'}`
    })
  }

  #selectsPeriod(condition: Condition): boolean {
    const { field, kind } = condition
    const selects =
      kind === 'compare' ? condition.comparator !== '!=' : (kind === 'between' || kind === 'list') && !condition.negated
    if (!selects || field.kind === 'arithmetic') return false
    if (field.kind === 'datePart') return ['year', 'quarter', 'month', 'week', 'day'].includes(field.part)
    const column = this.#column(field)
    const isYear = column.type === 'integer' && nameWords(column.name).some((word) => /^(year|yr|fy)$/.test(word))
    return isDate(column) || (isYear && Number(column.min) > 1000)
  }

  /** `matches` says that some row passes all the filters, so only a list or an "or" can hide an empty period. */
  #emptyPeriods(filters: readonly Filter[], matches: boolean): string[] {
    const periods = conditionsOf(filters).filter((condition) => this.#selectsPeriod(condition))
    const required = periods.filter((condition) => filters.includes(condition) && condition.kind !== 'list')
    const ranges = Map.groupBy(required, ({ field }) => JSON.stringify(leadingColumn(field)))
    const choices = periods
      .filter((condition) => !required.includes(condition))
      .flatMap((condition): Condition[] =>
        condition.kind === 'list'
          ? condition.values.map((value) => ({ kind: 'compare', field: condition.field, comparator: '=', value }))
          : [condition],
      )
    const isWholeFilter = (period: Condition[]) => !matches && filters === this.#query.where && same(period, filters)
    return [...(matches ? [] : ranges.values()), ...choices.map((choice) => [choice])]
      .filter(
        (period) => isWholeFilter(period) || period.some((part) => this.#isOutOfRange(part)) || !this.#hasRows(period),
      )
      .map((period) => {
        const ref = leadingColumn(period[0]!.field)
        const { min, max } = this.#column(ref)
        const day = (value?: Value) => String(value).slice(0, 'YYYY-MM-DD'.length)
        const range = min === undefined ? 'is blank' : `runs from ${day(min)} to ${day(max)}`
        const [named = 'that period'] = period.length === 1 ? (listedValues(period[0]!) ?? []) : []
        return `There are no rows for ${named}: ${fieldLabel(ref)} ${range}.`
      })
  }
}
