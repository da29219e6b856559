import { addDays, endOfDay, isDay } from '../calendar.ts'
import { statistics, type Comparator, type Condition, type Filter } from '../query.ts'
import { same } from '../resolve.ts'
import { isDate, isNumeric, type Value } from '../schema.ts'
import { fold } from '../text.ts'
import { readAggregate, scalarOf } from './aggregates.ts'
import { readKey, typeOf, type Context, type Key } from './fields.ts'
import { chain, match, outside, type Tree } from './tree.ts'

const comparators = new Map<string, Comparator>([
  ['Equals', '='],
  ['Is', '='],
  ['NotEquals', '!='],
  ['IsNot', '!='],
  ['Less', '<'],
  ['LessEquals', '<='],
  ['Greater', '>'],
  ['GreaterEquals', '>='],
])
const mirrored = { '=': '=', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const
const opposite = { '=': '!=', '!=': '=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const

function literalOf(tree: Tree): Extract<Tree, { kind: 'literal' }> | undefined {
  const literal = match(tree, 'fold(:x)', 'lower(:x)')?.x ?? tree
  return literal.kind === 'literal' ? literal : undefined
}

/** A comparison with its constant side, if it has one, on the right. */
export function matchComparison(tree: Tree): { left: Tree; comparator: Comparator; right: Tree } | undefined {
  const comparator = tree.kind === 'call' && comparators.get(tree.name)
  if (!comparator) return undefined
  const [left, right] = tree.operands as [Tree, Tree]
  const isConstant = literalOf(left) || left.kind === 'subquery'
  return isConstant ? { left: right, comparator: mirrored[comparator], right: left } : { left, comparator, right }
}

/** The left side of a condition. A date-time column is `timed` unless `date()` cuts it to its day. */
type Subject = Key & { readonly timed: boolean }

function readSubject(context: Context, tree: Tree): Subject {
  const day = match(tree, 'date(:x)')?.x
  if (day?.kind === 'column' && isDate({ type: typeOf(context, day) })) return { field: day, timed: false }
  const key = readKey(context, tree)
  return { ...key, timed: typeOf(context, key.field) === 'datetime' }
}

/** The value that SQLite would compare with: a column turns a literal to its own type. */
function readValue(context: Context, { field, decode, lowered }: Subject, tree: Tree): Value {
  const literal = literalOf(tree)
  if (!literal || literal.value === null) return outside('a comparison with NULL or with a formula')
  const { value, real } = literal
  const never = () => outside(`a comparison with ${value} that can never match`)
  if (decode) return decode(value) ?? never()
  if (lowered) return typeof value === 'string' && (literal !== tree || fold(value) === value) ? value : never()
  if (field.kind !== 'column') return literal === tree ? value : never()
  const type = typeOf(context, field)
  if (typeof value === 'number') return type === 'text' && !real ? String(value) : value
  return isNumeric({ type }) && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value
}

/** The whole-day test that selects the same cells. As text, a bare day sorts before every moment of that day. */
function toWholeDay(comparator: Comparator, value: Value): { comparator: Comparator; value: Value } {
  const day = String(value).slice(0, 10)
  const time = String(value).slice(10)
  if (isDay(day)) {
    if (time === endOfDay && (comparator === '<=' || comparator === '>')) return { comparator, value: day }
    if (time === ' 00:00:00' && (comparator === '<' || comparator === '>=')) return { comparator, value: day }
    if (!time && comparator.startsWith('<')) return { comparator: '<', value: day }
    if (!time && comparator.startsWith('>')) return { comparator: '>=', value: day }
  }
  return outside('a filter on an exact time of day (put date() round the column to match whole days)')
}

function readPattern(subject: Subject, pattern: string, escape: Tree | undefined): Condition {
  const escaping = escape && literalOf(escape)?.value
  const tokens: { character: string; wild: boolean }[] = []
  const characters = [...pattern].values()
  for (const character of characters) {
    if (character === escaping)
      tokens.push({ character: characters.next().value ?? outside('a dangling escape'), wild: false })
    else tokens.push({ character, wild: character === '%' || character === '_' })
  }
  const open = { character: '%', wild: true }
  const [openStart, openEnd] = [same(tokens[0], open), same(tokens.at(-1), open)]
  const middle = tokens.slice(openStart ? 1 : 0, openEnd ? -1 : undefined)
  if (middle.some(({ wild }) => wild) || (escape && !escaping)) outside('a wildcard inside a LIKE pattern')
  const { field } = subject
  const text = middle.map(({ character }) => character).join('')
  if (!openStart && !openEnd) return { kind: 'compare', field, comparator: '=', value: text }
  const position = !openStart ? 'starts' : openEnd ? 'contains' : 'ends'
  return { kind: 'pattern', field, negated: false, position, text }
}

function readComparison(context: Context, left: Tree, comparator: Comparator, right: Tree): Condition {
  const subject = readSubject(context, left)
  const { field } = subject
  if (subject.unordered && comparator !== '=' && comparator !== '!=') outside('a range of names of weekdays or months')
  if (literalOf(right)) {
    const value = readValue(context, subject, right)
    return { kind: 'compare', field, ...(subject.timed ? toWholeDay(comparator, value) : { comparator, value }) }
  }
  const isCut = (side: Subject) => typeOf(context, side.field) === 'datetime' && !side.timed
  if (right.kind === 'subquery') {
    const figure = readAggregate(context, scalarOf(context, right.selection, []))
    const statistic = statistics.find((name) => name === figure.function)
    if (statistic && same(figure.field, field) && !isCut(subject) && !subject.decode) {
      return { kind: 'statistic', field, comparator, statistic }
    }
    return outside('a comparison with a SELECT other than the average, median, lowest or highest of the same column')
  }
  const other = readSubject(context, right)
  if (other.field.kind !== 'column' && field.kind === 'column')
    return readComparison(context, right, mirrored[comparator], left)
  const spelledAlike = subject.timed === other.timed && subject.lowered === other.lowered && !subject.decode
  if (other.field.kind !== 'column' || !spelledAlike || (isCut(subject) && isCut(other))) {
    return outside('a comparison between these two formulas')
  }
  return { kind: 'columns', field, comparator, other: other.field }
}

function readCondition(context: Context, tree: Tree): Condition {
  const inner = match(tree, 'NOT :x')
  if (inner) {
    const condition = readCondition(context, inner.x)
    if ('negated' in condition) return { ...condition, negated: !condition.negated }
    return { ...condition, comparator: opposite[condition.comparator] }
  }
  for (const negated of [false, true]) {
    const blank = match(tree, negated ? ':x IS NOT NULL' : ':x IS NULL')
    if (blank) return { kind: 'blank', field: readSubject(context, blank.x).field, negated }
  }
  const comparison = matchComparison(tree)
  if (comparison) return readComparison(context, comparison.left, comparison.comparator, comparison.right)
  if (tree.kind !== 'call' || !['Between', 'In', 'Like'].includes(tree.name)) {
    return outside(match(tree, ':x AND :y') ? 'AND inside OR or NOT' : 'a filter of this shape')
  }

  const [first, ...rest] = tree.operands as [Tree, ...Tree[]]
  const subject = readSubject(context, first)
  const { field, timed } = subject
  if (tree.name === 'Like') {
    const pattern = literalOf(rest[0]!)?.value
    const isText = typeof pattern === 'string' && field.kind === 'column' && typeOf(context, field) === 'text'
    return isText ? readPattern(subject, pattern, rest[1]) : outside('LIKE on something other than text')
  }
  const values = rest.map((operand) => readValue(context, subject, operand))
  if (tree.name === 'In') {
    return {
      kind: 'list',
      field,
      negated: false,
      values: timed ? values.map((value) => toWholeDay('=', value).value) : values,
    }
  }
  if (subject.unordered) outside('a range of names of weekdays or months')
  const [low, high] = values as [Value, Value]
  if (!timed) return { kind: 'between', field, negated: false, low, high }
  const end = toWholeDay('<=', high)
  const lastDay = end.comparator === '<' ? addDays(String(end.value), -1) : end.value
  return { kind: 'between', field, negated: false, low: toWholeDay('>=', low).value, high: lastDay }
}

/** Whether SQL drops the blanks that the condition keeps, so that `OR x IS NULL` after it is part of it. */
function needsBlankTest(tree: Tree, condition: Condition): boolean {
  if (condition.kind === 'compare') return match(tree, ':x <> :y') !== undefined
  return condition.kind !== 'blank' && 'negated' in condition && condition.negated
}

export function readFilter(context: Context, tree: Tree): Filter {
  const conditions: Condition[] = []
  let expected: Condition | undefined
  for (const choice of chain(tree, 'Or')) {
    const condition = readCondition(context, choice)
    if (!same(condition, expected)) conditions.push(condition)
    expected = needsBlankTest(choice, condition) ? { kind: 'blank', field: condition.field, negated: false } : undefined
  }
  return conditions.length > 1 ? { kind: 'any', conditions } : conditions[0]!
}
