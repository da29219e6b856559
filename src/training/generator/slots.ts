import { conditionsOf, leadingColumn, type Field } from '../../core/query/query.ts'
import { isAmong, type ColumnKind } from '../corpus/blueprint.ts'
import { isUnique } from '../corpus/cells.ts'
import type { Binding, Draft } from './draft.ts'
import { isDated, isTitle, type Subject } from './topic.ts'

/** How well a column suits a slot; 0 or false rules it out. `previous` is the last column that the phrasing drew. */
type Fit = (subject: Subject, draft: Draft, previous?: Subject) => number | boolean
type Weights = Partial<Record<ColumnKind, number>>

const quantities: Weights = { money: 1.3, amount: 1, price: 1, level: 1, percent: 1, grade: 0.3 }
const categories: Weights = { category: 1, city: 1, country: 1, state: 1 }
const repeating: Weights = { ...categories, person: 0.8, company: 0.9, name: 1, lastname: 0.1, postcode: 0.15 }
const contacts: Weights = { email: 1, phone: 0.6, address: 0.6, postcode: 0.5, firstname: 0.6, lastname: 0.6 }
const dates: Weights = { date: 1, datetime: 1 }
/** What can be listed with no hint of a total, as "revenue in 2024" has. */
const details: Weights = {
  ...repeating,
  ...contacts,
  ...dates,
  grade: 0.5,
  year: 1,
  id: 0.3,
  code: 0.5,
  notes: 0.4,
  flag: 0.2,
}

const own =
  (weights: Weights): Fit =>
  ({ column, via }) =>
    !via.length && (weights[column.kind] ?? 0)

const reachable =
  (weights: Weights): Fit =>
  (subject) =>
    (weights[subject.column.kind] ?? 0) * (!subject.via.length ? 1 : isTitle(subject) ? 1.2 : 0.55)

/** Columns whose values come up in many of the topic's rows. */
const repeats =
  (weights: Weights): Fit =>
  (subject, draft) =>
    (subject.via.length > 0 || !isUnique(subject.table, subject.column)) && reachable(weights)(subject, draft)

/** The only column of these kinds, so that "who" or "where" can stand for it. */
const only =
  (...kinds: ColumnKind[]): Fit =>
  (subject, { topic }) =>
    subject !== topic.title &&
    topic.subjects.every((other) => kinds.includes(other.column.kind) === (other === subject))

const mainDate: Fit = (subject, { topic }) => subject === topic.time && isDated(subject)
const mainYear: Fit = (subject, { topic }) => subject === topic.time && !isDated(subject)

/** The only length of time, so that "how long" can stand for it. */
const onlyDuration: Fit = (subject, { topic }) =>
  topic.own.includes(subject) &&
  !/delay|late|wait|overdue|notice/.test(subject.column.words.join()) &&
  topic.own.every(
    (other) =>
      other.column.units.some((unit) => /^(seconds|minutes|mins|hours|days|nights|weeks|months)$/.test(unit)) ===
      (other === subject),
  )

function isPeer(subject: Subject, _: Draft, previous?: Subject): boolean {
  const [range, other] = [subject.column.range, previous?.column.range]
  if (!range || !other || subject === previous || subject.via.length) return false
  if (isDated(subject) || isDated(previous!)) return isDated(subject) && isDated(previous!)
  const ratio = Math.abs(range.max / other.max)
  return subject.column.kind === previous!.column.kind && ratio > 0.25 && ratio < 4
}

function holds(fields: readonly (Field | undefined)[], { path }: Subject): boolean {
  return fields.some((field) => {
    const column = field && leadingColumn(field)
    return column && [...(column.via ?? []).map(({ key }) => key), column.name].join('.') === path
  })
}

/** Columns that the current query tests in one of these ways. */
const filtered =
  (weights: Weights, ...tests: string[]): Fit =>
  (subject, { current }) => {
    const conditions = conditionsOf(current!.where).filter((condition) =>
      tests.includes(condition.kind === 'compare' ? condition.comparator : condition.kind),
    )
    const fields = conditions.map(({ field }) => field)
    return subject.column.kind in weights && holds(fields, subject)
  }

