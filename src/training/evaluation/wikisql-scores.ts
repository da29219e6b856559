import { fold } from '../../core/query/text.ts'
import { fromWikisql, type WikisqlQuery, type WikisqlRecord } from '../datasets/wikisql.ts'
import { memoryCatalogue } from '../memory-catalogue.ts'
import { withDatabase } from '../memory-database.ts'

/** Values are lower-case text. The paper counts the order of conditions, and WikiSQL's later scorer does not. */
function logicalForm({ sel, agg, conds }: WikisqlQuery, ordered: boolean): string {
  const conditions = conds.map((condition) => fold(condition.join('|')))
  return JSON.stringify([sel, agg, ordered ? conditions : [...new Set(conditions)].sort()])
}

function hasGoldResult({ sql, table }: WikisqlRecord, query: WikisqlQuery): boolean {
  const [expected, actual] = withDatabase(memoryCatalogue([table]), (execute) =>
    [sql, query].map((each) => fold(JSON.stringify(execute(fromWikisql(each, table))))),
  )
  return expected === actual
}

/** Accuracies are percentages of all questions. `invalid` counts those with no query. */
export function scoreWikisql(records: readonly WikisqlRecord[], queries: readonly (WikisqlQuery | undefined)[]) {
  const count = records.length
  const accuracy = (isRight: (record: WikisqlRecord, query: WikisqlQuery) => boolean) =>
    (100 * records.filter((record, at) => queries[at] && isRight(record, queries[at])).length) / count
  const formAccuracy = (ordered: boolean) =>
    accuracy(({ sql }, query) => logicalForm(query, ordered) === logicalForm(sql, ordered))
  return {
    count,
    executionAccuracy: accuracy(hasGoldResult),
    logicalFormAccuracy: formAccuracy(false),
    orderedFormAccuracy: formAccuracy(true),
    invalid: queries.filter((query) => !query).length,
  }
}
