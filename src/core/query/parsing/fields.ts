import { cycles, weekdayNames } from '../calendar.ts'
import { dateParts, type ArithmeticOperator, type ColumnRef, type DatePartName, type Field } from '../query.ts'
import { fieldType } from '../resolve.ts'
import { isDate, isNumeric, type ColumnType, type Schema, type Value } from '../schema.ts'
import { datePartSql } from '../sql-expressions.ts'
import { match, outside, type Tree } from './tree.ts'

export interface Context {
  readonly schema: Schema
  readonly table: string
}

export function typeOf({ schema, table }: Context, field: Field): ColumnType {
  return fieldType(schema, table, field)
}

/** A field, and the way in which the SQL spells its values. */
export interface Key {
  readonly field: Field
  /** In lower case, through `fold()` or `lower()`. */
  readonly lowered?: boolean
  /** The field's value for a code such as '03'. */
  readonly decode?: (code: Value) => Value | undefined
  /** Spelt so that it sorts differently from the field. */
  readonly unordered?: boolean
}

type Spelling = Omit<Key, 'field'> & { readonly template: string; readonly part: DatePartName }

/** `strftime` gives text, which equals no number unless it is cast. */
function codedSpellings(
  part: DatePartName,
  format: string,
  codes: readonly string[],
  names: readonly string[],
): Spelling[] {
  const text = `strftime('${format}', :x)`
  return [
    { part, template: text, decode: (code) => names[codes.findIndex((known) => known === code)] },
    {
      part,
      template: `CAST(${text} AS INTEGER)`,
      decode: (code) => names[codes.findIndex((known) => +known === code)],
    },
  ]
}

function digits(count: number): Key['decode'] {
  return (code) => (typeof code === 'string' && code.length === count && /^\d+$/.test(code) ? Number(code) : undefined)
}

const spellings: readonly Spelling[] = [
  ...dateParts.map((part) => ({ part, template: datePartSql(part, ':x'), unordered: part in cycles })),
  { part: 'year', template: "strftime('%Y', :x)", decode: digits(4) },
  { part: 'year', template: 'substr(:x, 1, 4)', decode: digits(4) },
  { part: 'month', template: 'substr(:x, 1, 7)' },
  { part: 'week', template: "date(:x, 'weekday 0', '-6 days')" },
  { part: 'day', template: 'date(:x)' },
  { part: 'hour', template: "strftime('%H', :x)", decode: digits(2) },
  ...(['weekday', 'monthOfYear'] as const).flatMap((part) =>
    codedSpellings(part, cycles[part].format, cycles[part].codes, cycles[part].names),
  ),
  ...codedSpellings('weekday', '%w', [...'1234560'], weekdayNames).map((spelling) => ({
    ...spelling,
    unordered: true,
  })),
]

export function isReal(context: Context, tree: Tree): boolean {
  if (tree.kind === 'literal') return tree.real
  if (tree.kind === 'column') return typeOf(context, tree) !== 'integer'
  if (tree.kind === 'window') return isReal(context, tree.call)
  if (tree.kind === 'subquery')
    return isReal({ ...context, table: tree.selection.table }, tree.selection.outputs[0]!.tree)
  if (tree.kind !== 'call') return false
  if (['avg', 'median', 'total', 'julianday', 'Cast to real', 'Cast to float'].includes(tree.name)) return true
  if (tree.name === 'Case') return isReal(context, tree.operands[1]!)
  if (['Filter', 'nullif', 'sum', 'min', 'max', 'lag'].includes(tree.name)) {
    return tree.operands.slice(0, 1).some((operand) => isReal(context, operand))
  }
  return tree.name in operators && tree.operands.some((operand) => isReal(context, operand))
}

/** The two sides of a division, without what only serves to make it real or to guard it against zero. */
export function matchDivision(context: Context, tree: Tree): { x: Tree; y: Tree } | undefined {
  const sides = match(tree, ':x / :y')
  if (!sides) return undefined
  if (!isReal(context, tree)) outside('a division of whole numbers, which drops the remainder (multiply by 1.0 first)')
  function bare(side: Tree): Tree {
    const inner = match(side, '1 * :x', ':x * 1', 'CAST(:x AS REAL)', 'CAST(:x AS FLOAT)', 'NULLIF(:x, 0)')
    return inner ? bare(inner.x) : side
  }
  return { x: bare(sides.x), y: bare(sides.y) }
}

const operators: Record<string, ArithmeticOperator> = { Add: '+', Subtract: '-', Multiply: '*', Divide: '/' }

export function numberOf(tree: Tree): number | undefined {
  return tree.kind === 'literal' && typeof tree.value === 'number' ? tree.value : undefined
}

/** One operation on two operands, which are columns or aggregates, or on an operand and a number. */
export function readOperation<Operand>(
  context: Context,
  tree: Tree,
  readOperand: (tree: Tree) => Operand,
  operandType: (operand: Operand) => ColumnType,
): { operator: ArithmeticOperator; left: Operand; right: Operand | number } | undefined {
  if (tree.kind !== 'call' || !Object.hasOwn(operators, tree.name)) return undefined
  const operator = operators[tree.name]!
  const days = match(tree, 'julianday(:x) - julianday(:y)')
  const { x, y } = days ?? matchDivision(context, tree) ?? { x: tree.operands[0]!, y: tree.operands[1]! }
  const [first, second] = numberOf(x) !== undefined && (operator === '+' || operator === '*') ? [y, x] : [x, y]
  const left = readOperand(first)
  if (!(days ? isDate : isNumeric)({ type: operandType(left) })) {
    outside('arithmetic on something other than numbers, or than the julianday() of two dates')
  }
  return { operator, left, right: numberOf(second) ?? readOperand(second) }
}

function readColumn(tree: Tree): ColumnRef {
  if (tree.kind === 'column') return tree
  const isFunction = tree.kind === 'call' && /^[a-z]/.test(tree.name)
  return outside(isFunction ? `${tree.name.toUpperCase()} used in this way` : 'a formula of this shape')
}

/** Something that rows are compared, grouped or sorted by. */
export function readKey(context: Context, tree: Tree): Key {
  if (tree.kind === 'column') return { field: tree }
  const lowered = match(tree, 'fold(:x)', 'lower(:x)')
  if (lowered?.x.kind === 'column' && typeOf(context, lowered.x) === 'text') return { field: lowered.x, lowered: true }
  for (const { template, part, ...spelling } of spellings) {
    const date = match(tree, template)
    if (date) return { field: { kind: 'datePart', part, column: readColumn(date.x) }, ...spelling }
  }
  const operation = readOperation(context, tree, readColumn, (column) => typeOf(context, column))
  return { field: operation ? { kind: 'arithmetic', ...operation } : readColumn(tree) }
}

/** A field whose values are shown or added up, so that how they are spelt matters. */
export function readField(context: Context, tree: Tree): Field {
  const { field, lowered, decode, unordered } = readKey(context, tree)
  if (lowered) outside('text turned to lower case')
  return decode && unordered ? outside('weekdays numbered from Sunday') : field
}

export function readOrderedField(context: Context, tree: Tree): Field {
  const { field, unordered } = readKey(context, tree)
  return unordered ? outside('weekdays or months put in an order other than the calendar’s') : field
}
