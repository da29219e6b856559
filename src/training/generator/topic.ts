import { memoise } from '../../core/memoise.ts'
import { isAmong, type Blueprint, type ColumnBlueprint, type TableBlueprint } from '../corpus/blueprint.ts'
import { isUnique } from '../corpus/cells.ts'

/** A column that a question can be about. */
export interface Subject {
  /** As a label writes it: `total`, `model.title`. */
  readonly path: string
  readonly column: ColumnBlueprint
  readonly table: TableBlueprint
  /** The links that lead to it. */
  readonly via: readonly ColumnBlueprint[]
  /** Other links lead to the same column, so only naming the link tells them apart. */
  readonly hasTwin: boolean
}

/** The table whose rows a question is about, with all that they can look up. */
export interface Topic {
  readonly blueprint: Blueprint
  readonly table: TableBlueprint
  readonly subjects: readonly Subject[]
  readonly own: readonly Subject[]
  /** Says what a row is called. */
  readonly title?: Subject
  /** The date or year meant by a question that names none. */
  readonly time?: Subject
  /** Two dates of one process, the earlier first. */
  readonly interval: readonly Subject[]
}

export function isTitle({ table, column }: Subject): boolean {
  return isAmong(['name', 'person', 'company', 'city', 'country', 'state'], column.kind) && isUnique(table, column)
}

export function isDated({ column }: Subject): boolean {
  return column.kind === 'date' || column.kind === 'datetime'
}

function reach(blueprint: Blueprint, table: TableBlueprint, via: readonly ColumnBlueprint[]): Subject[] {
  return table.columns.flatMap((column) => {
    const path = [...via, column].map(({ key }) => key).join('.')
    const target = via.length < 2 && blueprint.tables.find(({ key }) => key === column.link && key !== table.key)
    const isKey = isAmong(['id', 'code', 'link'], column.kind)
    return [
      ...(via.length && isKey ? [] : [{ path, column, table, via, hasTwin: false }]),
      ...(target ? reach(blueprint, target, [...via, column]) : []),
    ]
  })
}

function mainTime(subjects: readonly Subject[]): Subject | undefined {
  const isEvent = ({ column }: Subject) => !/birth|born|expir|due|renew|deadline/i.test(column.words.join())
  const dates = subjects.filter((subject) => isDated(subject) && isEvent(subject))
  const own = subjects.filter(({ via }) => !via.length)
  const years = own.filter(({ column }) => column.kind === 'year')
  return (
    years.find(({ column }) => column.words.includes('year')) ??
    dates.find(({ via }) => !via.length) ??
    // A line of an order takes the order's date; an order does not take the day its customer joined.
    dates.find(({ via, column }) => via.length === 1 && column.words.includes('date')) ??
    years.find(isEvent)
  )
}

function describe(blueprint: Blueprint, table: TableBlueprint): Topic {
  const reached = reach(blueprint, table, []).filter((subject) => !subject.via.length || subject.table !== table)
  const subjects = reached
    .map((subject) => ({
      ...subject,
      hasTwin: reached.some((other) => other !== subject && other.column === subject.column),
    }))
    .filter(({ via, hasTwin }) => !hasTwin || via.length === 1)
  const own = subjects.filter(({ via }) => !via.length)
  const dates = own.filter(isDated)
  const start = dates.findIndex(
    ({ column }, at) => Math.abs(column.range!.min - (dates[at + 1]?.column.range!.min ?? 0)) <= 1,
  )
  const interval = start < 0 ? [] : dates.slice(start, start + 2)
  return { blueprint, table, subjects, own, title: own.find(isTitle), time: mainTime(subjects), interval }
}

const topics = memoise((blueprint: Blueprint) => memoise((table: TableBlueprint) => describe(blueprint, table)))

export function topicOf(blueprint: Blueprint, table: TableBlueprint): Topic {
  return topics(blueprint)(table)
}
