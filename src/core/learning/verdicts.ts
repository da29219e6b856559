import { isSameReading } from '../answering/agreement.ts'
import { checkQuery } from '../query/check.ts'
import { hiddenColumnIn } from '../query/hidden.ts'
import type { Schema } from '../query/schema.ts'
import { fold } from '../query/text.ts'
import type { Label } from '../workspace/labels.ts'
import { moveDates } from './moving-dates.ts'

/** What the labels say of one question, once later ones have overruled earlier ones. */
export interface Verdict {
  readonly question: string
  readonly today: string
  /** From a mark, or only from an edit or a picked reading. */
  readonly accepted?: Label
  readonly rejected: readonly Label[]
}

/** Ignores case, spacing and closing marks, but no other symbol: `> 5` and `< 5` differ. */
export function questionKey(question: string): string {
  return fold(question)
    .replace(/\s+/g, ' ')
    .replace(/[\s?.!]+$/, '')
    .trim()
}

/** Why a label is set aside, if it is: its table or a column is gone or hidden. It counts again when they are back. */
export function setAsideReason({ query }: Label, schema: Schema): string | undefined {
  const hidden = hiddenColumnIn(query, schema)
  return checkQuery(query, schema) ?? (hidden && `${hidden} is hidden from questions.`)
}

/** By `questionKey`, the most recently labelled last. No label may be one that is set aside. */
export function toVerdicts(labels: readonly Label[], schema: Schema): Map<string, Verdict> {
  const verdicts = new Map<string, Verdict>()
  for (const label of labels) {
    const key = questionKey(label.question)
    const earlier = verdicts.get(key)
    // A reading of "last month" is the same reading a month later, with other dates.
    const differs = (other?: Label) =>
      !other || !isSameReading(moveDates(other, label.today, schema).query, label.query)
    const rejected = earlier?.rejected.filter(differs) ?? []
    // Editing back to a marked query does not undo the mark.
    const stays = label.correct ? label.source !== 'mark' && !differs(earlier?.accepted) : differs(earlier?.accepted)
    verdicts.delete(key)
    verdicts.set(key, {
      question: label.question,
      today: label.today,
      accepted: stays ? earlier?.accepted : label.correct ? label : undefined,
      rejected: label.correct ? rejected : [...rejected, label],
    })
  }
  return verdicts
}
