import { isFamiliar, type Usage } from '../answering/phrases.ts'
import { isContent, mentions, spanText, splitWords } from '../linking/words.ts'
import { checkQuery } from '../query/check.ts'
import type { Schema } from '../query/schema.ts'
import { exampleOf, usesMeaning, type Term } from '../query/term.ts'
import type { Label } from '../workspace/labels.ts'
import type { Definition } from '../workspace/terms.ts'
import type { Finding } from './findings.ts'
import type { Verdict } from './verdicts.ts'

export interface Entry extends Term {
  /** `edit` is tentative: no answer that used it has been marked correct. */
  readonly origin: 'defined' | 'marked' | 'edit'
  readonly labelIds: readonly number[]
}

export interface Teaching {
  readonly label: Label
  readonly findings: readonly Finding[]
}

interface Contender {
  readonly term: Term
  readonly support: { readonly label: Label; readonly probability: number }[]
}

function phraseKey({ phrase, table }: Pick<Term, 'phrase' | 'table'>): string {
  return JSON.stringify([table, ...splitWords(phrase).flatMap(({ stem }) => stem || [])])
}

/** A phrase, and those of its parts that could be the term by themselves. */
function partsOf(phrase: string, usage: Usage): string[] {
  const words = splitWords(phrase)
  const spans = words.flatMap((_, first) => words.slice(first).map((_, more) => ({ first, last: first + more })))
  return spans
    .filter(({ first, last }) => {
      const part = words.slice(first, last + 1)
      const isWhole = part.length === words.length
      return (
        isWhole ||
        (part[0]!.key &&
          part.at(-1)!.key &&
          part.some((word) => isContent(word) && word.key.length > 1 && !isFamiliar(usage, word.stem))) ||
        part.filter(isContent).length > 1
      )
    })
    .map((span) => spanText(phrase, words, span))
}

/** Labels that use the phrase without its meaning count against it: an accepted one fully, a rejection by half. */
function opposition({ phrase, table, meaning }: Term, verdicts: readonly Verdict[]): number {
  return verdicts
    .filter(({ question }) => mentions(question, phrase))
    .reduce((sum, { accepted, rejected }) => {
      if (accepted) return sum + (accepted.query.table === table && !usesMeaning(accepted.query, meaning) ? 0.9 : 0)
      return sum + (rejected.some(({ query }) => query.table === table && usesMeaning(query, meaning)) ? 0.4 : 0)
    }, 0)
}

/** Takes the best-supported term, sets aside the labels that it explains, and repeats. */
function learnedTerms(teachings: readonly Teaching[], verdicts: readonly Verdict[], usage: Usage): Entry[] {
  const contenders = new Map<string, Contender>()
  for (const { label, findings } of teachings) {
    for (const { phrase, meaning, probability } of findings) {
      for (const part of partsOf(phrase, usage)) {
        const term = { phrase: part, table: label.query.table, meaning }
        const key =
          phraseKey(term) +
          JSON.stringify(
            meaning.kind === 'filters' ? meaning.filters.map((filter) => JSON.stringify(filter)).sort() : meaning,
          )
        if (!contenders.has(key)) contenders.set(key, { term, support: [] })
        contenders.get(key)!.support.push({ label, probability })
      }
    }
  }
  const ranked = [...contenders.values()]
    .map(({ term, support }) => ({
      term,
      labels: support.map(({ label }) => label),
      votes: support.length - opposition(term, verdicts),
      latest: support.at(-1)!.label.id,
      fit: support.reduce((sum, { probability }) => sum + Math.log(probability), 0),
    }))
    .filter(({ votes }) => votes > 0)
    .sort(
      (a, b) =>
        b.votes - a.votes ||
        b.latest - a.latest ||
        splitWords(b.term.phrase).length - splitWords(a.term.phrase).length ||
        b.fit - a.fit,
    )

  const entries: Entry[] = []
  for (const { term, labels } of ranked) {
    const isExplained = ({ id }: Label) => entries.some(({ labelIds }) => labelIds.includes(id))
    const clashes = (entry: Entry) =>
      entry.table === term.table && (mentions(entry.phrase, term.phrase) || mentions(term.phrase, entry.phrase))
    if (labels.every(isExplained) || entries.some(clashes)) continue
    const origin = labels.some(({ source }) => source === 'mark') ? 'marked' : 'edit'
    entries.push({ ...term, origin, labelIds: labels.map(({ id }) => id) })
  }
  return entries
}

/** The terms in force: those defined by hand, then those that the labels teach. Each belongs to one table. */
export function buildVocabulary(
  sources: { teachings: readonly Teaching[]; verdicts: readonly Verdict[]; definitions: readonly Definition[] },
  schema: Schema,
  usage: Usage,
): Entry[] {
  const latest = [...new Map(sources.definitions.map((definition) => [phraseKey(definition), definition])).values()]
  const defined = latest.flatMap(({ phrase, table, meaning }): Entry[] =>
    meaning ? [{ phrase, table, meaning, origin: 'defined', labelIds: [] }] : [],
  )
  const isOverruled = ({ id, question, query }: Label) =>
    latest.some(
      ({ phrase, table, meaning, afterLabel }) =>
        table === query.table && (meaning || id <= afterLabel) && mentions(question, phrase),
    )
  const teachings = sources.teachings.filter(({ label }) => !isOverruled(label))
  return [...defined, ...learnedTerms(teachings, sources.verdicts, usage)].filter(
    (term) => !checkQuery(exampleOf(term), schema),
  )
}
