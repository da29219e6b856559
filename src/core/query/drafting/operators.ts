import { comparators, patternPositions, type Condition, type Field } from '../query.ts'
import type { Family } from './fields.ts'

type OperatorOf<Each> = Each extends Condition
  ? Pick<Each, keyof Each & ('kind' | 'comparator' | 'negated' | 'position')>
  : never

/** A condition less its field and what the field is tested against. */
export type Operator = OperatorOf<Condition>

export const comparatorLabels = {
  text: { '=': 'is', '!=': 'is not', '<': 'sorts before', '<=': 'sorts up to', '>': 'sorts after', '>=': 'sorts from' },
  number: { '=': 'is', '!=': 'is not', '<': 'is below', '<=': 'is at most', '>': 'is above', '>=': 'is at least' },
  date: {
    '=': 'is',
    '!=': 'is not',
    '<': 'is before',
    '<=': 'is on or before',
    '>': 'is after',
    '>=': 'is on or after',
  },
}
const patternLabels = {
  contains: ['contains', 'does not contain'],
  starts: ['starts with', 'does not start with'],
  ends: ['ends with', 'does not end with'],
} as const

const bothWays = <const Base>(base: Base) => [false, true].map((negated) => ({ ...base, negated }))

export function operatorLabel(operator: Operator, family: Family): string {
  switch (operator.kind) {
    case 'compare':
      return comparatorLabels[family][operator.comparator]
    case 'columns':
      return `${comparatorLabels[family][operator.comparator]} the column`
    case 'statistic':
      return `${comparatorLabels[family][operator.comparator]} the overall`
    case 'pattern':
      return patternLabels[operator.position][operator.negated ? 1 : 0]
    default:
      return `${operator.negated ? 'is not' : 'is'} ${{ between: 'between', list: 'one of', blank: 'blank' }[operator.kind]}`
  }
}

/** The operators that suit a field, the commonest first. */
export function operatorsFor(field: Field, family: Family): Operator[] {
  const isText = field.kind === 'column' && family === 'text'
  const comparing = <const Kind>(kind: Kind) =>
    (isText ? (['=', '!='] as const) : comparators).map((comparator) => ({ kind, comparator }))
  const patterns = patternPositions.flatMap((position) => bothWays({ kind: 'pattern', position }))
  return [
    ...comparing('compare'),
    ...bothWays({ kind: 'list' }),
    ...(isText ? patterns : bothWays({ kind: 'between' })),
    ...bothWays({ kind: 'blank' }),
    ...(isText || family !== 'text' ? comparing('columns') : []),
    ...(family === 'text' ? [] : comparing('statistic')),
  ]
}
