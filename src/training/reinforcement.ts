import { policyLessons, rewarder } from '../core/learning/reward.ts'
import type { Model } from '../core/model/model.ts'
import type { Random } from '../core/random.ts'
import type { SourcedLesson } from './batches.ts'
import { expectedQuery } from './lesson.ts'
import { withDatabase } from './memory-database.ts'

const samplesPerQuestion = 8
/** Some lessons stay teacher-forced, so that what the reward cannot see, such as a refusal, is not forgotten. */
const teacherForcedShare = 0.3

/** Turns a batch into policy-gradient lessons: sample queries, execute them, and reward each by its result. */
export async function reinforce(
  batch: readonly SourcedLesson[],
  model: Model,
  random: Random,
): Promise<SourcedLesson[]> {
  const lessons = batch.filter(() => random.chance(teacherForcedShare))
  for (const { sequence, source, example } of batch) {
    const accepted = expectedQuery(example)
    if (!accepted) continue
    const encoded = await model.encode(sequence.linking)
    const drawn = await model.decoder.sample(encoded, samplesPerQuestion, () => random.next())
    const samples = withDatabase(example.catalogue, (execute) => {
      const rewardOf = rewarder({ accepted, rejected: [] }, execute)
      return drawn.map((sample) => ({ ...sample, reward: rewardOf(sample) }))
    })
    lessons.push(
      ...policyLessons({ sequence: encoded.sequence, samples }, true).map((lesson) => ({ ...lesson, source, example })),
    )
  }
  return lessons
}
