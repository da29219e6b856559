import { isColumn, type Linking } from '../linking/linking.ts'
import { isOrdinal } from '../linking/numbers-words.ts'
import { isContent, spanText, type Span } from '../linking/words.ts'
import { isKind, type Item, type Keyword, type Step } from '../model/grammar/choices.ts'
import { hasNamesakes } from '../model/grammar/namesakes.ts'
import { conditionsOf, dateParts, isNegated, type Query } from '../query/query.ts'
import { isGrouped } from '../query/resolve.ts'
import { allFilters } from '../query/term.ts'
import type { Evidence, Examined } from './evidence.ts'

// The model's confidence is fitted on questions that a query can answer, so it knows nothing of those that ask for more.
// These checks choose no reading. They only keep a near miss from passing for the answer.

/** Words that ask for something which the reading does not do. */
export interface Shortfall extends Span {
  readonly doubt: string
}

interface Read {
  readonly linking: Linking
  readonly query: Query
  readonly steps: readonly Step[]
  readonly evidence: Evidence
  readonly picked: (...keywords: Keyword[]) => boolean
  /** Empty past either end of the question. */
  readonly keyAt: (word: number) => string
  /** The indexes of these words, where the reading takes them for neither a value nor a name. */
  readonly open: (keys: string) => number[]
}

function at(first: number, doubt: string, last = first): Shortfall {
  return { first, last, doubt }
}

function singleRank({ linking: { question, words, mentions }, query, steps, evidence, picked, open }: Read) {
  const ordinals = mentions.filter(
    (mention) => mention.kind === 'number' && mention.value > 1 && isOrdinal(spanText(question, words, mention)),
  )
  const count = steps.find(({ slot }) => slot === 'limitCount')?.picked
  const isFirst = query.limit?.count === 1 || picked('min', 'max')
  const next = open('next').filter((word) => /est$|^(most|least)$/.test(words[word + 1]?.key ?? ''))
  return [...ordinals, ...next.map((word) => ({ first: word, last: word }))].flatMap((span): Shortfall[] => {
    const said = spanText(question, words, span)
    if (span === count) {
      return [at(span.first, `The answer lists every place up to the ${said}, which is its last row.`, span.last)]
    }
    const isIgnored = isFirst && evidence.open.includes(span.first) && words[span.first - 1]?.key !== 'per'
    const doubt = `The answer is the first place, not the ${said}. Ask for the top few instead.`
    return isIgnored ? [at(span.first, doubt, span.last)] : []
  })
}

const vagueCounts = 'handful few several bunch'
const vagueSizes = `big small large little huge tiny major minor heavy light long short high low cheap expensive costly
  pricey fast slow quick strong weak busy quiet good bad poor key main core loyal frequent regular active young old`
const vagueTimes = 'new recent early late'

function vagueWords({ linking: { words }, query, steps, picked, keyAt, open }: Read) {
  const isPlainModifier = (word: number) => {
    const next = words[word + (words[word + 1]?.text === '-' ? 2 : 1)]
    const isGraded = /^(how|most|least|more|less|as|to)$/.test(keyAt(word - 1))
    return !!next && isContent(next) && !isGraded && !/^\d/.test(keyAt(word - 1) || keyAt(word - 2))
  }
  const isRanked = query.sort.length > 0 || picked('min', 'max')
  const hasThreshold = picked('>', '>=', '<', '<=', 'between')
  const periods = steps.map((step) => step.picked).filter((item) => isKind(item, 'period'))
  const isDated = periods.length > 0 || picked(...dateParts)
  return [
    ...open(vagueCounts).filter(() => query.limit?.count === 1 || !query.limit),
    ...open(vagueSizes).filter((word) => isPlainModifier(word) && !isRanked && !hasThreshold),
    ...open(vagueTimes).filter(
      (word) =>
        periods.some(({ first }) => first === word + 1) ||
        (isPlainModifier(word) && !isRanked && !hasThreshold && !isDated),
    ),
    ...open('typical usual normal').filter(() => !isRanked && !picked('average', 'median', '/', 'portion')),
  ].map((word) =>
    at(word, `“${words[word]!.text}” has no set meaning here. Give a number, or define it under Learning.`),
  )
}

/** "The average number of visits per owner" is a figure of the groups' figures. */
function figureOfFigures({ linking: { words, current }, query, steps, picked, keyAt, open }: Read) {
  if (current || !query.fields.length || !query.measures.length) return []
  const unaveraged = open('average mean avg median').filter(() => !picked('average', 'median', '/', 'portion'))
  const isKey = (item: Item, word: number) =>
    isKind(item, 'column') &&
    query.fields.some((field) => field.kind === 'column' && field.name === item.column.name) &&
    item.named.words.some((match) => match.word === word && match.kind === 'same')
  const counted = open('many').filter(
    (word) =>
      keyAt(word - 1) === 'how' && query.having.length > 0 && steps.some((step) => isKey(step.picked, word + 1)),
  )
  return [
    ...unaveraged.map((word) => at(word, `The answer has a figure for each group, and takes no ${words[word]!.text}.`)),
    ...counted.map((word) => at(word - 1, 'The answer lists them. Its number of rows is how many there are.', word)),
  ]
}