/** The columns that each slot takes, and what it uses them for: a question uses a column once for each purpose. */
const slots: Readonly<Record<string, readonly [fit: Fit, purpose?: string]>> = {
  number: [own(quantities)],
  summed: [own({ money: 1.5, amount: 1 })],
  total: [own({ money: 1.5, amount: 1 })],
  averaged: [own({ price: 1, level: 1, percent: 1 })],
  counted: [own({ amount: 1 })],
  money: [own({ money: 1 })],
  price: [own({ price: 1 })],
  grade: [own({ grade: 1 })],
  lasting: [onlyDuration],
  age: [({ column, via }) => !via.length && column.kind in quantities && column.words.includes('age')],
  status: [({ column, via }) => !via.length && column.kind === 'category' && /status|stage/.test(column.words.join())],
  peer: [isPeer],
  lookedUp: [({ via, column }) => via.length > 0 && (quantities[column.kind] ?? 0)],
  ranked: [own(quantities), 'sort'],
  category: [repeats(categories)],
  place: [repeats({ city: 1, country: 1, state: 1 })],
  group: [repeats({ ...repeating, grade: 0.6, flag: 0.25, year: 0.2, link: 0.15 })],
  rival: [repeats({ ...repeating, grade: 0.3, year: 0.15, link: 0.15 })],
  repeated: [(subject, draft) => !subject.via.length && repeats(repeating)(subject, draft)],
  text: [
    (subject, draft) => repeats(repeating)(subject, draft) || own({ firstname: 0.4, lastname: 0.4 })(subject, draft),
  ],
  searched: [own({ name: 2, notes: 4, person: 1, company: 1.5, code: 0.5, category: 0.25, city: 0.3, ...contacts })],
  listed: [own({ ...repeating, lastname: 1, code: 0.3, id: 0.3 })],
  notes: [own({ notes: 1 })],
  flag: [reachable({ flag: 1 })],
  id: [
    ({ column, via }, { topic }) =>
      !via.length && column === topic.table.columns.find(({ kind }) => isAmong(['id', 'code'], kind)),
  ],
  title: [(subject, { topic }) => subject === topic.title],
  firstname: [own({ firstname: 1 })],
  lastname: [own({ lastname: 1 })],
  person: [repeats({ person: 1 })],
  onlyPerson: [only('person')],
  onlyPlace: [only('city', 'country', 'state')],
  gappy: [({ column, via }) => !via.length && column.kind !== 'flag' && (column.blanks ? 1 : 0.02)],
  gappyDate: [(subject) => isDated(subject) && subject.column.blanks && !subject.via.length],
  shown: [reachable({ ...details, ...quantities }), 'show'],
  detail: [reachable(details), 'show'],
  when: [mainDate, 'period'],
  yearly: [mainYear, 'period'],
  date: [own(dates), 'period'],
  year: [own({ year: 1 }), 'period'],
  axis: [mainDate, 'timeline'],
  yearAxis: [mainYear, 'timeline'],
  stamp: [own(dates), 'timeline'],
  moment: [(subject, draft) => subject.column.kind === 'datetime' && mainDate(subject, draft), 'timeline'],
  start: [(subject, { topic }) => subject === topic.interval[0], 'interval'],
  end: [(subject, { topic }) => subject === topic.interval[1], 'interval'],
  oldFilter: [filtered(repeating, '=', 'list'), 'edit'],
  oldPeriod: [filtered(dates, '=', '<', '<=', '>', '>=', 'between'), 'edit'],
  oldThreshold: [filtered(quantities, '<', '<=', '>', '>='), 'edit'],
  oldKey: [(subject, { current }) => !isDated(subject) && holds(current!.fields, subject), 'edit'],
  soleKey: [(subject, { current }) => current!.fields.length === 1 && holds(current!.fields, subject), 'edit'],
  oldMeasure: [
    (subject, { current }) => {
      const [measure, ...others] = current!.measures
      const field = measure?.kind === 'aggregate' && !others.length ? measure.field : undefined
      return subject.column.kind in quantities && field?.kind === 'column' && holds([field], subject)
    },
    'edit',
  ],
}

const timePurposes = ['period', 'timeline']
const columnless = ['rows', 'few', 'percentage', 'coined']

function isTaken(draft: Draft, subject: Subject, purpose: string): boolean {
  return draft.all('claim').some((claim) => {
    if (purpose === 'edit') return false
    // One period and one timeline, on the same column: "shipped per month in 2024" is all about shipping.
    if (timePurposes.includes(purpose)) {
      return claim.purpose === purpose || (timePurposes.includes(claim.purpose) && claim.subject !== subject)
    }
    return claim.subject === subject && (claim.purpose === purpose || !subject.column.range)
  })
}

/** Draws a column for a slot. Undefined when the topic has none left that suits it. */
export function bindSlot(draft: Draft, slot: string, previous?: Subject): Binding | undefined {
  if (columnless.includes(slot)) return { slot }
  if (!slots[slot]) throw new Error(`The phrasings use the unknown slot $${slot}`)
  const [fit, purpose = 'main'] = slots[slot]
  const choices = draft.topic.subjects
    .map((subject) => [Number(fit(subject, draft, previous)), subject] as const)
    .filter(([weight, subject]) => weight > 0 && !isTaken(draft, subject, purpose))
  if (!choices.length) return undefined
  const subject = draft.random.weighted(choices)
  draft.notes.push({ kind: 'claim', subject, purpose })
  return { slot, subject }
}
