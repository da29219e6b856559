import type { WikisqlQuery, WikisqlRecord } from '../datasets/wikisql.ts'

// Words are in lower case, so none can be taken for a keyword.
const functions = ['', 'MAX', 'MIN', 'COUNT', 'SUM', 'AVG']
const comparators = ['EQ', 'GT', 'LT']
export const keywords = ['SELECT', ...functions.slice(1), 'WHERE', 'AND', ...comparators, 'END']
export const sentinels = ['<col>', '<sql>', '<question>']

const wordPattern = /\d+(?:[.,]\d+)*|\p{L}+|\S/gu

export function words(text: string): string[] {
  return text.toLowerCase().match(wordPattern) ?? []
}

/** The column names, the SQL keywords and the question, as one sequence. */
export function inputTokens({ question, table }: WikisqlRecord): string[] {
  const columns = table.columns.flatMap(({ name }) => ['<col>', ...words(name)])
  return [...columns, '<sql>', ...keywords, '<question>', ...words(question)]
}

/** What follows WHERE. */
export function whereTokens({ sql, table }: WikisqlRecord): string[] {
  const conditions = sql.conds.flatMap(([column, comparator, value]) => [
    'AND',
    ...words(table.columns[column]!.name),
    comparators[comparator]!,
    ...words(String(value)),
  ])
  return [...conditions.slice(1), 'END']
}

/** What follows SELECT, up to and including WHERE. */
export function selectTokens({ agg, sel }: Pick<WikisqlQuery, 'agg' | 'sel'>, { table }: WikisqlRecord): string[] {
  return [...(agg ? [functions[agg]!] : []), ...words(table.columns[sel]!.name), 'WHERE']
}

/** A run of words that the question has gets its spacing back. */
function valueOf(tokens: readonly string[], question: string): string {
  const text = question.toLowerCase()
  const found = [...text.matchAll(wordPattern)]
  const start = found.findIndex((_, at) => tokens.every((token, offset) => found[at + offset]?.[0] === token))
  const last = found[start + tokens.length - 1]!
  return start < 0 ? tokens.join(' ') : text.slice(found[start]!.index, last.index + last[0].length)
}

/** Reads what follows SELECT. Undefined if it is no valid query of the record's table. */
export function parseQuery(tokens: readonly string[], { question, table }: WikisqlRecord): WikisqlQuery | undefined {
  const names = table.columns.map(({ name }) => words(name).join(' '))
  const [, aggregate = '', name = '', clause] = /^(?:([A-Z]+) )?(.+?) WHERE (.*?) ?END$/.exec(tokens.join(' ')) ?? []
  const [agg, sel] = [functions.indexOf(aggregate), names.indexOf(name)]
  if (clause === undefined || agg < 0 || sel < 0) return undefined
  const conds = (clause ? clause.split(' AND ') : []).map((condition) => {
    const [, column = '', comparator = '', value = ''] = /^(.+?) ([A-Z]+) (.+)$/.exec(condition) ?? []
    const valueTokens = value.split(' ')
    const isText = value && !valueTokens.some((token) => keywords.includes(token) || sentinels.includes(token))
    return isText
      ? ([names.indexOf(column), comparators.indexOf(comparator), valueOf(valueTokens, question)] as const)
      : undefined
  })
  return conds.every((condition) => condition && condition[0] >= 0 && condition[1] >= 0)
    ? { sel, agg, conds: conds as WikisqlQuery['conds'] }
    : undefined
}
