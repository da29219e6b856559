import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Asking, Linking } from '../linking/linking.ts'
import type { Candidate } from '../model/beam.ts'
import { Model, readModel } from '../model/model.ts'
import type { Catalogue } from '../query/catalogue.ts'
import type { Query } from '../query/query.ts'
import { toEnglish } from '../query/to-english.ts'
import { toSql } from '../query/to-sql.ts'
import { distinctCandidates } from './agreement.ts'
import { calibrationFile, confidenceOf, signals, type Calibration } from './confidence.ts'
import { declineReason, firmDoubts, softDoubts } from './doubts.ts'
import { gatherEvidence } from './evidence.ts'
import type { Proposal } from './proposal.ts'

const longestQuestionCharacters = 500
const mostReadings = 4
/** Refusing must be this likely, or the best query is shown as unsure instead. */
const decliningProbability = 0.9

/** The model's queries, best first, without its refusal. None when it all but certainly refuses. */
export function answeringCandidates(candidates: readonly Candidate[]): Candidate[] {
  const declines = candidates.some(({ query, probability }) => !query && probability >= decliningProbability)
  return declines ? [] : distinctCandidates(candidates.filter(({ query }) => query))
}

/** Turns questions into proposals: readings, a confidence and doubts. */
export class Interpreter {
  readonly #model: Model
  readonly #calibration: Calibration
  readonly #familiar: ReadonlySet<string>

  private constructor(model: Model, calibration: Calibration) {
    this.#model = model
    this.#calibration = calibration
    this.#familiar = new Set(calibration.familiar)
  }

  static async load(folder: string): Promise<Interpreter> {
    try {
      const calibration = JSON.parse(await readFile(join(folder, calibrationFile), 'utf8')) as Calibration
      return new Interpreter(await Model.open(await readModel(folder)), calibration)
    } catch (cause) {
      const { code, path = folder } = cause as NodeJS.ErrnoException
      const problem = code === 'ENOENT' ? `The model file ${path} is missing` : `The model in ${folder} is damaged`
      throw new Error(`${problem}. Install Sheetspeak again; your workspace is not affected.`, { cause })
    }
  }

  async propose(
    text: string,
    catalogue: Catalogue,
    { today, refine, terms }: Pick<Asking, 'today' | 'terms'> & { refine?: Query },
  ): Promise<Proposal> {
    const question = text.normalize('NFC').trim()
    if (!question) throw new Error('The question is empty. Type a question about your sheets.')
    if (question.length > longestQuestionCharacters) {
      throw new Error(`The question is too long. Shorten it to ${longestQuestionCharacters} characters or fewer.`)
    }
    if (!catalogue.schema.length) throw new Error('There are no sheets to ask yet. Import a file first.')
    const { linking, candidates } = await this.#model.predict({ question, catalogue, today, terms, current: refine })
    return this.#judge(linking, answeringCandidates(candidates))
  }

  #judge(linking: Linking, candidates: readonly Candidate[]): Proposal {
    const [best] = candidates
    const evidence = gatherEvidence(linking, best ?? { query: undefined, steps: [] }, this.#familiar)
    if (!best) return { status: 'declined', confidence: 0, readings: [], doubts: [declineReason(linking, evidence)] }

    const { schema } = linking.catalogue
    const readings = candidates
      .slice(0, mostReadings)
      .map(({ query }) => ({ query: query!, sql: toSql(query!, schema), restatement: toEnglish(query!, schema) }))
    const confidence = confidenceOf(signals(candidates, evidence), this.#calibration.weights)
    const doubts = firmDoubts(linking, evidence)
    if (confidence < this.#calibration.threshold) {
      doubts.push(...softDoubts(linking, evidence))
      if (!doubts.length)
        doubts.push('The question can be read in more than one way. Check that this is what you meant.')
    }
    return { status: doubts.length ? 'unsure' : 'sure', confidence, readings, doubts }
  }

  release(): Promise<void> {
    return this.#model.release()
  }
}
