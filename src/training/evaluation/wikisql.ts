import { writeFile } from 'node:fs/promises'
import { Interpreter } from '../../core/answering/interpreter.ts'
import { findCandidates, rank } from '../../core/answering/ranking.ts'
import type { Linking } from '../../core/linking/linking.ts'
import { spanText } from '../../core/linking/words.ts'
import type { Candidate } from '../../core/model/beam.ts'
import { isKind } from '../../core/model/grammar/choices.ts'
import type { Placement } from '../../core/model/model.ts'
import type { Field } from '../../core/query/query.ts'
import type { Value } from '../../core/query/schema.ts'
import { loadWikisql, wikisqlComparators, wikisqlExample, wikisqlFunctions } from '../datasets/wikisql.ts'
import type { WikisqlQuery } from '../datasets/wikisql.ts'
import { toAsking } from '../lesson.ts'
import type { MemoryTable } from '../memory-catalogue.ts'
import { scoreWikisql } from './wikisql-scores.ts'

export interface WikisqlEvaluation extends Pick<Placement, 'provider'> {
  readonly data: string
  readonly split: string
  readonly modelFolder: string
  readonly predictions?: string
  /** Leaves off the flag for WikiSQL's style. */
  readonly plain?: boolean
}

/** WikiSQL compares values as text, so a number keeps the spelling that the question gave it. */
function asTyped(value: Value, { question, words }: Linking, { steps }: Candidate): Value {
  const mention = steps.map(({ picked }) => picked).find((item) => isKind(item, 'number') && item.value === value)
  const text = mention && isKind(mention, 'number') ? spanText(question, words, mention) : ''
  return text && Number(text.replaceAll(',', '')) === value ? text : value
}

/** Undefined for a query that WikiSQL's format cannot hold. */
function toWikisql(candidate: Candidate, linking: Linking, table: MemoryTable): WikisqlQuery | undefined {
  const { fields, measures, where, having, limit } = candidate.query!
  const place = (field?: Field) =>
    table.columns.findIndex(({ name }) => field?.kind === 'column' && field.name === name)
  const [measure] = measures
  if (fields.length + measures.length !== 1 || having.length || limit || (measure && measure.kind !== 'aggregate'))
    return undefined
  const sel = measure && !measure.field ? 0 : place(measure?.field ?? fields[0])
  const agg = wikisqlFunctions.findIndex((name) => name === measure?.function)
  const conds = where.map((filter) =>
    filter.kind === 'compare'
      ? ([
          place(filter.field),
          wikisqlComparators.findIndex((each) => each === filter.comparator),
          asTyped(filter.value, linking, candidate),
        ] as const)
      : ([-1, -1, ''] as const),
  )
  return [sel, agg, ...conds.flatMap(([column, comparator]) => [column, comparator])].includes(-1)
    ? undefined
    : { sel, agg, conds }
}

/** Scores the shipped model. A question that gets no query in WikiSQL's format counts as invalid. */
export async function evaluateWikisql({ data, split, modelFolder, predictions, plain, provider }: WikisqlEvaluation) {
  const records = loadWikisql(data, split)
  const { model, calibration } = await Interpreter.load(modelFolder, { provider })
  const queries: (WikisqlQuery | undefined)[] = []
  for (const record of records) {
    const linking = model.link(toAsking(wikisqlExample(record, !plain)))
    const [best] = rank(linking, await findCandidates(model, linking, calibration), calibration)
    queries.push(best && toWikisql(best, linking, record.table))
  }
  await model.release()
  const lines = queries.map((query) => JSON.stringify(query ? { query } : { error: "No query in WikiSQL's format" }))
  if (predictions) await writeFile(predictions, `${lines.join('\n')}\n`)
  return scoreWikisql(records, queries)
}
