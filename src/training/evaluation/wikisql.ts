import { writeFile } from 'node:fs/promises'
import { Interpreter } from '../../core/answering/interpreter.ts'
import { findCandidates, rank } from '../../core/answering/ranking.ts'
import type { Linking } from '../../core/linking/linking.ts'
import { spanText } from '../../core/linking/words.ts'
import type { Candidate } from '../../core/model/beam.ts'
import { isKind } from '../../core/model/grammar/choices.ts'
import type { Field } from '../../core/query/query.ts'
import type { Value } from '../../core/query/schema.ts'
import { fold } from '../../core/query/text.ts'
import { fromWikisql, loadWikisql, wikisqlComparators, wikisqlExample, wikisqlFunctions } from '../datasets/wikisql.ts'
import type { WikisqlQuery } from '../datasets/wikisql.ts'
import { toAsking } from '../lesson.ts'
import type { MemoryTable } from '../memory-catalogue.ts'
import { withDatabase } from '../memory-database.ts'

export interface WikisqlEvaluation {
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

/** As WikiSQL's later scorer: conditions in any order, values as lower-case text. */
function logicalForm({ sel, agg, conds }: WikisqlQuery): string {
  return JSON.stringify([sel, agg, [...new Set(conds.map((condition) => fold(condition.join('|'))))].sort()])
}

/** Accuracies are percentages of all questions. `invalid` counts those that got no query in WikiSQL's format. */
export async function evaluateWikisql({ data, split, modelFolder, predictions, plain }: WikisqlEvaluation) {
  const records = loadWikisql(data, split)
  const { model, calibration } = await Interpreter.load(modelFolder)
  const lines: string[] = []
  let [executed, matched, invalid] = [0, 0, 0]
  for (const record of records) {
    const example = wikisqlExample(record, !plain)
    const linking = model.link(toAsking(example))
    const candidates = await findCandidates(model, linking, calibration)
    const [best] = rank(linking, candidates, calibration)
    const query = best && toWikisql(best, linking, record.table)
    lines.push(`${JSON.stringify(query ? { query } : { error: "No query in WikiSQL's format" })}\n`)
    if (!query) {
      invalid++
      continue
    }
    const [expected, actual] = withDatabase(example.catalogue, (execute) =>
      [record.sql, query].map((each) => fold(JSON.stringify(execute(fromWikisql(each, record.table))))),
    )
    if (expected === actual) executed++
    if (logicalForm(query) === logicalForm(record.sql)) matched++
  }
  await model.release()
  if (predictions) await writeFile(predictions, lines.join(''))
  const count = records.length
  return { count, executionAccuracy: (100 * executed) / count, logicalFormAccuracy: (100 * matched) / count, invalid }
}
