import { policyLessons, rewarder } from '../../core/learning/reward.ts'
import { fromWikisql, type WikisqlRecord } from '../datasets/wikisql.ts'
import { memoryCatalogue } from '../memory-catalogue.ts'
import { withDatabase } from '../memory-database.ts'
import { toQuestion } from './inputs.ts'
import type { Design } from './network.ts'
import type { Lesson } from './objective.ts'
import { parseQuery, selectTokens, whereTokens } from './tokens.ts'

/** What the gold query has before the decoder's part. */
function prefix(record: WikisqlRecord, { isStructured }: Design): string[] {
  return isStructured ? selectTokens(record.sql, record) : []
}

export function teacherForced(record: WikisqlRecord, design: Design): Lesson {
  const steps = [...selectTokens(record.sql, record), ...whereTokens(record)].slice(prefix(record, design).length)
  return { ...toQuestion(record), steps, weight: 1, structureWeight: 1 }
}

/** Executes each of the decoder's samples. A WHERE clause runs under the gold SELECT, so that it alone earns the reward. */
export function rewardsOf(record: WikisqlRecord, design: Design, samples: readonly (readonly string[])[]): number[] {
  const { sql, table } = record
  return withDatabase(memoryCatalogue([table]), (execute) => {
    const rewardOf = rewarder({ accepted: fromWikisql(sql, table), rejected: [] }, execute)
    return samples.map((tokens) => {
      const query = parseQuery([...prefix(record, design), ...tokens], record)
      return rewardOf({ valid: query !== undefined, query: query && fromWikisql(query, table) })!
    })
  })
}

/** Policy gradient for the decoder, while the aggregation and the column stay teacher-forced. */
export function reinforced(
  gold: Lesson,
  samples: readonly (readonly string[])[],
  rewards: readonly number[],
): Lesson[] {
  const texts = samples.map((tokens) => tokens.join(' '))
  const rewarded = rewards.map((reward, at) => ({ steps: samples[texts.indexOf(texts[at]!)]!, reward }))
  const [first = { ...gold, steps: ['END'], weight: 0 }, ...others] = policyLessons(
    { ...gold, samples: rewarded },
    true,
  )
  return [first, ...others.map((lesson) => ({ ...lesson, structureWeight: 0 }))]
}
