import type { Linking } from '../linking/linking.ts'
import type { Candidate } from '../model/beam.ts'
import type { Model } from '../model/model.ts'
import { distinctCandidates } from './agreement.ts'
import { gatherEvidence, type Evidence, type Wording } from './evidence.ts'

/** Refusing must be this likely, or the best query is shown as unsure instead. */
const decliningProbability = 0.9

export type Weighting = Readonly<Record<string, number>>

export interface Ranked extends Candidate {
  readonly evidence: Evidence
  /** What counts against it, beside the model's own probability. */
  readonly traits: Weighting
}

export function weigh(traits: Weighting, weights: Weighting): number {
  return Object.entries(traits).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0)
}

export function refusal(candidates: readonly Candidate[]): number {
  return candidates.find(({ query }) => !query)?.probability ?? 0
}

/** The model's queries, best first, without its refusal. None when it all but certainly refuses. */
export function answeringCandidates(candidates: readonly Candidate[]): Candidate[] {
  return refusal(candidates) >= decliningProbability ? [] : distinctCandidates(candidates.filter(({ query }) => query))
}

/** The model's candidates. It looks further when asked to, or when its first leaves part of the question out. */
export async function findCandidates(
  model: Model,
  linking: Linking,
  wording: Wording,
  thorough = false,
): Promise<Candidate[]> {
  return model.decoder.search(await model.encode(linking), thorough, ([first]) => {
    if (!first?.query || linking.wikisqlStyle) return false
    const { droppedValues, unmetCues, reusedValues } = gatherEvidence(linking, first, wording)
    return droppedValues.length + unmetCues.length + reusedValues.length > 0
  })
}

function traitsOf({ steps }: Candidate, evidence: Evidence): Weighting {
  const some = ({ length }: readonly unknown[]) => Math.min(length, 3)
  const copiesValue = ({ slot }: Candidate['steps'][number], at: number) =>
    slot === 'lastWord' && ['=', '!=', 'also'].includes(String(steps[at - 2]?.picked))
  return {
    copiedValues: some(steps.filter(copiesValue)),
    unmetCues: some(evidence.unmetCues),
    unexplained: some(evidence.unexplained),
    droppedValues: some(evidence.droppedValues),
    droppedColumns: some(evidence.droppedColumns),
    guessedColumns: some(evidence.guessedColumns),
    substitutions: some(evidence.substitutions),
    reusedValues: some(evidence.reusedValues),
  }
}

/** Shares the answering candidates' probability out again, by how well each accounts for the question. Best first. */
export function rank(
  linking: Linking,
  candidates: readonly Candidate[],
  { ranking, ...wording }: Wording & { ranking: Weighting },
): Ranked[] {
  const answering = answeringCandidates(candidates)
  const scored = answering.map((candidate) => {
    const evidence = gatherEvidence(linking, candidate, wording)
    const traits = traitsOf(candidate, evidence)
    return { ...candidate, evidence, traits, probability: candidate.probability * Math.exp(weigh(traits, ranking)) }
  })
  const total = (all: readonly Candidate[]) => all.reduce((sum, { probability }) => sum + probability, 0)
  const scale = total(answering) / total(scored)
  return scored
    .map((each) => ({ ...each, probability: each.probability * scale }))
    .sort((a, b) => b.probability - a.probability)
}
