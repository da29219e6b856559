import { isSameReading } from '../answering/agreement.ts'
import { Interpreter, mostReadings, toReading } from '../answering/interpreter.ts'
import type { Proposal } from '../answering/proposal.ts'
import { confirmed, inTypedText, withDoubt } from '../answering/word-marks.ts'
import type { Asking } from '../linking/linking.ts'
import { findPhrase, mentions, splitWords } from '../linking/words.ts'
import type { Placement } from '../model/model.ts'
import { parseWeights } from '../model/weights.ts'
import type { Catalogue } from '../query/catalogue.ts'
import type { Query } from '../query/query.ts'
import { chosenRunId, runWeights } from '../workspace/runs.ts'
import { teachingRevision } from '../workspace/terms.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { gatherExperience, type Experience } from './experience.ts'
import { moveDates } from './moving-dates.ts'
import { recall } from './recall.ts'
import { questionKey } from './verdicts.ts'
import { listVersions } from './versions.ts'
import type { Entry } from './vocabulary.ts'

const longestQuestionCharacters = 500

export interface AskOptions {
  readonly today: string
  /** The query that a follow-up edits. */
  readonly refine?: Query
  /** Turns recall and vocabulary off. */
  readonly weightsOnly?: boolean
}

function checkQuestion(question: string, { schema }: Catalogue): void {
  if (!question) throw new Error('The question is empty. Type a question about your sheets.')
  if (question.length > longestQuestionCharacters) {
    throw new Error(`The question is too long. Shorten it to ${longestQuestionCharacters} characters or fewer.`)
  }
  if (!schema.length) throw new Error('There are no sheets to ask yet. Import a file first.')
}

/** A term is tentative while it rests on an edit, or on one mark that may be luck beside questions still unanswered. */
function tentativeDoubt({ phrase, origin, labelIds }: Entry, verdicts: Experience['verdicts']): string | undefined {
  const isDisputed =
    labelIds.length === 1 && verdicts.values().some(({ question, accepted }) => !accepted && mentions(question, phrase))
  if (origin !== 'edit' && !isDisputed) return undefined
  return `“${phrase}” was read as in an earlier ${origin === 'edit' ? 'edit' : 'answer'}. Mark this answer correct to keep that meaning.`
}

/** The model with all that one workspace has taught it: recall, vocabulary and personal weights. */
export class Assistant {
  readonly interpreter: Interpreter
  #known?: { readonly catalogue: Catalogue; readonly revision: string; readonly experience: Experience }
  #liveRunId?: number
  #queue: Promise<unknown> = Promise.resolve()

  private constructor(interpreter: Interpreter) {
    this.interpreter = interpreter
  }

  static async load(modelFolder: string, placement?: Placement): Promise<Assistant> {
    return new Assistant(await Interpreter.load(modelFolder, placement))
  }

  /** Identifies the base weights. */
  get base(): string {
    return this.interpreter.model.contents.id
  }

  /** One at a time, since catching up may replace the decoder. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work)
    this.#queue = result.catch(() => undefined)
    return result
  }

  /** Takes in whatever any process has changed in the workspace since the last question. */
  async #catchUp(workspace: Workspace, catalogue: Catalogue): Promise<Experience> {
    const revision = `${teachingRevision(workspace)} ${chosenRunId(workspace)}`
    if (this.#known?.catalogue === catalogue && this.#known.revision === revision) return this.#known.experience
    const liveRunId = listVersions(workspace, this.base).find(({ live }) => live)?.id
    if (liveRunId !== this.#liveRunId) {
      const weights = liveRunId === undefined ? undefined : runWeights(workspace, liveRunId)
      await this.interpreter.model.personalise(weights && parseWeights(weights))
      this.#liveRunId = liveRunId
    }
    this.#known = { catalogue, revision, experience: await gatherExperience(this.interpreter, workspace, catalogue) }
    return this.#known.experience
  }

  vocabulary(workspace: Workspace): Promise<readonly Entry[]> {
    return this.#inTurn(async () => (await this.#catchUp(workspace, workspace.catalogue())).vocabulary)
  }

  propose(text: string, workspace: Workspace, { today, refine, weightsOnly }: AskOptions): Promise<Proposal> {
    return this.#inTurn(async () => {
      const question = text.normalize('NFC').trim()
      const catalogue = workspace.catalogue()
      checkQuestion(question, catalogue)
      const experience = await this.#catchUp(workspace, catalogue)
      const asking = { question, catalogue, today, current: refine }
      const proposal = await (weightsOnly ? this.interpreter.propose(asking) : this.#proposeFrom(experience, asking))
      return { ...proposal, words: inTypedText(proposal.words, text) }
    })
  }

  async #proposeFrom({ verdicts, vocabulary }: Experience, plain: Asking): Promise<Proposal> {
    const { question, catalogue, today, current } = plain
    const asking = { ...plain, terms: vocabulary }
    const verdict = current ? undefined : verdicts.get(questionKey(question))
    const proposal = await this.interpreter.propose(asking, {
      rejected: verdict?.rejected.map((label) => moveDates(label, today, catalogue.schema).query) ?? [],
      marks: [...verdicts.values()].flatMap(({ accepted, rejected }) => accepted ?? rejected),
    })

    const recalled = verdict?.accepted && recall(verdict.accepted, asking)
    if (recalled) {
      const others = proposal.readings.filter(({ query }) => !isSameReading(query, recalled))
      const readings = [toReading(recalled, catalogue.schema), ...others].slice(0, mostReadings)
      const words = this.interpreter.marksFor(asking, recalled)
      if (verdict.accepted!.source === 'mark') {
        return { status: 'sure', confidence: 1, readings, doubts: [], words: words.map(confirmed) }
      }
      const doubt = 'This is the reading that you last chose for this question. Mark it correct to keep it.'
      return { status: 'unsure', confidence: 0.5, readings, doubts: [doubt], words }
    }
    const words = splitWords(question)
    return vocabulary
      .filter(({ phrase, table }) => table === proposal.readings[0]?.query.table && mentions(question, phrase))
      .reduceRight((doubted, entry): Proposal => {
        const note = tentativeDoubt(entry, verdicts)
        if (!note) return doubted
        const marks = findPhrase(words, splitWords(entry.phrase)).reduce(
          (all, span) => withDoubt(all, words, span, { kind: 'doubtful', note }),
          doubted.words,
        )
        return { ...doubted, status: 'unsure', doubts: [note, ...doubted.doubts], words: marks }
      }, proposal)
  }

  release(): Promise<void> {
    return this.#inTurn(() => this.interpreter.release())
  }
}
