import { openPhrases, type Usage } from '../answering/phrases.ts'
import { isColumn, type Asking, type Linking, type Mention } from '../linking/linking.ts'
import { indexesOf, spanText } from '../linking/words.ts'
import { withoutNamesakeKeys } from '../model/grammar/namesakes.ts'
import { spell } from '../model/grammar/spelling.ts'
import { givenValues } from '../model/inputs.ts'
import type { Model } from '../model/model.ts'
import {
  conditionsOf,
  leadingColumn,
  listedValues,
  wholeRows,
  type ColumnRef,
  type Filter,
  type Query,
} from '../query/query.ts'
import { aggregatesOf, columnsOf, queryColumns } from '../query/resolve.ts'
import type { Value } from '../query/schema.ts'
import { allFilters, type Meaning } from '../query/term.ts'
import { fold } from '../query/text.ts'

/** A question whose query the model finds this likely needs no new term. */
const understood = 0.6
/** A term must make the query this likely, and several times likelier than it was or else halve its doubt. */
const explained = 0.02
const leastGain = 3
const mostPhrases = 2

/** A term that would have led the model to an accepted query, and how likely it would have made that query. */
export interface Finding {
  readonly phrase: string
  readonly meaning: Meaning
  readonly probability: number
}

function valuesIn(query: Query): Value[] {
  const compared = conditionsOf(allFilters(query)).flatMap((condition) => {
    if (condition.kind === 'between') return [condition.low, condition.high]
    if (condition.kind === 'pattern') return condition.text
    return condition.kind === 'compare' ? condition.value : (listedValues(condition) ?? [])
  })
  return [...compared, ...query.having.map(({ value }) => value), ...(query.limit ? [query.limit.count] : [])]
}

function isGiven(mention: Mention, query: Query): boolean {
  if (mention.kind !== 'cell' && mention.kind !== 'number') return true
  return valuesIn(query).some((value) => fold(String(value)) === fold(String(mention.value)))
}

/** Whether an edit swaps or drops something that the question spells out: the analyst is exploring, not correcting. */
export function departsFromQuestion(linking: Linking, query: Query): boolean {
  const spelled = (filter: Filter) => spell(linking, { ...wholeRows(query.table), where: [filter] }) ?? []
  const used = allFilters(query)
    .flatMap(spelled)
    .map(({ picked }) => picked)
  const given = givenValues(linking)
  const isKept = (mention: Mention) => used.includes(mention) || (mention.kind !== 'period' && isGiven(mention, query))
  return given.some(({ first }) => !given.some((rival) => rival.first === first && isKept(rival)))
}

/** A lone test against one text is also a way to say that text. */
function asValue([filter, ...others]: readonly Filter[]): Meaning[] {
  if (others.length || filter?.kind !== 'compare' || filter.field.kind !== 'column' || filter.field.via) return []
  return typeof filter.value === 'string' ? [{ kind: 'value', column: filter.field.name, value: filter.value }] : []
}

/** The parts of a query that nothing in its question accounts for. */
function unaskedMeanings(linking: Linking, accepted: Query): Meaning[] {
  const query = withoutNamesakeKeys(accepted, linking.catalogue.schema)
  const isNamed = (ref: ColumnRef) =>
    linking.columns.some((column) => isColumn(column, query.table, ref) && column.named.coverage >= 0.7)
  const steps = (part: Partial<Query>) => spell(linking, { ...wholeRows(query.table), ...part })
  function isAsked(filter: Filter): boolean {
    const spelled = steps({ where: [filter] })
    if (!spelled) return false
    const quotesValue = spelled.some(({ slot, picked }) => slot === 'value' && typeof picked !== 'string')
    return quotesValue || conditionsOf([filter]).every(({ field }) => isNamed(leadingColumn(field)))
  }

  const filters = allFilters(query).filter((filter) => !isAsked(filter))
  const unspellable = filters.filter((filter) => !steps({ where: [filter] }))
  const meanings: Meaning[] = filters.length ? [{ kind: 'filters', filters }] : []
  if (unspellable.length && unspellable.length < filters.length)
    meanings.push({ kind: 'filters', filters: unspellable })
  meanings.push(...asValue(unspellable))
  if (query.limit && !steps({ limit: { count: query.limit.count } }))
    return [{ kind: 'limit', count: query.limit.count }]
  if (unspellable.length) return meanings

  const unnamed = new Set(queryColumns(query).flatMap((ref) => (ref.via || isNamed(ref) ? [] : ref.name)))
  const aggregates = query.measures.flatMap(aggregatesOf).filter(({ field }) => field)
  const unnamedMeasures = query.measures.filter((measure) =>
    aggregatesOf(measure).some(({ field }) =>
      field ? !columnsOf(field).every(isNamed) : measure.kind !== 'aggregate',
    ),
  )
  return [
    ...meanings,
    ...[...unnamed].map((column): Meaning => ({ kind: 'column', column })),
    ...unnamedMeasures.map((measure): Meaning => ({ kind: 'measure', measure })),
    ...[...new Set(aggregates.map((aggregate) => aggregate.function))].map((name): Meaning => ({
      kind: 'function',
      function: name,
    })),
  ]
}

/** Pairs a question's unexplained phrases with its query's unexplained parts, and lets the model judge each pair. */
export async function findTerms(model: Model, usage: Usage, asking: Asking, query: Query): Promise<Finding[]> {
  async function probabilityWith(terms: Asking['terms']): Promise<number> {
    const linking = model.link({ ...asking, terms })
    const steps = spell(linking, query)
    return steps ? (await model.baseDecoder.score(await model.encode(linking), steps)).probability : 0
  }

  const linking = model.link(asking)
  const columns = queryColumns(query)
  const owners = [
    ...linking.tables.filter(({ table }) => table.name === query.table),
    ...linking.columns.filter((column) => columns.some((ref) => isColumn(column, query.table, ref))),
  ]
  const explainedWords = new Set([
    ...owners.flatMap(({ named }) => named.words.flatMap(({ word, strength }) => (strength >= 0.7 ? word : []))),
    ...linking.mentions
      .filter(
        (mention) =>
          isGiven(mention, query) &&
          !(mention.kind === 'cell' && mention.match === 'similar' && mention.strength < 0.6),
      )
      .flatMap(indexesOf),
  ])
  const phrases = openPhrases(linking, usage, (at) => explainedWords.has(at)).slice(0, mostPhrases)
  if (!phrases.length) return []
  const before = await probabilityWith(asking.terms)
  // A word that the model has never met was read right by luck, and is worth keeping as a name.
  const isLucky = before >= understood && phrases[0]!.usage === 0
  if (before >= understood && !isLucky) return []
  const meanings = unaskedMeanings(linking, query).filter(
    ({ kind }) => !isLucky || kind === 'column' || kind === 'measure',
  )

  const findings: Finding[] = []
  for (const span of phrases.filter((each) => each.usage <= phrases[0]!.usage + 0.02)) {
    const phrase = spanText(linking.question, linking.words, span)
    for (const meaning of meanings) {
      const probability = await probabilityWith([...(asking.terms ?? []), { phrase, table: query.table, meaning }])
      if (probability >= Math.max(explained, Math.min(leastGain * before, (1 + before) / 2)))
        findings.push({ phrase, meaning, probability })
    }
  }
  return findings
}