function otherFigures({ linking: { words }, evidence, picked, keyAt, open }: Read) {
  const averages = open('weighted moving rolling').filter((word) => /^(average|avg|mean)/.test(keyAt(word + 1)))
  const profits = open('profit profits').filter(() => evidence.guessedColumns.length > 0 && !picked('-'))
  return [
    ...averages.map((word) => at(word, `A ${words[word]!.text} average cannot be worked out.`, word + 1)),
    ...profits.map((word) => at(word, `No column is called “${words[word]!.text}”, and the answer subtracts no cost.`)),
  ]
}

/** "Above the average for their team" */
function groupStatistic({ query, open }: Read) {
  if (!conditionsOf(allFilters(query)).some(({ kind }) => kind === 'statistic')) return []
  const [statistic] = open('average avg mean median')
  return open('their its own same')
    .filter((word) => statistic !== undefined && Math.abs(word - statistic) <= 3)
    .map((word) => at(word, 'The answer compares with the figure for the whole sheet, not for each group.'))
}

/** A filter looks at one row at a time, so it cannot tell who never had one thing, only had it, or had two. */
function acrossRows({ linking: { words }, query, picked, keyAt, open }: Read) {
  if (!query.distinct && !(isGrouped(query) && picked('distinctCount'))) return []
  const conditions = conditionsOf(query.where)
  const isVerb = (word: number) => /^(ha[sdv]|ever|bought)|ed$/.test(keyAt(word))
  return [
    ...open('never').filter(() => !picked('blank', 'no', 'zero')),
    ...open('only').filter((word) => conditions.length > 0 && (isVerb(word + 1) || isVerb(word - 1))),
    ...open('both').filter(() => conditions.some(({ kind }) => kind === 'list')),
  ].map((word) => at(word, `A filter tests one row at a time, so the answer cannot tell “${words[word]!.text}”.`))
}

function droppedNegation({ linking: { words, current }, query, steps, picked, keyAt, open }: Read) {
  const denies =
    picked('no', 'blank', 'zero', 'not', '<', '<=', '>', '>=') || conditionsOf(allFilters(query)).some(isNegated)
  if (current || denies || steps.some((step) => isKind(step.picked, 'term'))) return []
  // "With and without" asks for both groups.
  return open('not never without except excluding')
    .filter((word) => !/^(and|or|vs|versus)$/.test(keyAt(word - 1)))
    .map((word) => at(word, `The answer leaves nothing out for “${words[word]!.text}”.`))
}

/** A column's repeated values are its commonest, and there are no more of them than it has repeats. */
function sharedName({ linking: { catalogue }, query, steps }: Read) {
  const names = conditionsOf(allFilters(query)).flatMap(({ field }) =>
    query.measures.length && hasNamesakes(field, query, catalogue.schema) ? field : [],
  )
  return steps.flatMap(({ picked: cell }): Shortfall[] => {
    if (!isKind(cell, 'cell') || !names.some((name) => isColumn(cell.column, query.table, name))) return []
    const { table, column } = cell.column
    const repeatCount = table.rowCount - column.blankCount - column.distinctCount
    if (!catalogue.commonValues(table.name, column.name, repeatCount).includes(cell.value)) return []
    const doubt = `Several rows of ${table.name} may be called “${cell.value}”. The answer takes them together.`
    return [at(cell.first, doubt, cell.last)]
  })
}

const checks = [
  singleRank,
  vagueWords,
  figureOfFigures,
  otherFigures,
  groupStatistic,
  acrossRows,
  droppedNegation,
  sharedName,
]

export function findShortfalls(linking: Linking, { query, steps, evidence }: Examined): Shortfall[] {
  if (!query) return []
  const keyAt = (word: number) => linking.words[word]?.key ?? ''
  const read: Read = {
    linking,
    query,
    steps,
    evidence,
    picked: (...keywords) => steps.some(({ picked }) => keywords.includes(picked as Keyword)),
    keyAt,
    open: (keys) => evidence.open.filter((word) => keys.split(/\s+/).includes(keyAt(word))),
  }
  const found = checks.flatMap((check) => check(read))
  return found.filter((shortfall) => found.find(({ first }) => first === shortfall.first) === shortfall)
}
