import { displayColumns } from '../../../core/answering/display.ts'
import { columnRef, wholeRows } from '../../../core/query/query.ts'
import type { Column, ColumnType, Table } from '../../../core/query/schema.ts'
import { fold } from '../../../core/query/text.ts'

export const typeLabels: Record<ColumnType, string> = {
  integer: 'number',
  decimal: 'number',
  money: 'money',
  percent: 'percent',
  date: 'date',
  datetime: 'date, time',
  text: 'text',
}

/** Tests a text for every word of a search, in any order and any case. */
export function matcher(search: string): (text: string) => boolean {
  const words = fold(search).split(/\s+/)
  return (text) => words.every((word) => fold(text).includes(word))
}

/** Empty for text, and for a column of blanks. */
export function describeRange(table: Table, { name, min, max }: Column): string {
  if (min === undefined || max === undefined) return ''
  const [display] = displayColumns({ ...wholeRows(table.name), fields: [columnRef(name)] }, [table], [[min], [max]])
  return min === max ? display!.format(min) : `${display!.format(min)} to ${display!.format(max)}`
}
