import { leadingColumn, type Aggregate, type Query } from '../../core/query/query.ts'
import type { Meaning, Term } from '../../core/query/term.ts'
import type { Needs } from '../corpus/draw.ts'
import { readLabel } from './compose.ts'
import type { Draft } from './draft.ts'

/** A term before its workbook is drawn. */
export interface TermDraft {
  readonly phrase: string
  readonly kind: Meaning['kind']
  /** A query that holds the meaning, in the blueprint's keys. */
  readonly query: Query
  readonly needs: Needs
}

function holder(draft: Draft, kind: Meaning['kind'], label: string): string {
  if (kind === 'filters' || kind === 'value') return `* where ${label}`
  if (kind === 'function') return `${label}(${draft.all('claim')[0]?.subject.path ?? draft.topic.own[0]!.path})`
  return kind === 'limit' ? `* limit ${label}` : label
}

/** The terms of a draft's `term PHRASE = KIND LABEL` effects. */
export function termDrafts(draft: Draft): TermDraft[] {
  return draft.clauses('term').map((clause) => {
    const [, phrase = '', kind, label = ''] = /^(.+?) = (\w+) (.+)$/.exec(clause)!
    const meaning = kind as Meaning['kind']
    return { phrase, kind: meaning, ...readLabel(draft.topic, holder(draft, meaning, label)) }
  })
}

function meaningOf(kind: Meaning['kind'], { fields, measures, where, limit }: Query): Meaning {
  switch (kind) {
    case 'column':
      return { kind, column: leadingColumn(fields[0]!).name }
    case 'value': {
      const [filter] = where
      if (filter?.kind !== 'compare') throw new Error('A term for a value needs a column and a cell')
      return { kind, column: leadingColumn(filter.field).name, value: String(filter.value) }
    }
    case 'filters':
      return { kind, filters: where }
    case 'measure':
      return { kind, measure: measures[0]! }
    case 'function':
      return { kind, function: (measures[0] as Aggregate).function }
    case 'limit':
      return { kind, count: limit!.count }
  }
}

/** `bound` is the term's query in the drawn workbook. */
export function toTerm({ phrase, kind }: TermDraft, bound: Query): Term {
  return { phrase, table: bound.table, meaning: meaningOf(kind, bound) }
}
