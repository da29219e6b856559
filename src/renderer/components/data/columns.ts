import { displayColumns } from '../../../core/answering/display.ts'
import { columnRef, wholeRows } from '../../../core/query/query.ts'
import type { Column, ColumnType, Table } from '../../../core/query/schema.ts'

export const typeLabels: Record<ColumnType, string> = {
  integer: 'number',
  decimal: 'number',
  money: 'money',
  percent: 'percent',
  date: 'date',
  datetime: 'date, time',
  text: 'text',
}

/** Empty for text, and for a column of blanks. */
export function describeRange(table: Table, { name, min, max }: Column): string {
  if (min === undefined || max === undefined) return ''
  const [display] = displayColumns({ ...wholeRows(table.name), fields: [columnRef(name)] }, [table], [[min], [max]])
  return min === max ? display!.format(min) : `${display!.format(min)} to ${display!.format(max)}`
}
