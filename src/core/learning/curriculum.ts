import type { Interpreter } from '../answering/interpreter.ts'
import { unknownPhrases } from '../answering/phrases.ts'
import { mentions } from '../linking/words.ts'
import type { Encoded } from '../model/decoder.ts'
import { spell } from '../model/grammar/spelling.ts'
import type { Catalogue } from '../query/catalogue.ts'
import { findTable } from '../query/resolve.ts'
import type { Term } from '../query/term.ts'
import type { Random } from '../random.ts'
import type { Label } from '../workspace/labels.ts'
import type { Experience } from './experience.ts'
import { moveDates } from './moving-dates.ts'
import type { Lesson } from './objective.ts'
import { practise } from './practice.ts'
import type { Marks } from './reward.ts'

const mostQuestions = 400
const drillsPerTerm = 12
const mostDrilledTerms = 12
const anchorCount = 40
const controlCount = 24

/** A question with what is known of its answer. The encoder is frozen, so it runs on each question once. */
export interface Exercise extends Marks {
  readonly encoded: Encoded
}

export interface Curriculum {
  /** Each labelled question as it stands and, where it has terms, with them. */
  readonly labelled: readonly Exercise[]
  /** Generated questions that use a term without being told it, so that the weights learn the vocabulary too. */
  readonly drills: readonly Lesson[]
  /** The base model's odds on generated questions, which hold the new weights near it. */
  readonly anchors: readonly Lesson[]
  /** Other generated questions, for the gate alone. */
  readonly controls: readonly Exercise[]
}

export function teacherForced({ encoded, accepted }: Exercise): Lesson[] {
  const steps = accepted && spell(encoded.sequence.linking, accepted)
  return steps ? [{ ...encoded, steps, weight: 1 }] : []
}

export async function prepareCurriculum(
  { model, calibration: { usage } }: Interpreter,
  catalogue: Catalogue,
  { verdicts, vocabulary }: Experience,
  random: Random,
): Promise<Curriculum> {
  const recent = [...verdicts.values()].slice(-mostQuestions)
  const labelled: Exercise[] = []
  for (const { question, today, accepted, rejected } of recent) {
    const queryOf = (label: Label) => moveDates(label, today, catalogue.schema).query
    const marks = { accepted: accepted && queryOf(accepted), rejected: rejected.map(queryOf) }
    const hasTerms = vocabulary.some(({ phrase }) => mentions(question, phrase))
    for (const terms of hasTerms ? [[], vocabulary] : [[]]) {
      const encoded = await model.encode(model.link({ question, catalogue, today, terms }))
      // No pick can give a value that the question lacks, so every reading would be punished alike.
      const { linking } = encoded.sequence
      // A rejection of a question with an unknown word blames the word, not the way that the rest was read.
      const isTeachable = marks.accepted
        ? spell(linking, marks.accepted)
        : unknownPhrases(linking, usage).every(({ isFamiliar }) => isFamiliar)
      if (isTeachable) labelled.push({ ...marks, encoded })
    }
  }

  const tables = [...new Set(recent.flatMap(({ accepted, rejected }) => (accepted ?? rejected[0]!).query.table))]
  async function generate(count: number, term?: Term): Promise<Exercise[]> {
    const exercises: Exercise[] = []
    for (let tries = 0; exercises.length < count && tries < 4 * count; tries++) {
      const { question, query } = practise(
        catalogue,
        findTable(catalogue.schema, term?.table ?? random.pick(tables))!,
        random,
        term,
      )
      if (term && !mentions(question, term.phrase)) continue
      const linking = model.link({ question, catalogue, today: recent[0]!.today })
      if (spell(linking, query)) exercises.push({ encoded: await model.encode(linking), accepted: query, rejected: [] })
    }
    return exercises
  }

  const controls = await generate(controlCount)
  const anchors: Lesson[] = []
  for (const { sequence, states, steps } of (await generate(anchorCount)).flatMap(teacherForced)) {
    const encoded = { sequence, states: states! }
    anchors.push({ ...encoded, steps: (await model.baseDecoder.score(encoded, steps)).steps, weight: 1 })
  }
  const drills: Lesson[] = []
  const drillable = vocabulary.filter(
    ({ origin, meaning }) => origin !== 'edit' && ['column', 'measure', 'function'].includes(meaning.kind),
  )
  for (const term of drillable.slice(0, mostDrilledTerms))
    drills.push(...(await generate(drillsPerTerm, term)).flatMap(teacherForced))
  return { labelled, drills, anchors, controls }
}
