import { distance } from 'fastest-levenshtein'
import type { Catalogue } from '../query/catalogue.ts'
import { fieldLabel } from '../query/labels.ts'
import {
  type ColumnRef,
  type Condition,
  conditionsOf,
  type Filter,
  leadingColumn,
  type Query,
  wholeRows,
} from '../query/query.ts'
import { findTable, followLinks, resolveColumn } from '../query/resolve.ts'
import { type Cell, isDate, type Value } from '../query/schema.ts'
import { toSql } from '../query/to-sql.ts'
import { fold, searchKey } from '../query/text.ts'
import { nameWords } from '../sheets/names.ts'
import { quote } from '../sheets/notices.ts'
import type { Workspace } from './workspace.ts'

const maxComparedValues = 5000
const maxNearestValues = 3

function nearestValues(wanted: string, values: readonly string[]): string[] {
  const key = fold(wanted)
  const gap = (value: string) => distance(key, fold(value)) / Math.max(key.length, value.length)
  return [...new Set(values)]
    .map((value) => ({ value, gap: gap(value) - Number(fold(value).includes(key)) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, maxNearestValues)
    .map(({ value }) => value)
}

function namedValues(condition: Condition): readonly Value[] {
  if (condition.kind === 'list') return condition.values
  return condition.kind === 'compare' && ['=', '!='].includes(condition.comparator) ? [condition.value] : []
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

  /** `rows` is the start of the result, which usually proves that rows match and saves a second scan. */
  cautions(rows: readonly Cell[][]): string[] {
    const { table, where, fields, measures, having } = this.#query
    if (!findTable(this.#catalogue.schema, table)!.rowCount) return [`${quote(table)} has no rows.`]
    const isProven =
      fields.length || !measures.length
        ? rows.length > 0
        : measures.some(({ kind }, position) => kind === 'aggregate' && rows[0]?.[position])
    const matches = isProven || !where.length || this.#hasRows(where)
    const portions = measures.flatMap((measure) => (measure.kind === 'portion' ? [measure.matching] : []))
    const cautions = [
      ...conditionsOf([where, ...portions].flat()).flatMap((condition) => this.#missingValues(condition)),
      ...this.#emptyPeriods(where, matches),
      ...portions.flatMap((filters) => this.#emptyPeriods(filters, false)),
    ]
    if (!matches && !cautions.length) return ['No row matches the filters.']
    if (matches && having.length && !rows.length) cautions.push('No group matches the filter on totals.')
    return [...new Set(cautions)]
  }

  #hasRows(where: readonly Filter[]): boolean {
    const probe = { ...wholeRows(this.#query.table), where, limit: { count: 1 } }
    return this.#workspace.database.prepare(toSql(probe, this.#catalogue.schema)).raw().get() !== undefined
  }

  #column(ref: ColumnRef) {
    return resolveColumn(this.#catalogue.schema, this.#query.table, ref)!
  }

  #missingValues(condition: Condition): string[] {
    const { field } = condition
    if (field.kind !== 'column' || this.#column(field).type !== 'text') return []
    const table = followLinks(this.#catalogue.schema, this.#query.table, field.via)!.name
    const wanted = namedValues(condition).map(String)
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
    return [...(matches ? [] : ranges.values()), ...choices.map((choice) => [choice])]
      .filter((period) => !this.#hasRows(period))
      .map((period) => {
        const ref = leadingColumn(period[0]!.field)
        const { min, max } = this.#column(ref)
        const day = (value?: Value) => String(value).slice(0, 'YYYY-MM-DD'.length)
        const range = min === undefined ? 'is blank' : `runs from ${day(min)} to ${day(max)}`
        const [named = 'that period'] = period.length === 1 ? namedValues(period[0]!) : []
        return `There are no rows for ${named}: ${fieldLabel(ref)} ${range}.`
      })
  }
}
