import {
  arithmeticOperators,
  columnRef,
  comparators,
  comparisons,
  dateParts,
  isField,
  leadingColumn,
  patternPositions,
} from '../../core/query/query.ts'
import type {
  Aggregate,
  AggregateFunction,
  ColumnRef,
  Condition,
  Field,
  Filter,
  Having,
  Measure,
  Query,
  Sort,
  Statistic,
} from '../../core/query/query.ts'
import type { Link, Value } from '../../core/query/schema.ts'
import { dateKinds, isAmong, keyColumn } from './blueprint.ts'
import type { Blueprint, ColumnBlueprint, TableBlueprint } from './blueprint.ts'
import type { NeededValue, Needs } from './draw.ts'

export interface Label {
  /**
   * Absent for `none`. It names tables and columns by their keys, and holds values as the label has them:
   * `yes` and `no`, percentages from 0 to 100, and date phrases in their braces.
   */
  readonly draft?: Query
  readonly needs: Needs
  /** Every number that the label holds. */
  readonly numbers: readonly number[]
}

const statisticNames = new Map<string | undefined, Statistic>([
  ['avg', 'average'],
  ['median', 'median'],
  ['min', 'min'],
  ['max', 'max'],
])
const functionNames = new Map<string | undefined, AggregateFunction>([
  ...statisticNames,
  ['count', 'count'],
  ['distinct', 'distinctCount'],
  ['sum', 'sum'],
])
const tokenPattern = /'(?:[^']|'')*'|\{[^}]*\}|\d+(?:\.\d+)?(?!\w)|\w+|[!<>]=|\S/g

class LabelParser {
  readonly blueprint: Blueprint
  readonly tokens: readonly string[]
  position = 0
  table: TableBlueprint
  readonly columns = new Map<ColumnRef, ColumnBlueprint>()
  readonly links: ColumnBlueprint[] = []
  readonly values: NeededValue[] = []
  readonly missing: NeededValue[] = []
  readonly numbers: number[] = []

  constructor(blueprint: Blueprint, label: string) {
    this.blueprint = blueprint
    this.tokens = label.match(tokenPattern) ?? []
    this.table = blueprint.tables[0]!
  }

  peek(ahead = 0): string {
    return this.tokens[this.position + ahead] ?? ''
  }

  fail(expected: string): never {
    throw new Error(`expected ${expected}, not ${this.peek() ? `"${this.peek()}"` : 'the end'}`)
  }

  take<Token extends string>(...choices: readonly Token[]): Token | undefined {
    const token = this.peek()
    if (!isAmong(choices, token)) return undefined
    this.position++
    return token
  }

  expect<Token extends string>(...choices: readonly Token[]): Token {
    return this.take(...choices) ?? this.fail(choices.map((choice) => `"${choice}"`).join(' or '))
  }

  separated<Item>(separator: string, item: () => Item): Item[] {
    const items = [item()]
    while (this.take(separator)) items.push(item())
    return items
  }

  /** The name before an opening bracket. */
  called(): string | undefined {
    return this.peek(1) === '(' ? this.peek() : undefined
  }

  /** Reads `name(` before `inside`, and `)` after it. */
  call<Inside>(inside: () => Inside): Inside {
    this.position += 2
    const result = inside()
    this.expect(')')
    return result
  }

  atNumber(): boolean {
    return /^(-|[\d.]+)$/.test(this.peek())
  }

  number(): number {
    const sign = this.take('-') ? -1 : 1
    if (!this.atNumber()) this.fail('a number')
    this.numbers.push(sign * Number(this.tokens[this.position++]))
    return this.numbers.at(-1)!
  }

  text(): string {
    if (!/^'.+'$/.test(this.peek())) this.fail('text in single quotes')
    return this.tokens[this.position++]!.slice(1, -1).replaceAll("''", "'")
  }

  column(table = this.table, via: readonly Link[] = []): ColumnRef {
    const column = table.columns.find(({ key }) => key === this.peek()) ?? this.fail(`a column of ${table.key}`)
    this.position++
    if (column.link && this.take('.')) {
      const other = this.blueprint.tables.find(({ key }) => key === column.link)
      const target = (other && keyColumn(other)) ?? this.fail('a link to a table with an id or a code')
      this.links.push(column, target)
      return this.column(other, [...via, { key: column.key, table: column.link, target: target.key }])
    }
    const ref = columnRef(column.key, via)
    this.columns.set(ref, column)
    return ref
  }

  field(): Field {
    const part = this.called()
    if (isAmong(dateParts, part)) return { kind: 'datePart', part, column: this.call(() => this.column()) }
    const left = this.column()
    const operator = this.take(...arithmeticOperators)
    if (!operator) return left
    return { kind: 'arithmetic', operator, left, right: this.atNumber() ? this.number() : this.column() }
  }

  aggregate(): Aggregate {
    const name = functionNames.get(this.called())
    if (name) return { kind: 'aggregate', function: name, field: this.call(() => this.field()) }
    return this.take('count') ? { kind: 'aggregate', function: 'count' } : this.fail('an aggregate')
  }

