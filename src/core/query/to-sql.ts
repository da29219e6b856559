import { capitalise, fieldLabel, measureLabel } from './labels.ts'
import { columnRef, isField, type Field, type Measure, type Query } from './query.ts'
import { findTable, isGrouped, queryColumns, same } from './resolve.ts'
import type { Schema } from './schema.ts'
import { comparatorSql, ExpressionWriter } from './sql-expressions.ts'
import { freeName, nameKey, quoteName, quoteValue } from './sql-text.ts'

/** The columns of a SELECT, each under a name of its own. An alias is never the name of a real column. */
class SelectList {
  readonly items: string[] = []
  private readonly outputs: { sql: string; name: string; aliased: boolean }[] = []
  private readonly realNames: readonly string[]

  constructor(realNames: readonly string[]) {
    this.realNames = realNames
  }

  addWholeRow(star: string, columns: readonly { sql: string; name: string }[]): void {
    this.items.push(star)
    this.outputs.push(...columns.map((column) => ({ ...column, aliased: false })))
  }

  /** A plain column keeps `ownName`, if no other result column has it. */
  add(sql: string, label: string, ownName?: string): string {
    const keeps = ownName !== undefined && this.outputs.every(({ name }) => nameKey(name) !== nameKey(ownName))
    const name = keeps ? ownName : this.freeName(label)
    this.outputs.push({ sql, name, aliased: !keeps })
    this.items.push(keeps ? sql : `${sql} AS ${quoteName(name)}`)
    return quoteName(name)
  }

  freeName(label: string): string {
    return freeName(capitalise(label), [...this.realNames, ...this.outputs.map(({ name }) => name)])
  }

  names(): string[] {
    return this.outputs.map(({ name }) => quoteName(name))
  }

  /** How the later clauses of the same SELECT refer to an expression. */
  shorten(sql: string): string {
    const output = this.outputs.find((output) => output.sql === sql)
    return output?.aliased ? quoteName(output.name) : sql
  }

  /** How an enclosing SELECT refers to an expression, which is added if it is missing. */
  expose(sql: string, label: string): string {
    const output = this.outputs.find((output) => output.sql === sql)
    return output ? quoteName(output.name) : this.add(sql, label)
  }
}

function clause(keyword: string, parts: readonly string[], separator = ', '): string[] {
  return parts.length ? [`${keyword} ${parts.join(separator)}`] : []
}

function selectFrom(items: readonly string[], inner: readonly string[]): string[] {
  return [...clause('SELECT', items), 'FROM (', ...inner.map((line) => `  ${line}`), ')']
}

/** What the executor adds to a query's SQL to run it faster. The analyst sees the SQL without it. */
export interface Tuning {
  /** The quoted name of the index through which the query's own table is read. */
  readonly index?: string
  /** More columns for the result, of what the query sorts by. */
  readonly extra?: readonly (Field | Measure)[]
  readonly where?: readonly string[]
  readonly having?: readonly string[]
  /** Orders the groups that the sort leaves tied by their keys: as SQLite's sorter does, or as an index does. */
  readonly ties?: 'sorter' | 'index'
}

