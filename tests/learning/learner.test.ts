import { expect, test } from 'vitest'
import { learn } from '../../src/core/learning/learner.ts'
import { rewarder } from '../../src/core/learning/reward.ts'
import { isLearningDue, listVersions } from '../../src/core/learning/versions.ts'
import { modelFolder } from '../../src/core/locations.ts'
import { withFirstRows } from '../../src/core/workspace/first-rows.ts'
import { deleteLabel } from '../../src/core/workspace/labels.ts'
import { chooseRun } from '../../src/core/workspace/runs.ts'
import { shop } from './shop.ts'

test('rewards follow the result, whatever the form of the query', async () => {
  const { workspace, query } = await shop()
  const count = (where) => query(`SELECT COUNT(*) FROM deals WHERE ${where}`)
  await withFirstRows(workspace, async (execute) => {
    const confirmed = rewarder({ accepted: count("Rep = 'Ann' AND Deal > 9"), rejected: [] }, execute)
    expect(confirmed({ valid: true, query: count("Deal >= 10 AND Rep = 'ANN'") })).toBe(1)
    expect(confirmed({ valid: true, query: count('Deal > 9') })).toBe(-1)
    expect(confirmed({ valid: false })).toBe(-2)

    const rejected = rewarder({ rejected: [count('Deal > 9')] }, execute)
    expect(rejected({ valid: true, query: count('Deal >= 10') })).toBe(-1)
    expect(rejected({ valid: true, query: count('Deal > 20') })).toBeUndefined()

    const empty = rewarder({ accepted: count('Deal > 99'), rejected: [] }, execute)
    expect(empty({ valid: true, query: count('Hours > 99') })).toBe(-1)
  })
})

test('the weights learn a term, go live, and stop when reset or when a label is deleted', async () => {
  const { workspace, assistant, read, mark, query } = await shop()
  const byRep = (measure) => `SELECT Rep, ${measure} FROM deals GROUP BY Rep`
  const id = mark('total amount by district', byRep('SUM(Amount)'))
  mark('number of deals per district', byRep('COUNT(*)'))
  expect(isLearningDue(workspace, assistant.base)).toBe(false)
  mark('highest amount for each district', byRep('MAX(Amount)'))
  expect(isLearningDue(workspace, assistant.base)).toBe(true)

  const fromWeights = () => read('average hours by district', { weightsOnly: true })
  const before = await fromWeights()
  expect(before).not.toEqual(query(byRep('AVG(Hours)')))
  const run = await learn(modelFolder, workspace)
  expect(run.accepted).toBe(true)
  expect(run.rewards.at(-1)).toBeGreaterThan(run.rewards[0])
  expect(await fromWeights()).toEqual(query(byRep('AVG(Hours)')))
  expect(isLearningDue(workspace, assistant.base)).toBe(false)
  expect(listVersions(workspace, 'another base')).toMatchObject([{ live: false, outdated: 'the base model changed' }])
  expect(isLearningDue(workspace, 'another base')).toBe(true)

  chooseRun(workspace)
  expect(await fromWeights()).toEqual(before)
  chooseRun(workspace, listVersions(workspace, assistant.base)[0].id)
  expect(await fromWeights()).not.toEqual(before)
  deleteLabel(workspace, id)
  expect(await fromWeights()).toEqual(before)
  expect(isLearningDue(workspace, assistant.base)).toBe(true)
})

test('policy gradient alone moves away from a rejected result', async () => {
  const { workspace, read, mark } = await shop()
  const questions = ['hours by region', 'hours by rep', 'hours per region', 'hours for each rep']
  for (const question of questions) mark(question, await read(question), false)
  const { rewards } = await learn(modelFolder, workspace, { policyGradientOnly: true })
  expect(rewards[0]).toBeLessThan(-0.5)
  expect(rewards.at(-1)).toBeGreaterThan(rewards[0] + 0.25)
})
