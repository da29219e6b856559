import { cycleOf, cycles, endOfDay } from './calendar.ts'
import {
  leadingColumn,
  type AcrossGroups,
  type Aggregate,
  type ArithmeticOperator,
  type ColumnRef,
  type Comparator,
  type Condition,
  type DatePartName,
  type Field,
  type Filter,
  type Measure,
  type Query,
} from './query.ts'
import { aggregateType, columnsOf, fieldType, resolveColumn, same, sequenceKeys } from './resolve.ts'
import { isDate, type ColumnType, type Link, type Schema, type Table, type Value } from './schema.ts'
import { freeName, nameKey, quoteName, quoteValue } from './sql-text.ts'

export function datePartSql(part: DatePartName, date: string): string {
  const quarter = `((strftime('%m', ${date}) + 2) / 3)`
  switch (part) {
    case 'year':
      return `CAST(strftime('%Y', ${date}) AS INTEGER)`
    case 'quarter':
      return `strftime('%Y-Q', ${date}) || ${quarter}`
    case 'month':
      return `strftime('%Y-%m', ${date})`
    case 'week':
      return `date(${date}, '-6 days', 'weekday 1')`
    case 'day':
      return `strftime('%Y-%m-%d', ${date})`
    case 'quarterOfYear':
      return `'Q' || ${quarter}`
    case 'hour':
      return `CAST(strftime('%H', ${date}) AS INTEGER)`
    case 'weekday':
    case 'monthOfYear': {
      const { format, names, codes } = cycles[part]
      const cases = names.map((name, index) => `WHEN '${codes[index]}' THEN '${name}'`)
      return `CASE strftime('${format}', ${date}) ${cases.join(' ')} END`
    }
  }
}

function arithmeticSql(left: string, operator: ArithmeticOperator, right: string, type: ColumnType): string {
  if (isDate({ type })) return `julianday(${left}) - julianday(${right})`
  return operator === '/' ? `1.0 * ${left} / ${right}` : `${left} ${operator} ${right}`
}

/** SQLite's name for the number of a table's row, from 1, unless columns have taken all three. */
export function rowNumberName({ columns }: Table): string | undefined {
  return ['rowid', '_rowid_', 'oid'].find((own) => columns.every(({ name }) => nameKey(name) !== own))
}

export function comparatorSql(comparator: Comparator): string {
  return comparator === '!=' ? '<>' : comparator
}

const functionNames = { count: 'COUNT', sum: 'SUM', average: 'AVG', min: 'MIN', max: 'MAX', median: 'MEDIAN' }

/** Writes the expressions of one SELECT, and the FROM clause that their columns need. */
export class ExpressionWriter {
  private readonly schema: Schema
  private readonly table: string
  private readonly sources: { via: readonly Link[]; name: string }[]

  constructor(schema: Schema, table: string, columns: readonly ColumnRef[]) {
    this.schema = schema
    this.table = table
    this.sources = [{ via: [], name: table }]
    for (const path of columns.flatMap(({ via = [] }) => via.map((_, index) => via.slice(0, index + 1)))) {
      if (this.sources.some(({ via }) => same(via, path))) continue
      const taken = this.sources.map(({ name }) => name)
      this.sources.push({ via: path, name: freeName(path.at(-1)!.table, taken) })
    }
  }

  private prefix(path: readonly Link[] = []): string {
    return this.sources.length > 1 ? `${quoteName(this.sources.find(({ via }) => same(via, path))!.name)}.` : ''
  }

  private typeOf(field: Field): ColumnType {
    return fieldType(this.schema, this.table, field)
  }

  isFolded(field: Field): boolean {
    return field.kind === 'column' && resolveColumn(this.schema, this.table, field)?.folded === true
  }

  /** The FROM clause, a line for each table. */
  from(index?: string): string[] {
    return this.sources.map(({ via, name }) => {
      const link = via.at(-1)
      if (!link) return `FROM ${quoteName(name)}${index ? ` INDEXED BY ${index}` : ''}`
      const target: ColumnRef = { kind: 'column', name: link.target, via }
      const sides = [this.field(target), this.prefix(via.slice(0, -1)) + quoteName(link.key)]
      const test = sides.map((side) => (this.isFolded(target) ? `fold(${side})` : side)).join(' = ')
      return `LEFT JOIN ${quoteName(link.table)}${name === link.table ? '' : ` AS ${quoteName(name)}`} ON ${test}`
    })
  }

  wholeRow(): string {
    return `${this.prefix()}*`
  }

  field(field: Field): string {
    switch (field.kind) {
      case 'column':
        return this.prefix(field.via) + quoteName(field.name)
      case 'datePart':
        return datePartSql(field.part, this.field(field.column))
      case 'arithmetic': {
        const right = typeof field.right === 'number' ? quoteValue(field.right) : this.field(field.right)
        return arithmeticSql(this.field(field.left), field.operator, right, this.typeOf(field.left))
      }
    }
  }

  /** What a field is compared, grouped and sorted by. */
  key(field: Field): string {
    const cycle = cycleOf(field)
    if (cycle) return `strftime('${cycle.format}', ${this.field(leadingColumn(field))})`
    return this.isFolded(field) ? `fold(${this.field(field)})` : this.field(field)
  }

