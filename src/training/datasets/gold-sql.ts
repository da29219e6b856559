import type { Catalogue } from '../../core/query/catalogue.ts'
import { checkQuery } from '../../core/query/check.ts'
import { fromSql, OutsideGrammar } from '../../core/query/from-sql.ts'
import { readSelection, hasAggregate } from '../../core/query/parsing/selection.ts'
import { parseSelect } from '../../core/query/parsing/tree.ts'
import { isField, type Condition, type Filter, type Query } from '../../core/query/query.ts'
import { fieldType, followLinks, same } from '../../core/query/resolve.ts'
import type { Schema, Value } from '../../core/query/schema.ts'
import { fold } from '../../core/query/text.ts'

/** Neither data set has relative dates, so any day serves as today. */
export const goldToday = '2019-06-15'

/** "The name of the customer with the most orders" groups by the name, where gold SQL groups by an id. */
function groupByWhatIsShown(query: Query, sql: string, schema: Schema): Query | undefined {
  const { outputs, groupBy } = readSelection(parseSelect(sql), schema)
  if (query.fields.length && outputs.some(({ starred }) => starred)) return undefined
  const shownCount = outputs.filter(({ tree }) => !hasAggregate(tree)).length
  return shownCount && groupBy.length === 1 ? { ...query, fields: query.fields.slice(0, shownCount) } : query
}

/** "The highest price" is a maximum, not the first of the sorted prices. */
function preferExtreme(query: Query, schema: Schema): Query {
  const { table, fields, measures, sort, limit } = query
  const { by, direction } = sort[0] ?? {}
  if (!by || !isField(by) || measures.length || limit?.count !== 1 || !same(fields, [by])) return query
  if (fieldType(schema, table, by) === 'text') return query
  const extreme = { kind: 'aggregate', function: direction === 'ascending' ? 'min' : 'max', field: by } as const
  return { table, fields: [], measures: [extreme], distinct: false, where: query.where, having: [], sort: [] }
}

function preferList(filter: Filter): Filter {
  if (filter.kind !== 'any') return filter
  const { field } = filter.conditions[0]!
  const values = filter.conditions.flatMap((choice) =>
    choice.kind === 'compare' && choice.comparator === '=' && same(choice.field, field) ? [choice.value] : [],
  )
  return values.length === filter.conditions.length ? { kind: 'list', field, negated: false, values } : filter
}

function preferBetween(filters: readonly Filter[]): Filter[] {
  const merged: Filter[] = []
  for (const to of filters) {
    const from = merged.at(-1)
    const starts = from?.kind === 'compare' && from.comparator === '>='
    if (starts && to.kind === 'compare' && to.comparator === '<=' && same(from.field, to.field)) {
      merged.splice(-1, 1, { kind: 'between', field: to.field, negated: false, low: from.value, high: to.value })
    } else merged.push(to)
  }
  return merged
}

function spellAsStored(condition: Condition, catalogue: Catalogue, table: string): Condition {
  const { field } = condition
  if (field.kind !== 'column' || fieldType(catalogue.schema, table, field) !== 'text') return condition
  const cells = catalogue.commonValues(followLinks(catalogue.schema, table, field.via)!.name, field.name, Infinity)
  const stored = (value: Value) => cells.find((cell) => fold(cell) === fold(String(value).trim())) ?? value
  if (condition.kind === 'compare') return { ...condition, value: stored(condition.value) }
  return condition.kind === 'list' ? { ...condition, values: condition.values.map(stored) } : condition
}

/** A data set's SQL as a label in the corpus's conventions, or undefined when it is outside the grammar. */
export function labelFromGold(gold: string, catalogue: Catalogue): Query | undefined {
  const { schema } = catalogue
  // Both data sets count a column where they mean its rows.
  const sql = gold.replace(/\bcount\s*\(\s*(?:[\w.]+|"[^"]*")\s*\)/gi, 'count(*)')
  let grouped
  try {
    grouped = groupByWhatIsShown(fromSql(sql, schema), sql, schema)
  } catch (error) {
    if (error instanceof OutsideGrammar) return undefined
    throw error
  }
  if (!grouped) return undefined
  const spell = (condition: Condition) => spellAsStored(condition, catalogue, grouped.table)
  const where = preferBetween(grouped.where.map(preferList)).map((filter) =>
    filter.kind === 'any' ? { ...filter, conditions: filter.conditions.map(spell) } : spell(filter),
  )
  const query = preferExtreme({ ...grouped, where }, schema)
  return checkQuery(query, schema) ? undefined : query
}
