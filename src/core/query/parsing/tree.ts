import { parseStmt, type Expr, type FunctionTail, type Select, type SortedColumn } from 'sqlite3-parser'
import type { ColumnRef, Direction } from '../query.ts'
import type { Value } from '../schema.ts'
import { same } from '../resolve.ts'
import type { Selection } from './selection.ts'

/** Valid or not, this SQL says something that a `Query` cannot. */
export class OutsideGrammar extends Error {
  override name = 'OutsideGrammar'
  /** The part that a query cannot say, to follow "SQL with". A mistake in the SQL has none. */
  part?: string
}

export function outside(what: string): never {
  const error = new OutsideGrammar(`Sheetspeak cannot read SQL with ${what}. Rewrite that part, or ask in words.`)
  error.part = what
  throw error
}

export interface Ordering {
  readonly tree: Tree
  readonly direction: Direction
  /** Written `NULLS LAST` with no direction, as `toSql` writes the key order of a query that has no sort. */
  readonly isDefault: boolean
  /** SQLite puts blanks first in an ascending order, unless told otherwise. A query puts them last. */
  readonly blanksFirst?: boolean
}

export interface WindowTree {
  readonly kind: 'window'
  readonly call: Tree
  readonly partition: readonly Tree[]
  readonly order: readonly Ordering[]
}

/** A SQL expression with its names resolved. Operators, functions and other syntax are all calls. */
export type Tree =
  | ColumnRef
  | WindowTree
  | { readonly kind: 'literal'; readonly value: Value | null; readonly real: boolean }
  | { readonly kind: 'call'; readonly name: string; readonly operands: readonly Tree[] }
  | { readonly kind: 'subquery'; readonly selection: Selection }
  | { readonly kind: 'hole'; readonly name: string }

export interface Scope {
  column(name: string, table?: string): Tree
  subquery(select: Select): Selection
}

export function parseSelect(sql: string): Select {
  const result = parseStmt(sql)
  if (result.status === 'error') {
    throw new OutsideGrammar(`The SQL has a mistake: ${result.errors[0]!.message}. Correct it and try again.`)
  }
  return result.root.type === 'SelectStmt' ? result.root.body : outside('a statement other than SELECT')
}

export function toOrdering({ order, nulls }: SortedColumn, tree: Tree): Ordering {
  if (nulls === 'First') outside('blanks sorted first')
  const direction = order === 'Desc' ? 'descending' : 'ascending'
  return { tree, direction, isDefault: !order && nulls === 'Last', blanksFirst: order !== 'Desc' && !nulls }
}

