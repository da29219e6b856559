import type { Cell, Column, ColumnType, Value } from '../query/schema.ts'
import { fold } from '../query/text.ts'

const flagSpellings = [
  ['yes', 'no'],
  ['y', 'n'],
  ['true', 'false'],
  ['t', 'f'],
  ['1', '0'],
] as const

function findFlag(values: readonly Value[]): Column['flag'] {
  if (values.length !== 2) return undefined
  for (const spellings of flagSpellings) {
    const [yes, no] = spellings.map((spelling) => values.find((value) => fold(String(value)) === spelling))
    if (yes !== undefined && no !== undefined) return { yes, no }
  }
  return undefined
}

/** Describes a column from its typed cells. */
export function profileColumn(name: string, type: ColumnType, cells: readonly Cell[]): Column {
  const filled = cells.filter((cell) => cell !== null)
  const values = [...new Map(filled.map((cell) => [typeof cell === 'string' ? fold(cell) : cell, cell])).values()]
  const flag = findFlag(values)
  const column = { name, type, distinctCount: values.length, blankCount: cells.length - filled.length, ...(flag && { flag }) }
  if (type === 'text') {
    return filled.some((cell) => /(?!\p{ASCII})\p{Cased}/u.test(String(cell))) ? { ...column, folded: true } : column
  }
  if (!values.length) return column
  return { ...column, min: values.reduce((a, b) => (b < a ? b : a)), max: values.reduce((a, b) => (b > a ? b : a)) }
}
