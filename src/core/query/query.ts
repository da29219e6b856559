import type { Link, Value } from './schema.ts'

/** A column of the query's table or, through `via`, of a table that its rows look up. `via` is never empty. */
export interface ColumnRef {
  readonly kind: 'column'
  readonly name: string
  readonly via?: readonly Link[]
}

/** Values read 2023, 2023-Q2, 2023-04, 2023-04-03 (a Monday), 2023-04-05, Wednesday, April, Q2 and 14. */
export const dateParts = [
  'year',
  'quarter',
  'month',
  'week',
  'day',
  'weekday',
  'monthOfYear',
  'quarterOfYear',
  'hour',
] as const
export type DatePartName = (typeof dateParts)[number]

export interface DatePart {
  readonly kind: 'datePart'
  readonly part: DatePartName
  readonly column: ColumnRef
}

export const arithmeticOperators = ['+', '-', '*', '/'] as const
export type ArithmeticOperator = (typeof arithmeticOperators)[number]

/** Arithmetic within a row. One date minus another is in days. */
export interface Arithmetic {
  readonly kind: 'arithmetic'
  readonly operator: ArithmeticOperator
  readonly left: ColumnRef
  readonly right: ColumnRef | number
}

/** Something that each row has. */
export type Field = ColumnRef | DatePart | Arithmetic

export const aggregateFunctions = ['count', 'distinctCount', 'sum', 'average', 'min', 'max', 'median'] as const
export type AggregateFunction = (typeof aggregateFunctions)[number]

export interface Aggregate {
  readonly kind: 'aggregate'
  readonly function: AggregateFunction
  /** Absent only in a count of rows. */
  readonly field?: Field
}

export const countOfRows: Aggregate = { kind: 'aggregate', function: 'count' }

export interface Calculation {
  readonly kind: 'calculation'
  readonly operator: ArithmeticOperator
  readonly left: Aggregate
  readonly right: Aggregate | number
}

/** The percentage of a count or sum that comes from the matching rows, within each group if there are groups. */
export interface Portion {
  readonly kind: 'portion'
  readonly of: Aggregate
  readonly matching: readonly Filter[]
}

/**
 * `share` is each group's percentage of a count or sum over all groups. `running` totals, and `change` and `growth`
 * (change as a percentage of the previous size) from the previous group, follow the query's date key, or else its last key, and start again
 * for each value of the other keys.
 */
export const comparisons = ['share', 'running', 'change', 'growth'] as const
export type ComparisonName = (typeof comparisons)[number]

export interface AcrossGroups {
  readonly kind: 'acrossGroups'
  readonly comparison: ComparisonName
  readonly of: Aggregate
}

/** Something that each group of rows has. */
export type Measure = Aggregate | Calculation | Portion | AcrossGroups

export const comparators = ['=', '!=', '<', '<=', '>', '>='] as const
export type Comparator = (typeof comparators)[number]

export const statistics = ['average', 'median', 'min', 'max'] as const
export type Statistic = (typeof statistics)[number]

export const patternPositions = ['contains', 'starts', 'ends'] as const
export type PatternPosition = (typeof patternPositions)[number]

/**
 * A test of one row. `!=` against a value, and the negated tests other than `blank`, keep blank cells.
 * A date value is a whole day, `YYYY-MM-DD`, also against a date-time column. `between` includes both ends.
 * `statistic` compares with that figure of the same field over the whole table.
 */
export type Condition = { readonly field: Field } & (
  | { readonly kind: 'compare'; readonly comparator: Comparator; readonly value: Value }
  | { readonly kind: 'between'; readonly negated: boolean; readonly low: Value; readonly high: Value }
  | { readonly kind: 'list'; readonly negated: boolean; readonly values: readonly Value[] }
  | { readonly kind: 'pattern'; readonly negated: boolean; readonly position: PatternPosition; readonly text: string }
  | { readonly kind: 'blank'; readonly negated: boolean }
  | { readonly kind: 'columns'; readonly comparator: Comparator; readonly other: ColumnRef }
  | { readonly kind: 'statistic'; readonly comparator: Comparator; readonly statistic: Statistic }
)

/** Two or more conditions, of which one must hold. */
export interface AnyOf {
  readonly kind: 'any'
  readonly conditions: readonly Condition[]
}

export type Filter = Condition | AnyOf

/** A test of one group. */
export interface Having {
  readonly measure: Aggregate | Calculation | Portion
  readonly comparator: Comparator
  readonly value: number
}

export const directions = ['ascending', 'descending'] as const
export type Direction = (typeof directions)[number]

/** Blanks come last in both directions. */
export interface Sort {
  readonly by: Field | Measure
  readonly direction: Direction
}

export interface Limit {
  readonly count: number
  /** Keeps `count` rows for each value of this field. */
  readonly per?: Field
}

/**
 * What the model emits, the editor edits, a label stores and the compiler turns into SQL.
 * With measures, the fields are the group keys. With neither fields nor measures, whole rows are shown.
 */
export interface Query {
  readonly table: string
  readonly fields: readonly Field[]
  readonly measures: readonly Measure[]
  /** Only with fields and no measures. */
  readonly distinct: boolean
  readonly where: readonly Filter[]
  readonly having: readonly Having[]
  readonly sort: readonly Sort[]
  readonly limit?: Limit
}

export function wholeRows(table: string): Query {
  return { table, fields: [], measures: [], distinct: false, where: [], having: [], sort: [] }
}

export function columnRef(name: string, via: readonly Link[] = []): ColumnRef {
  return via.length ? { kind: 'column', name, via } : { kind: 'column', name }
}

export function isField(expression: Field | Pick<Measure, 'kind'>): expression is Field {
  return expression.kind === 'column' || expression.kind === 'datePart' || expression.kind === 'arithmetic'
}

/** The column that a field is mainly about. */
export function leadingColumn(field: Field): ColumnRef {
  return field.kind === 'column' ? field : field.kind === 'datePart' ? field.column : field.left
}

/** The values that a filter names, to keep or to leave out. Undefined for any other kind of test. */
export function listedValues(filter: Filter): readonly Value[] | undefined {
  if (filter.kind === 'list') return filter.values
  return filter.kind === 'compare' && ['=', '!='].includes(filter.comparator) ? [filter.value] : undefined
}

/** Whether a condition says what to leave out. */
export function isNegated(condition: Condition): boolean {
  return 'negated' in condition ? condition.negated : condition.comparator === '!='
}

export function conditionsOf(filters: readonly Filter[]): Condition[] {
  return filters.flatMap((filter) => (filter.kind === 'any' ? filter.conditions : [filter]))
}