/** SQLite text for a query that `checkQuery` accepts. The result holds the fields, then the measures. */
export function toSql(query: Query, schema: Schema, tuning: Tuning = {}): string {
  const { table, fields, measures, having, sort, limit } = query
  const per = limit?.per
  const tested = [...having.map(({ measure }) => measure), ...sort.map(({ by }) => by)]
  const columns = queryColumns(query)
  const writer = new ExpressionWriter(schema, table, columns)
  const label = (item: Field | Measure) => (isField(item) ? fieldLabel(item) : measureLabel(item, schema, table))
  const key = (item: Field | Measure) => (isField(item) ? writer.key(item) : writer.measure(item, query))

  const tables = new Set([table, ...columns.flatMap(({ via = [] }) => via.map((link) => link.table))])
  const list = new SelectList([...tables].flatMap((name) => findTable(schema, name)!.columns.map(({ name }) => name)))
  for (const field of fields)
    list.add(writer.field(field), label(field), field.kind === 'column' ? field.name : undefined)
  for (const measure of measures) list.add(key(measure), label(measure))
  if (!list.items.length) {
    const own = findTable(schema, table)!.columns.map(({ name }) => ({ name, sql: writer.field(columnRef(name)) }))
    list.addWholeRow(writer.wholeRow(), own)
  }
  for (const item of tuning.extra ?? []) list.add(key(item), 'extra')
  const shown = list.names()

  type Refer = (item: Field | Measure) => string
  const inside: Refer = (item) => list.shorten(key(item))
  const outside: Refer = (item) => list.expose(key(item), isField(item) ? `order of ${label(item)}` : label(item))
  const tests = (refer: Refer) =>
    having.map(
      ({ measure, comparator, value }) => `${refer(measure)} ${comparatorSql(comparator)} ${quoteValue(value)}`,
    )
  // SQL applies HAVING before window functions, but shares and changes are taken over all groups.
  const hasWindows = [...measures, ...tested].some(({ kind }) => kind === 'acrossGroups')
  const testsOutside = hasWindows && having.length > 0
  // The sorter takes the directions of GROUP BY from an ORDER BY of the same SELECT that has as many terms.
  const followsSort = (refer: Refer) =>
    tuning.ties === 'sorter' && refer === inside && !hasWindows && sort.length === fields.length
  const tieOrder = (refer: Refer) =>
    fields.map(
      (field, at) => refer(field) + (followsSort(refer) && sort[at]!.direction === 'descending' ? ' DESC' : ''),
    )
  // Key order has no ASC, which tells it from a sort that was asked for.
  const order = (refer: Refer) =>
    sort.length || !isGrouped(query)
      ? [
          ...sort.map(({ by, direction }) => `${refer(by)} ${direction === 'ascending' ? 'ASC NULLS LAST' : 'DESC'}`),
          ...(tuning.ties ? tieOrder(refer) : []),
        ]
      : fields.map((field) => `${refer(field)} NULLS LAST`)

  const selectsDistinct = query.distinct && !per && !fields.some((field) => writer.isFolded(field))
  const filters = [...(tuning.where ?? []), ...query.where.map((filter) => writer.filter(filter))]
  const grouping = (outerTests: boolean) => [
    ...clause(selectsDistinct ? 'SELECT DISTINCT' : 'SELECT', list.items),
    ...writer.from(tuning.index),
    ...clause('WHERE', filters, ' AND '),
    ...clause('GROUP BY', isGrouped(query) && !selectsDistinct ? fields.map(inside) : []),
    ...clause('HAVING', [...(outerTests ? [] : tests(inside)), ...(tuning.having ?? [])], ' AND '),
  ]

  if (per) {
    const ranking = (refer: Refer) =>
      `ROW_NUMBER() OVER (PARTITION BY ${refer(per)} ORDER BY ${order(refer).join(', ')})`
    const group = outside(per)
    let rank: string
    let ranked: string[]
    if (hasWindows) {
      const [numbering, where] = [ranking(outside), clause('WHERE', tests(outside), ' AND ')]
      rank = quoteName(list.freeName('rank'))
      ranked = [...selectFrom(['*', `${numbering} AS ${rank}`], grouping(true)), ...where]
    } else {
      rank = list.add(ranking(key), 'rank')
      ranked = grouping(false)
    }
    const kept = `WHERE ${rank} <= ${limit.count}`
    return [...selectFrom(shown, ranked), kept, `ORDER BY ${group} NULLS LAST, ${rank}`].join('\n')
  }

  const last = limit ? [`LIMIT ${limit.count}`] : []
  const hidesMeasure = tested.some((item) => !isField(item) && !measures.some((measure) => same(measure, item)))
  if (!testsOutside && !hidesMeasure)
    return [...grouping(false), ...clause('ORDER BY', order(inside)), ...last].join('\n')
  const after = [...clause('WHERE', tests(outside), ' AND '), ...clause('ORDER BY', order(outside)), ...last]
  return [...selectFrom(shown, grouping(true)), ...after].join('\n')
}
