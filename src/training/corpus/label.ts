import type { Example } from '../example.ts'
import type { Random } from '../../core/random.ts'
import type { Blueprint, LabelledQuestion } from './blueprint.ts'
import { drawWorkbook, mergeNeeds, type Needs } from './draw.ts'
import { bindLabel } from './label-binder.ts'
import { parseLabel } from './label-parser.ts'

/**
 * A labelled question on a freshly drawn workbook. `options` adds to what the label needs; leaving out a column that
 * it needs makes the question unanswerable. Throws when the label is malformed.
 *
 * For several labels on one workbook, take the same steps: `parseLabel` each, `drawWorkbook` with their `mergeNeeds`,
 * and `bindLabel` each draft.
 */
export function realise(
  blueprint: Blueprint,
  { question, label }: LabelledQuestion,
  random: Random,
  options: Needs = {},
): Example {
  const { draft, needs } = parseLabel(blueprint, label)
  const workbook = drawWorkbook(blueprint, random, mergeNeeds(needs, options))
  const { catalogue, today } = workbook
  const isAnswerable = draft && !options.without?.some((column) => needs.columns?.includes(column))
  return { question, catalogue, today, ...(isAnswerable && { query: bindLabel(draft, question, workbook) }) }
}