  private aggregate({ function: name, field }: Aggregate): string {
    if (!field) return 'COUNT(*)'
    return name === 'distinctCount'
      ? `COUNT(DISTINCT ${this.key(field)})`
      : `${functionNames[name]}(${this.field(field)})`
  }

  measure(measure: Measure, query: Query): string {
    switch (measure.kind) {
      case 'aggregate':
        return this.aggregate(measure)
      case 'calculation': {
        const right = typeof measure.right === 'number' ? quoteValue(measure.right) : this.aggregate(measure.right)
        const type = aggregateType(this.schema, this.table, measure.left)
        return arithmeticSql(this.aggregate(measure.left), measure.operator, right, type)
      }
      case 'portion': {
        const whole = this.aggregate(measure.of)
        // TOTAL is 0 where SUM is blank: when no row matches.
        const part = measure.of.function === 'sum' ? `TOTAL(${this.field(measure.of.field!)})` : whole
        return `100.0 * ${part} FILTER (WHERE ${measure.matching.map((filter) => this.filter(filter)).join(' AND ')}) / ${whole}`
      }
      case 'acrossGroups':
        return this.acrossGroups(measure, query)
    }
  }

  private acrossGroups({ comparison, of }: AcrossGroups, query: Query): string {
    const figure = this.aggregate(of)
    if (comparison === 'share') return `100.0 * ${figure} / SUM(${figure}) OVER ()`
    const { along, within } = sequenceKeys(this.schema, query)
    const partitions = within.map((field) => this.key(field))
    // The blank group sorts last, but it does not follow the last period.
    const mayBeBlank = columnsOf(along).some(
      (ref) => ref.via || resolveColumn(this.schema, this.table, ref)!.blankCount,
    )
    if (comparison !== 'running' && mayBeBlank) partitions.push(`${this.key(along)} IS NULL`)
    const partition = partitions.length ? `PARTITION BY ${partitions.join(', ')} ` : ''
    const window = `OVER (${partition}ORDER BY ${this.key(along)} NULLS LAST)`
    if (comparison === 'running') return `SUM(${figure}) ${window}`
    const previous = `LAG(${figure}) ${window}`
    return comparison === 'change' ? `${figure} - ${previous}` : `100.0 * (${figure} - ${previous}) / ABS(${previous})`
  }

  filter(filter: Filter): string {
    if (filter.kind !== 'any') return this.condition(filter)
    return `(${filter.conditions.map((condition) => this.condition(condition)).join(' OR ')})`
  }

  /** A value of a field, as it compares with the field's key. */
  value(field: Field, value: Value): string {
    const cycle = cycleOf(field)
    if (cycle) return quoteValue(cycle.codes[cycle.names.indexOf(String(value))]!)
    return this.isFolded(field) ? `fold(${quoteValue(value)})` : quoteValue(value)
  }

  private condition(condition: Condition): string {
    const { field } = condition
    const key = this.key(field)
    const timed = this.typeOf(field) === 'datetime'
    // Ranges test the cell itself, so that they can use its index.
    const exact = timed ? `date(${key})` : key
    const cell = cycleOf(field) ? key : this.field(field)
    const start = (value: Value) => this.value(field, value)
    const end = (value: Value) => this.value(field, timed ? value + endOfDay : value)
    const negatable = (negated: boolean, subject: string, test: string) =>
      negated ? `(${subject} NOT ${test} OR ${cell} IS NULL)` : `${subject} ${test}`

    switch (condition.kind) {
      case 'compare': {
        const { comparator, value } = condition
        if (comparator === '=') return `${exact} = ${start(value)}`
        if (comparator === '!=') return `${exact} IS NOT ${start(value)}`
        return `${key} ${comparator} ${comparator === '<=' || comparator === '>' ? end(value) : start(value)}`
      }
      case 'between':
        return negatable(condition.negated, key, `BETWEEN ${start(condition.low)} AND ${end(condition.high)}`)
      case 'list':
        return negatable(condition.negated, exact, `IN (${condition.values.map(start).join(', ')})`)
      case 'pattern': {
        const text = condition.text.replace(/[\\%_]/g, '\\$&')
        const pattern = { contains: `%${text}%`, starts: `${text}%`, ends: `%${text}` }[condition.position]
        const escape = text === condition.text ? '' : " ESCAPE '\\'"
        return negatable(condition.negated, key, `LIKE ${start(pattern)}${escape}`)
      }
      case 'blank':
        return `${cell} IS ${condition.negated ? 'NOT NULL' : 'NULL'}`
      case 'columns': {
        const sides = [field, condition.other]
        const folded = sides.some((side) => this.isFolded(side))
        const byDay = sides.some((side) => this.typeOf(side) === 'date')
        const write = (side: Field) => {
          if (folded) return `fold(${this.field(side)})`
          return byDay && this.typeOf(side) === 'datetime' ? `date(${this.field(side)})` : this.field(side)
        }
        return sides.map(write).join(` ${comparatorSql(condition.comparator)} `)
      }
      case 'statistic': {
        const inner = new ExpressionWriter(this.schema, this.table, columnsOf(field))
        const figure = inner.aggregate({ kind: 'aggregate', function: condition.statistic, field })
        return `${key} ${comparatorSql(condition.comparator)} (SELECT ${figure} ${inner.from().join(' ')})`
      }
    }
  }
}