export function toTree(expression: Expr, scope: Scope): Tree {
  const convert = (inner: Expr) => toTree(inner, scope)
  const call = (name: string, ...operands: (Expr | undefined)[]): Tree => ({
    kind: 'call',
    name,
    operands: operands.filter((operand) => operand !== undefined).map(convert),
  })
  const negateIf = (not: boolean, tree: Tree): Tree => (not ? { kind: 'call', name: 'Not', operands: [tree] } : tree)

  function withTail(bare: Tree, { filterClause, overClause }: Partial<FunctionTail> = {}): Tree {
    const tree: Tree = filterClause ? { kind: 'call', name: 'Filter', operands: [bare, convert(filterClause)] } : bare
    if (!overClause) return tree
    if (overClause.type === 'NameOver' || overClause.window.base) return outside('a named window')
    const { partitionBy = [], orderBy = [], frameClause: frame } = overClause.window
    const endsHere = !frame?.end || frame.end.type === 'CurrentRowFrameBound'
    if (
      frame &&
      !(orderBy.length && frame.start.type === 'UnboundedPrecedingFrameBound' && endsHere && !frame.exclude)
    ) {
      outside('a moving window')
    }
    const order = orderBy.map((item) => toOrdering(item, convert(item.expr)))
    return { kind: 'window', call: tree, partition: partitionBy.map(convert), order }
  }

  switch (expression.type) {
    case 'Id':
      return scope.column(expression.name)
    case 'QualifiedExpr':
      return scope.column(expression.column.text, expression.table.text)
    case 'VariableExpr':
      return { kind: 'hole', name: expression.name.slice(1) }
    case 'NullLiteral':
      return { kind: 'literal', value: null, real: false }
    case 'StringLiteral':
      return { kind: 'literal', value: expression.value, real: false }
    case 'NumericLiteral':
      if (/^\d{16,}$/.test(expression.value) && String(Number(expression.value)) !== expression.value) {
        outside('a whole number of more than 15 digits')
      }
      return { kind: 'literal', value: Number(expression.value), real: /^\d*[.e]/i.test(expression.value) }
    case 'UnaryExpr': {
      const operand = convert(expression.expr)
      if (expression.op === 'Negative' && operand.kind === 'literal' && typeof operand.value === 'number') {
        return { ...operand, value: 0 - operand.value }
      }
      return { kind: 'call', name: expression.op, operands: [operand] }
    }
    case 'BinaryExpr':
      return call(expression.op, expression.left, expression.right)
    case 'ParenthesizedExpr':
      return expression.exprs.length === 1 ? convert(expression.exprs[0]!) : outside('a row of values')
    case 'CollateExpr':
      return /^nocase$/i.test(expression.collation) ? convert(expression.expr) : outside('a match on case')
    case 'CastExpr':
      return call(`Cast to ${expression.typeName?.name.toLowerCase()}`, expression.expr)
    case 'CaseExpr': {
      const branches = expression.whenThenPairs.flatMap(({ when, then }) => [when, then])
      return call(expression.base ? 'Switch' : 'Case', expression.base, ...branches, expression.elseExpr)
    }
    case 'BetweenExpr':
      return negateIf(expression.not, call('Between', expression.lhs, expression.start, expression.end))
    case 'InListExpr':
      return negateIf(expression.not, call('In', expression.lhs, ...(expression.rhs ?? [])))
    case 'LikeExpr':
      return negateIf(expression.not, call(expression.op, expression.lhs, expression.rhs, expression.escape))
    case 'FunctionCallStarExpr':
      return withTail(call(expression.name.name.toLowerCase()), expression.filterOver)
    case 'FunctionCallExpr': {
      const name = expression.name.name.toLowerCase() + (expression.distinctness === 'Distinct' ? ' distinct' : '')
      return withTail(call(name, ...(expression.args ?? [])), expression.filterOver)
    }
    case 'SubqueryExpr':
      return { kind: 'subquery', selection: scope.subquery(expression.select) }
    case 'InSelectExpr':
    case 'ExistsExpr':
      return outside('a filter on the rows of another SELECT')
    default:
      return outside('this kind of expression')
  }
}

/** The operands of a chain of one operator, such as `And`. */
export function chain(tree: Tree, name: string): Tree[] {
  return tree.kind === 'call' && tree.name === name ? tree.operands.flatMap((operand) => chain(operand, name)) : [tree]
}

/** A tree and everything in it, apart from what is in its subqueries. */
export function descendants(tree: Tree): Tree[] {
  if (tree.kind === 'call') return [tree, ...tree.operands.flatMap(descendants)]
  if (tree.kind !== 'window') return [tree]
  return [tree, ...[tree.call, ...tree.partition, ...tree.order.map((item) => item.tree)].flatMap(descendants)]
}

const templates = new Map<string, Tree>()

function templateTree(template: string): Tree {
  if (!templates.has(template)) {
    const { select } = parseSelect(`SELECT 1 WHERE ${template}`)
    const refuse = () => outside('a name in a template')
    if (select.type === 'SelectFrom')
      templates.set(template, toTree(select.whereClause!, { column: refuse, subquery: refuse }))
  }
  return templates.get(template)!
}

/** What stands for `:x` and `:y` in the first of these SQL templates that the tree fits. */
export function match(tree: Tree, ...choices: string[]): { x: Tree; y: Tree } | undefined {
  function fits(template: Tree, part: Tree, holes: Record<string, Tree>): boolean {
    if (template.kind === 'hole') return same((holes[template.name] ??= part), part)
    if (template.kind === 'literal') return part.kind === 'literal' && part.value === template.value
    return (
      template.kind === 'call' &&
      part.kind === 'call' &&
      part.name === template.name &&
      part.operands.length === template.operands.length &&
      template.operands.every((operand, index) => fits(operand, part.operands[index]!, holes))
    )
  }

  for (const choice of choices) {
    const holes: Record<string, Tree> = {}
    if (fits(templateTree(choice), tree, holes)) return holes as { x: Tree; y: Tree }
  }
  return undefined
}
