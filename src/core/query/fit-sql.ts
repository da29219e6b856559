import { fromSql, OutsideGrammar } from './from-sql.ts'
import { normalForm, type NormalForm } from './parsing/normal-form.ts'
import { readSelection } from './parsing/selection.ts'
import { parseSelect } from './parsing/tree.ts'
import type { Query } from './query.ts'
import { same } from './resolve.ts'
import type { Schema } from './schema.ts'
import { toSql } from './to-sql.ts'

const differences: Record<keyof NormalForm, string> = {
  joins: 'The list keeps the rows that its join may drop.',
  filters: 'The list could treat blanks, case or times differently from its filters.',
  groups: 'The list could group the rows differently.',
  columns: 'The list would show other columns, or show them differently.',
  order: 'The list could order the rows differently: it puts blanks last.',
  limit: 'The list could keep other rows.',
  inner: 'The list could treat its inner SELECT differently.',
}

/**
 * The query that gives exactly what the SQL gives, or why there is none. `fromSql` reads what SQL was probably meant
 * to say, so its query is compiled again and must come out as the same statement.
 */
export function fitSql(sql: string, schema: Schema): { query: Query } | { reason: string } {
  try {
    const query = fromSql(sql, schema)
    const written = readSelection(parseSelect(sql), schema)
    const compiled = readSelection(parseSelect(toSql(query, schema)), schema)
    const allowsAnyOrder = !written.orderBy.length && written.limit === undefined
    const wanted = normalForm(written, schema)
    const given = normalForm(allowsAnyOrder ? { ...compiled, orderBy: [] } : compiled, schema)
    const part = (Object.keys(differences) as (keyof NormalForm)[]).find((key) => !same(wanted[key], given[key]))
    return part ? { reason: differences[part] } : { query }
  } catch (error) {
    // SQL that is nested too deeply to read overflows the stack. SQLite will say what it makes of it.
    if (!(error instanceof OutsideGrammar || error instanceof RangeError)) throw error
    const part = error instanceof OutsideGrammar && error.part
    return { reason: part ? `The list cannot show SQL with ${part}.` : 'The list cannot show it.' }
  }
}