  measure(): Measure {
    const name = this.called()
    if (isAmong(comparisons, name)) {
      return { kind: 'acrossGroups', comparison: name, of: this.call(() => this.aggregate()) }
    }
    if (name === 'portion') {
      return this.call(() => {
        const of = this.aggregate()
        this.expect('if')
        return { kind: 'portion', of, matching: this.filters() }
      })
    }
    const left = this.aggregate()
    const operator = this.take(...arithmeticOperators)
    if (!operator) return left
    return { kind: 'calculation', operator, left, right: this.atNumber() ? this.number() : this.aggregate() }
  }

  item(): Field | Measure {
    const name = this.called()
    return (name ? !isAmong(dateParts, name) : this.peek() === 'count') ? this.measure() : this.field()
  }

  /** `isCell` when the filter looks for exactly this value. */
  value(field: Field, isCell: boolean): Value {
    const column = this.columns.get(leadingColumn(field))!
    if (this.peek().startsWith('{')) return this.tokens[this.position++]!
    if (column.kind === 'flag') return this.expect('yes', 'no')
    const isMissing = this.take('missing')
    const value = this.atNumber() ? this.number() : this.text()
    // A year has one form of query, however the label writes it.
    const part = field.kind === 'datePart' ? field.part : field.kind === 'column' ? 'year' : undefined
    if (isAmong(dateKinds, column.kind) && part === 'year' && typeof value === 'number') return `{${value}}`
    if (field.kind !== 'column' || !isCell) return value
    if (typeof value === 'string' && (column.range || column.kind === 'id')) return value
    ;(isMissing ? this.missing : this.values).push({ column, value })
    return value
  }

  pattern(field: Field, negated: boolean): Condition {
    const position = this.expect(...patternPositions)
    const text = this.text()
    const column = this.columns.get(leadingColumn(field))!
    const match = column.values.find(({ cell }) => cell.toLowerCase().includes(text.toLowerCase()))
    if (match) this.values.push({ column, value: match.cell })
    return { kind: 'pattern', field, negated, position, text }
  }

  comparison(field: Field): Condition {
    const comparator = this.expect(...comparators)
    const isFlag = this.columns.get(leadingColumn(field))!.kind === 'flag'
    const isColumn = this.table.columns.some(({ key }) => key === this.peek())
    if (isColumn && !(isFlag && isAmong(['yes', 'no'], this.peek())) && !this.peek(1).startsWith("'")) {
      return { kind: 'columns', field, comparator, other: this.column() }
    }
    const statistic = statisticNames.get(this.take('avg', 'median', 'min', 'max'))
    if (statistic) return { kind: 'statistic', field, comparator, statistic }
    return { kind: 'compare', field, comparator, value: this.value(field, comparator === '=' || comparator === '!=') }
  }

  condition(): Condition {
    const field = this.field()
    const negated = Boolean(this.take('not'))
    if (this.take('blank')) return { kind: 'blank', field, negated }
    if (this.take('between')) {
      const low = this.value(field, false)
      this.expect('and')
      return { kind: 'between', field, negated, low, high: this.value(field, false) }
    }
    if (this.called() === 'in') {
      const values = this.call(() => this.separated(',', () => this.value(field, true)))
      if (values.length > 1) return { kind: 'list', field, negated, values }
      return { kind: 'compare', field, comparator: negated ? '!=' : '=', value: values[0]! }
    }
    return negated || isAmong(patternPositions, this.peek()) ? this.pattern(field, negated) : this.comparison(field)
  }

  filters(): Filter[] {
    return this.separated('and', () => {
      if (!this.take('(')) return this.condition()
      const conditions = this.separated('or', () => this.condition())
      this.expect(')')
      return conditions.length > 1 ? { kind: 'any', conditions } : conditions[0]!
    })
  }

  having(): Having {
    const measure = this.measure()
    if (measure.kind === 'acrossGroups') throw new Error(`having cannot test ${measure.comparison}()`)
    return { measure, comparator: this.expect(...comparators), value: this.number() }
  }

  sort(): Sort {
    return { by: this.item(), direction: this.expect('asc', 'desc') === 'asc' ? 'ascending' : 'descending' }
  }

  query(): Query {
    const named = this.peek() === 'from' && this.blueprint.tables.find(({ key }) => key === this.peek(1))
    if (named) {
      this.table = named
      this.position += 2
    }
    const distinct = !this.called() && Boolean(this.take('distinct'))
    const items = this.take('*') ? [] : this.separated(',', () => this.item())
    const query: Query = {
      table: this.table.key,
      fields: items.filter(isField),
      measures: items.filter((item) => !isField(item)),
      distinct,
      where: this.take('where') ? this.filters() : [],
      having: this.take('having') ? this.separated('and', () => this.having()) : [],
      sort: this.take('sort') ? this.separated(',', () => this.sort()) : [],
      ...(this.take('limit') && { limit: { count: this.number(), ...(this.take('per') && { per: this.field() }) } }),
    }
    return this.peek() ? this.fail('the end') : query
  }
}

/** Reads the notation of docs/corpus.md, and throws when the label is malformed. */
export function parseLabel(blueprint: Blueprint, label: string): Label {
  if (label === 'none') return { needs: { tables: blueprint.tables.slice(0, 1) }, numbers: [] }
  const parser = new LabelParser(blueprint, label)
  const draft = parser.query()
  const { table, columns, links, values, missing, numbers } = parser
  return { draft, needs: { tables: [table], columns: [...links, ...columns.values()], values, missing }, numbers }
}
