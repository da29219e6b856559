import { lookupPaths, type LinkedColumn, type LinkedTable, type Linking, type Mention } from '../../linking/linking.ts'
import { memoise } from '../../memoise.ts'
import { arithmeticOperators, columnRef, dateParts, type ColumnRef, type Field } from '../../query/query.ts'
import { fieldType } from '../../query/resolve.ts'
import { isDate, isNumeric, type ColumnType, type Link } from '../../query/schema.ts'
import type { Meaning } from '../../query/term.ts'
import { choose, isKind, isOneOf, when, type Item, type Rule, type Slot } from './choices.ts'

export type NumberMention = Extract<Mention, { kind: 'number' }>
type TermMention<Kind> = Extract<Mention, { kind: 'term' }> & { meaning: Extract<Meaning, { kind: Kind }> }

/** A question's linking, seen from the table that its query reads. */
export interface Scope {
  readonly linking: Linking
  readonly table: string
  /** False under WikiSQL's smaller grammar. */
  readonly full: boolean
  readonly columns: readonly LinkedColumn[]
  readonly numbers: readonly NumberMention[]
}

export interface TypedField {
  readonly field: Field
  readonly type: ColumnType
  readonly source: LinkedColumn
}

/** A name that the query's own table has too means that table's column, unless the question points at the other. */
function isShadowed({ tables, columns, mentions }: Linking, own: string, other: LinkedColumn): boolean {
  const twin = columns.find(({ table, column }) => table.name === own && column.name === other.column.name)
  if (!twin || twin === other || other.roles.length) return false
  const keys = columns.filter(({ table, column }) =>
    table.links.some((link) => link.key === column.name && link.table === other.table.name),
  )
  const isPointedAt = [...tables.filter(({ table }) => table === other.table), ...keys].some(({ named }) =>
    named.words.some(({ strength }) => strength >= 0.35),
  )
  const quotes = (linked: LinkedColumn) =>
    mentions.some((mention) => mention.kind === 'cell' && mention.column === linked && mention.strength === 1)
  return !isPointedAt && !(quotes(other) && !quotes(twin))
}

function buildScope(linking: Linking, table: string): Scope {
  const reachable = linking.tables.filter((to) => lookupPaths(linking.catalogue.schema, table, to.table.name).length)
  return {
    linking,
    table,
    full: !linking.wikisqlStyle,
    columns: linking.columns.filter(
      (column) => reachable.some((linked) => linked.table === column.table) && !isShadowed(linking, table, column),
    ),
    numbers: linking.mentions.filter((mention) => mention.kind === 'number'),
  }
}

/** The beam walks the grammar again for every step, so each scope is built once. */
const scopes = memoise((linking: Linking) => memoise((from: LinkedTable) => buildScope(linking, from.table.name)))

export function scopeOf(linking: Linking, from: LinkedTable): Scope {
  return scopes(linking)(from)
}

/** "Negative" and "any" compare with a number that the question does not give. */
export function numerals({ numbers }: Scope): (NumberMention | 'zero' | 'one')[] {
  return [...numbers, 'zero', 'one']
}

export function termsFor<Kind extends Meaning['kind']>({ linking, table }: Scope, kind: Kind): TermMention<Kind>[] {
  return linking.mentions.filter(
    (mention): mention is TermMention<Kind> =>
      mention.kind === 'term' && mention.table === table && mention.meaning.kind === kind,
  )
}

/** The ways to reach a column, each under the key column that tells it from the others. */
export function routesTo({ linking, table }: Scope, column: LinkedColumn): Map<LinkedColumn | undefined, Link[]> {
  const paths = lookupPaths(linking.catalogue.schema, table, column.table.name)
  const first = paths[0]!
  const fork = first.findIndex((link, hop) => paths.some((path) => path[hop] !== link))
  const owner = first[fork - 1]?.table ?? table
  const keyOf = (path: Link[]) =>
    linking.columns.find((key) => key.table.name === owner && key.column.name === path[fork]?.key)
  return new Map(paths.toReversed().map((path) => [keyOf(path), path]))
}

export function* reference(scope: Scope, column: LinkedColumn): Rule<ColumnRef> {
  const routes = routesTo(scope, column)
  const keys = [...routes.keys()].filter((key) => key !== undefined)
  return columnRef(column.column.name, routes.get(keys.length ? yield* choose('key', keys) : undefined))
}

export function hundredths(value: number): number {
  return Number((value / 100).toPrecision(14))
}

/** A number in arithmetic, where 20% is 0.2. */
export function factor({ value, percent }: NumberMention): number {
  return percent ? hundredths(value) : value
}

/** A column, perhaps with a date part or arithmetic, and then one of the items that `followers` offers for it. */
export function* field<const Follower extends Item>(
  scope: Scope,
  source: LinkedColumn,
  slot: Slot,
  followers: (typed: TypedField) => readonly Follower[],
): Rule<[TypedField, Follower]> {
  const { column } = source
  const left = yield* reference(scope, source)
  const alike = isDate(column) ? isDate : isNumeric
  const operands = [
    ...scope.columns.filter((other) => other !== source && alike(other.column)),
    ...when(isNumeric(column), ...scope.numbers),
  ]
  const modifiers = [
    ...when(isDate(column), ...dateParts.filter((part) => part !== 'hour' || column.type === 'datetime')),
    ...when(operands.length && isDate(column), '-'),
    ...when(operands.length && isNumeric(column), ...arithmeticOperators),
  ]
  const plain = { field: left, type: column.type, source }
  const picked = yield* choose(slot, [...followers(plain), ...when(scope.full, ...modifiers)])

  let derived: Field
  if (isOneOf(dateParts, picked)) derived = { kind: 'datePart', part: picked, column: left }
  else if (isOneOf(arithmeticOperators, picked)) {
    const operand = yield* choose('operand', operands)
    const right = isKind(operand, 'number') ? factor(operand) : yield* reference(scope, operand)
    derived = { kind: 'arithmetic', operator: picked, left, right }
  } else return [plain, picked]
  const typed = { field: derived, type: fieldType(scope.linking.catalogue.schema, scope.table, derived), source }
  return [typed, yield* choose(slot, followers(typed))]
}
