import { holdsYears } from '../linking/period-condition.ts'
import { isCode } from '../query/labels.ts'
import { columnRef, wholeRows, type Aggregate, type Field, type Query } from '../query/query.ts'
import { isDate, isNumeric, type Column, type Table } from '../query/schema.ts'
import { covers } from './agreement.ts'
import type { Proposal } from './proposal.ts'

const mostStarters = 6
const longestValueCharacters = 30
/** More groups than this do not make a readable first chart. */
const mostCategories = 30

export interface Starter {
  readonly question: string
  /** What the question is meant to ask. */
  readonly query: Query
}

const spoken = ({ name }: { name: string }) => name.replace(/_+/g, ' ').trim()
const count: Aggregate = { kind: 'aggregate', function: 'count' }

function figure(name: 'sum' | 'average' | 'max', column: Column): Aggregate {
  return { kind: 'aggregate', function: name, field: columnRef(column.name) }
}

/** The columns worth asking about, the likeliest first. */
function interestingColumns({ columns, links, rowCount }: Table) {
  const varied = columns.filter(
    ({ name, hidden, distinctCount, blankCount }) =>
      !hidden && distinctCount > 1 && blankCount <= rowCount / 2 && !links.some(({ key }) => key === name),
  )
  const isAmount = (column: Column) =>
    isNumeric(column) && !column.flag && !holdsYears(column) && !isCode(columnRef(column.name), column.type)
  const texts = varied.filter(({ type }) => type === 'text')
  const isRepeating = ({ distinctCount, blankCount }: Column) => distinctCount < rowCount - blankCount
  const awkwardness = ({ distinctCount, flag }: Column) => Math.abs(Math.log(distinctCount / 6)) + (flag ? 1 : 0)
  return {
    amounts: varied
      .filter(isAmount)
      .sort((a, b) => Number(b.type === 'money') - Number(a.type === 'money') || b.distinctCount - a.distinctCount),
    categories: texts
      .filter((column) => isRepeating(column) && column.distinctCount <= mostCategories)
      .sort((a, b) => awkwardness(a) - awkwardness(b)),
    names: texts.filter((column) => isRepeating(column) && column.distinctCount > 6),
    dates: varied.filter(isDate),
  }
}

/** For each kind of question, a few to try in turn. */
async function draftStarters(table: Table, commonValues: (column: string) => Promise<readonly string[]>) {
  const { amounts, categories, names, dates } = interestingColumns(table)
  const starter = (question: string, parts: Partial<Query>): Starter => ({
    question,
    query: { ...wholeRows(table.name), ...parts },
  })
  // Prices, rates and ages do not add up to anything.
  const sums = amounts.filter(
    ({ type, name }) =>
      type !== 'percent' && /amount|total|sales|revenue|profit|cost|spend|quantity|qty|units|count\b/i.test(name),
  )
  const summary = (column: Column) =>
    sums.includes(column) && !/^total|unit cost/i.test(column.name)
      ? { words: `total ${spoken(column)}`, measure: figure('sum', column) }
      : { words: `average ${spoken(column)}`, measure: figure('average', column) }
  const summaries = amounts.slice(0, 2).map(summary)
  const pairs = <Key>(keys: readonly Key[]) =>
    summaries.flatMap((each) => keys.slice(0, 2).map((key) => ({ ...each, key })))
  // A sheet called “orders” says what its rows are. One called “Sheet1” does not.
  const nouns = [
    ...(/^\p{L}+s$/u.test(table.name) ? [table.name.toLowerCase()] : []),
    'rows',
    `rows of ${spoken(table)}`,
  ]
  const keyed = ({ name }: Column): Field[] => [columnRef(name)]
  const lastFirst = categories.slice(0, 3).reverse()

  const filtered = await Promise.all(
    lastFirst.map(async (column) => {
      const value = (await commonValues(column.name)).find(({ length }) => length <= longestValueCharacters)
      if (value === undefined) return []
      const where = [{ kind: 'compare', field: columnRef(column.name), comparator: '=', value }] as const
      return [{ words: `${spoken(column)} is ${value}`, where }]
    }),
  ).then((each) => each.flat())

  return [
    pairs(categories).map(({ words, measure, key }) =>
      starter(`What is the ${words} by ${spoken(key)}?`, { fields: keyed(key), measures: [measure] }),
    ),
    pairs(dates).map(({ words, measure, key }) => {
      const spanYears = Number(String(key.max).slice(0, 4)) - Number(String(key.min).slice(0, 4))
      const part = spanYears > 3 ? 'year' : 'month'
      const fields = [{ kind: 'datePart', part, column: columnRef(key.name) }] as const
      return starter(`Show the ${words} by ${part}${dates.length > 1 ? ` of ${spoken(key)}` : ''}`, {
        fields,
        measures: [measure],
      })
    }),
    pairs(names).map(({ words, measure, key }) =>
      starter(`Top 5 ${spoken(key)} by ${words}`, {
        fields: keyed(key),
        measures: [measure],
        sort: [{ by: measure, direction: 'descending' }],
        limit: { count: 5 },
      }),
    ),
    [...categories.slice(1, 3), ...categories.slice(0, 1)].flatMap((key) =>
      nouns.map((noun) =>
        starter(`How many ${noun} are there by ${spoken(key)}?`, { fields: keyed(key), measures: [count] }),
      ),
    ),
    filtered.flatMap(({ words, where }) => nouns.map((noun) => starter(`Show the ${noun} where ${words}`, { where }))),
    amounts
      .slice(0, 2)
      .reverse()
      .map((column) => starter(`What is the highest ${spoken(column)}?`, { measures: [figure('max', column)] })),
    nouns.map((noun) => starter(`How many ${noun} are there?`, { measures: [count] })),
  ]
}

/** Questions made of a table's own columns and values, each of which the model is sure of and reads as it was meant. */
export async function findStarters(
  table: Table,
  commonValues: (column: string) => Promise<readonly string[]>,
  propose: (question: string) => Promise<Proposal>,
): Promise<Starter[]> {
  const starters: Starter[] = []
  if (!table.rowCount) return starters
  for (const drafts of await draftStarters(table, commonValues)) {
    if (starters.length === mostStarters) break
    for (const draft of drafts) {
      const { status, readings } = await propose(draft.question)
      if (status !== 'sure' || !covers(readings[0]!.query, draft.query)) continue
      starters.push(draft)
      break
    }
  }
  return starters
}
