import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Asking, Linking } from '../linking/linking.ts'
import { spanText } from '../linking/words.ts'
import type { Candidate } from '../model/beam.ts'
import { spell } from '../model/grammar/spelling.ts'
import { Model, readModel, type Placement } from '../model/model.ts'
import type { Query } from '../query/query.ts'
import type { Schema } from '../query/schema.ts'
import { describeMeaning } from '../query/term-editing.ts'
import { usesMeaning, type Meaning } from '../query/term.ts'
import { toEnglish } from '../query/to-english.ts'
import { toSql } from '../query/to-sql.ts'
import { isSameReading } from './agreement.ts'
import { calibrationFile, confidenceOf, signals, type Calibration } from './confidence.ts'
import { declineReason, firmDoubts, guessDoubt, softDoubts } from './doubts.ts'
import { gatherEvidence } from './evidence.ts'
import { guessMeanings, isCommand, likeliestTable, preferredGuess } from './guessing.ts'
import { recordOf, type History } from './history.ts'
import { isAnchored, unknownPhrases } from './phrases.ts'
import type { Proposal, Reading, WordMark } from './proposal.ts'
import { findCandidates, rank, refusal, type Ranked } from './ranking.ts'
import { markWords, unknownWord, withDoubt } from './word-marks.ts'

export const mostReadings = 4
/** Refusing must be this likely before an unknown phrase gets a guess. */
const guessingProbability = 0.5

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

  static async load(folder: string, placement?: Placement): Promise<Interpreter> {
    try {
      const calibration = JSON.parse(await readFile(join(folder, calibrationFile), 'utf8')) as Calibration
      return new Interpreter(await Model.open(await readModel(folder), placement), calibration)
    } catch (cause) {
      const { code, path = folder } = cause as NodeJS.ErrnoException
      const problem = code === 'ENOENT' ? `The model file ${path} is missing` : `The model in ${folder} is damaged`
      throw new Error(`${problem}. Install Sheetspeak again; your workspace is not affected.`, { cause })
    }
  }

  async propose(asking: Asking, history: History = { rejected: [], marks: [] }): Promise<Proposal> {
    const linking = this.model.link(asking)
    const candidates = await this.#search(linking, history)
    const isAdrift = !asking.current && !isAnchored(linking, this.calibration.usage)
    if (isAdrift && !(candidates[0]?.query && candidates[0].probability > 0.5)) return this.#judge(linking, [], history)
    const guess = asking.current ? undefined : await this.#guess(linking, candidates, history)
    return guess ?? this.#judge(linking, rank(linking, candidates, this.calibration), history)
  }

  async #search(linking: Linking, { rejected }: History): Promise<Candidate[]> {
    const found = await findCandidates(this.model, linking, this.calibration, rejected.length > 0)
    return found.filter(({ query }) => !rejected.some((other) => isSameReading(other, query)))
  }

  /** Tries a meaning for an unknown phrase, where the model is at a loss or its readings of the phrase were wrong. */
  async #guess(linking: Linking, candidates: readonly Candidate[], history: History): Promise<Proposal | undefined> {
    const { usage } = this.calibration
    const isAtALoss = refusal(candidates) >= guessingProbability
    const suspects = unknownPhrases(linking, usage).map((span) => ({
      span,
      ...recordOf(span, linking, history, this.model, usage),
    }))
    // A word that has been read right is cleared, and an ordinary one takes two rejections to come under suspicion.
    const suspect = suspects.find(
      ({ span, right, wrong }) =>
        (isAtALoss && !span.isFamiliar && !isCommand(linking, span)) ||
        (!right.length && wrong.length > Number(span.isFamiliar)),
    )
    if (!suspect || !candidates[0]) return undefined
    const { span } = suspect

    const table = likeliestTable(candidates[0])
    const phrase = spanText(linking.question, linking.words, span)
    const linkWith = (meanings: readonly Meaning[]) => {
      const guessed = meanings.map((meaning) => ({ phrase, table: table.name, meaning }))
      return this.model.link({ ...linking, terms: [...(linking.terms ?? []), ...guessed] })
    }
    const guesses = guessMeanings(linking, table, suspect)
    const withAll = await this.model.decoder.search(await this.model.encode(linkWith(guesses)))
    const guess = preferredGuess(guesses, span, withAll)
    if (!guess) {
      const plain = this.#judge(linking, rank(linking, candidates, this.calibration), history)
      const doubt = `Earlier answers to questions with “${phrase}” were marked incorrect.`
      if (plain.status !== 'sure' || !suspect.wrong.length) return plain
      const words = withDoubt(plain.words, linking.words, span, { kind: 'doubtful', note: doubt })
      return { ...plain, status: 'unsure', doubts: [doubt], words }
    }
    const guessing = linkWith([guess])
    const guessed = rank(guessing, await this.#search(guessing, history), this.calibration)
    if (!guessed.length) return undefined
    const { confidence, readings, words } = this.#judge(guessing, guessed, history)
    const isTaken = guess.kind !== 'filters' && !!readings[0] && usesMeaning(readings[0].query, guess)
    const note = `Guessed to mean ${describeMeaning({ table: table.name, meaning: guess }, linking.catalogue.schema)}.`
    return {
      status: 'unsure',
      confidence: confidence / guesses.length,
      readings,
      doubts: [guessDoubt(phrase, guess.kind !== 'filters')],
      words: withDoubt(words, linking.words, span, isTaken ? { kind: 'doubtful', note } : unknownWord),
    }
  }

  #judge(linking: Linking, candidates: readonly Ranked[], history: History): Proposal {
    const [best] = candidates
    const { weights, threshold } = this.calibration
    const evidence = best?.evidence ?? gatherEvidence(linking, { steps: [] }, this.calibration)
    if (!best) {
      const reason = history.rejected.length
        ? 'No other reading is left. Try other words.'
        : declineReason(linking, evidence)
      const words = markWords(linking, { steps: [], evidence }, this.calibration, false)
      return { status: 'declined', confidence: 0, readings: [], doubts: [reason], words }
    }

    const readings = candidates.slice(0, mostReadings).map(({ query }) => toReading(query!, linking.catalogue.schema))
    const confidence = confidenceOf(signals(candidates), weights)
    const doubts = firmDoubts(linking, best)
    if (confidence < threshold) {
      doubts.push(...softDoubts(linking, evidence))
      if (!doubts.length)
        doubts.push('The question can be read in more than one way. Check that this is what you meant.')
    }
    const words = markWords(linking, best, this.calibration, confidence >= threshold)
    return { status: doubts.length ? 'unsure' : 'sure', confidence, readings, doubts, words }
  }

  /** The marks of a query that the model did not choose. */
  marksFor(asking: Asking, query: Query): WordMark[] {
    const linking = this.model.link(asking)
    const steps = spell(linking, query) ?? []
    const evidence = gatherEvidence(linking, { steps, query }, this.calibration)
    return markWords(linking, { steps, evidence }, this.calibration, true)
  }

  release(): Promise<void> {
    return this.model.release()
  }
}
