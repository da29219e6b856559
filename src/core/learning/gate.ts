import { answeringCandidates } from '../answering/ranking.ts'
import type { Decoder } from '../model/decoder.ts'
import type { Accuracy } from '../workspace/runs.ts'
import type { Curriculum, Exercise } from './curriculum.ts'
import { rewarder, rewards, type Execute } from './reward.ts'

async function shareRight(decoder: Decoder, exercises: readonly Exercise[], execute: Execute): Promise<number> {
  let right = 0
  for (const exercise of exercises) {
    const [best] = answeringCandidates(await decoder.search(exercise.encoded))
    if (rewarder(exercise, execute)({ valid: true, query: best?.query }) !== rewards.wrong) right++
  }
  return exercises.length ? right / exercises.length : 1
}

/** A question that has only rejections counts as right when none of those results comes back. */
export async function measureAccuracy(
  decoder: Decoder,
  { labelled, controls }: Curriculum,
  execute: Execute,
): Promise<Accuracy> {
  return {
    labels: await shareRight(decoder, labelled, execute),
    controls: await shareRight(decoder, controls, execute),
  }
}

export function isNoWorse(after: Accuracy, before: Accuracy): boolean {
  return after.labels >= before.labels && after.controls >= before.controls
}
