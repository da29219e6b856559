import { hash } from 'node:crypto'
import type { Interpreter } from '../answering/interpreter.ts'
import { mentions } from '../linking/words.ts'
import type { Catalogue } from '../query/catalogue.ts'
import { findTable } from '../query/resolve.ts'
import type { Term } from '../query/term.ts'
import { listLabels, type Label } from '../workspace/labels.ts'
import { cachedFindings, listDefinitions } from '../workspace/terms.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { departsFromQuestion, findTerms } from './findings.ts'
import { setAsideReason, toVerdicts, type Verdict } from './verdicts.ts'
import { buildVocabulary, type Entry, type Teaching } from './vocabulary.ts'

/** What the labels teach at once, without training. It is always derived from them, so a deleted label leaves no trace. */
export interface Experience {
  readonly verdicts: ReadonlyMap<string, Verdict>
  readonly vocabulary: readonly Entry[]
}

export async function gatherExperience(
  { model, calibration }: Interpreter,
  workspace: Workspace,
  catalogue: Catalogue,
): Promise<Experience> {
  const { schema } = catalogue
  const asking = ({ question, today }: Label, terms: readonly Term[] = []) => ({ question, today, catalogue, terms })
  const cached = <Findings>(label: Label, subject: unknown, find: () => Promise<Findings>) => {
    const columns = findTable(schema, label.query.table)!.columns.map(({ name, type }) => [name, type])
    return cachedFindings(
      workspace,
      label.id,
      hash('sha1', JSON.stringify([model.contents.id, columns, subject])),
      find,
    )
  }

  const labels: Label[] = []
  for (const label of listLabels(workspace).filter((each) => !setAsideReason(each, schema))) {
    const explores = async () => departsFromQuestion(model.link(asking(label)), label.query)
    if (label.source !== 'edit' || !(await cached(label, 'explores', explores))) labels.push(label)
  }
  const verdicts = toVerdicts(labels, schema)
  const sources = { verdicts: [...verdicts.values()], definitions: listDefinitions(workspace) }
  const accepted = sources.verdicts.flatMap((verdict) => verdict.accepted ?? []).sort((a, b) => a.id - b.id)
  const teach = async (label: Label, terms: readonly Term[]): Promise<Teaching> => ({
    label,
    findings: await cached(label, terms, () => findTerms(model, calibration.usage, asking(label, terms), label.query)),
  })

  const teachings: Teaching[] = []
  for (const label of accepted) teachings.push(await teach(label, []))
  // A question with two terms makes sense only once one of them is known.
  const known = buildVocabulary({ ...sources, teachings }, schema, calibration.usage)
  for (const [at, { label, findings }] of teachings.entries()) {
    const terms = known
      .filter(({ phrase }) => mentions(label.question, phrase))
      .map(({ phrase, table, meaning }) => ({ phrase, table, meaning }))
    if (!findings.length && terms.length) teachings[at] = await teach(label, terms)
  }
  return { verdicts, vocabulary: buildVocabulary({ ...sources, teachings }, schema, calibration.usage) }
}
