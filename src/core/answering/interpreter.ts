import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Asking, Linking } from '../linking/linking.ts'
import { findPhrase, spanText, splitWords } from '../linking/words.ts'
import type { Candidate } from '../model/beam.ts'
import { isKind } from '../model/grammar/choices.ts'
import { Model, readModel } from '../model/model.ts'
import type { Query } from '../query/query.ts'
import type { Schema } from '../query/schema.ts'
import { usesMeaning, type Term } from '../query/term.ts'
import { toEnglish } from '../query/to-english.ts'
import { toSql } from '../query/to-sql.ts'
import { isSameReading } from './agreement.ts'
import { calibrationFile, confidenceOf, signals, type Calibration } from './confidence.ts'
import { declineReason, firmDoubts, guessDoubt, softDoubts } from './doubts.ts'
import { gatherEvidence } from './evidence.ts'
import { guessTerms } from './guessing.ts'
import { unknownPhrase } from './phrases.ts'
import type { Proposal, Reading } from './proposal.ts'
import { rank, refusal, type Ranked } from './ranking.ts'

export const mostReadings = 4
/** Refusing must be this likely before an unknown phrase gets a guess. */
const guessingProbability = 0.5

/** What the analyst has marked incorrect. */
export interface Rejections {
  /** Readings of this very question, which are not offered again. */
  readonly readings: readonly Query[]
  /** Readings of any question, which rule out guesses at its words. */
  readonly all: readonly { readonly question: string; readonly query: Query }[]
}

export function toReading(query: Query, schema: Schema): Reading {
  return { query, sql: toSql(query, schema), restatement: toEnglish(query, schema) }
}

/** Turns questions into proposals: readings, a confidence and doubts. */
export class Interpreter {
  readonly model: Model
  readonly calibration: Calibration

  private constructor(model: Model, calibration: Calibration) {
    this.model = model
    this.calibration = calibration
  }

  static async load(folder: string, threads?: number): Promise<Interpreter> {
    try {
      const calibration = JSON.parse(await readFile(join(folder, calibrationFile), 'utf8')) as Calibration
      return new Interpreter(await Model.open(await readModel(folder), threads), calibration)
    } catch (cause) {
      const { code, path = folder } = cause as NodeJS.ErrnoException
      const problem = code === 'ENOENT' ? `The model file ${path} is missing` : `The model in ${folder} is damaged`
      throw new Error(`${problem}. Install Sheetspeak again; your workspace is not affected.`, { cause })
    }
  }

  async propose(asking: Asking, rejections: Rejections = { readings: [], all: [] }): Promise<Proposal> {
    const linking = this.model.link(asking)
    const candidates = await this.#search(linking, rejections)
    const guess = asking.current ? undefined : await this.#guess(linking, candidates, rejections)
    return guess ?? this.#judge(linking, rank(linking, candidates, this.calibration), rejections)
  }

  async #search(linking: Linking, { readings }: Rejections): Promise<Candidate[]> {
    const found = await this.model.decoder.search(await this.model.encode(linking), readings.length > 0)
    return found.filter(({ query }) => !readings.some((rejected) => isSameReading(rejected, query)))
  }

  /** Tries meanings for an unknown phrase, where the model is at a loss or its readings of the phrase were wrong. */
  async #guess(
    linking: Linking,
    candidates: readonly Candidate[],
    rejections: Rejections,
  ): Promise<Proposal | undefined> {
    const span = unknownPhrase(linking, this.calibration.usage)
    const [best] = candidates
    if (!span || !best) return undefined
    const phrase = spanText(linking.question, linking.words, span)
    const wrong = rejections.all.filter(({ question }) => findPhrase(splitWords(question), splitWords(phrase)).length)
    if (refusal(candidates) < guessingProbability && !wrong.length) return undefined

    const { options, odds } = best.steps[0]!
    const { table } = options
      .filter((item) => isKind(item, 'table'))
      .reduce((a, b) => (odds[options.indexOf(b)]! > odds[options.indexOf(a)]! ? b : a))
    const guesses = guessTerms(linking, table, phrase, (meaning) =>
      wrong.some(({ query }) => query.table === table.name && usesMeaning(query, meaning)),
    )
    const guessing = this.model.link({ ...linking, terms: [...(linking.terms ?? []), ...guesses] })
    const guessed = rank(guessing, await this.#search(guessing, rejections), this.calibration)
    const [first] = guessed
    // A guess needs something to hold on to: some other word of the question that names a table, a column or a value.
    const isAnchored =
      [...linking.tables, ...linking.columns].some(({ named }) => named.coverage >= 0.5) ||
      linking.mentions.some((mention) => mention.kind !== 'cell' || mention.match !== 'similar')
    if (!first || !(isAnchored || wrong.length || first.probability > 0.5)) return undefined

    const { confidence, readings } = this.#judge(guessing, guessed, rejections)
    const used: Term | undefined = guesses.find(
      ({ meaning }) => meaning.kind !== 'filters' && usesMeaning(first.query!, meaning),
    )
    const isIgnored = first.steps.some(
      ({ picked }) => isKind(picked, 'term') && picked.first === span.first && picked.meaning.kind === 'filters',
    )
    return {
      status: 'unsure',
      confidence: confidence / guesses.length,
      readings,
      doubts: [guessDoubt(phrase, !isIgnored && !!used)],
    }
  }

  #judge(linking: Linking, candidates: readonly Ranked[], rejections: Rejections): Proposal {
    const [best] = candidates
    const { usage, weights, threshold } = this.calibration
    const evidence = best?.evidence ?? gatherEvidence(linking, { steps: [] }, usage)
    if (!best) {
      const reason = rejections.readings.length
        ? 'No other reading is left. Try other words.'
        : declineReason(linking, evidence)
      return { status: 'declined', confidence: 0, readings: [], doubts: [reason] }
    }

    const readings = candidates.slice(0, mostReadings).map(({ query }) => toReading(query!, linking.catalogue.schema))
    const confidence = confidenceOf(signals(candidates), weights)
    const doubts = firmDoubts(linking, evidence)
    if (confidence < threshold) {
      doubts.push(...softDoubts(linking, evidence))
      if (!doubts.length)
        doubts.push('The question can be read in more than one way. Check that this is what you meant.')
    }
    return { status: doubts.length ? 'unsure' : 'sure', confidence, readings, doubts }
  }

  release(): Promise<void> {
    return this.model.release()
  }
}
