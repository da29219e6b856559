import { expect, onTestFinished, test } from 'vitest'
import { adam, clipping } from '../../src/core/learning/adam.ts'
import { modelFolder } from '../../src/core/locations.ts'
import { readModel } from '../../src/core/model/model.ts'
import { initialValues } from '../../src/core/model/parameters.ts'
import { Random } from '../../src/core/random.ts'
import { scoreWikisql } from '../../src/training/evaluation/wikisql-scores.ts'
import { Inputs, unknownWord } from '../../src/training/paper/inputs.ts'
import { reinforced, rewardsOf, teacherForced } from '../../src/training/paper/lessons.ts'
import { designs } from '../../src/training/paper/network.ts'
import { Objective, parametersOf } from '../../src/training/paper/objective.ts'
import { Writer } from '../../src/training/paper/writer.ts'
import { records as tinySet } from './tiny.ts'

const { lexicon } = (await readModel(modelFolder)).embeddings

async function newLearner(design, records = tinySet) {
  const lessons = records.map((record) => teacherForced(record, design))
  const inputs = new Inputs(design, lexicon, [
    ...new Set([unknownWord, 'SELECT', ...lessons.flatMap(({ steps }) => steps)]),
  ])
  const [objective, writer] = [await Objective.open(inputs), await Writer.open(inputs)]
  onTestFinished(() => Promise.all([objective.release(), writer.release()]))
  const random = new Random(1)
  const parameters = parametersOf(design)
  const states = parameters.map((parameter) => {
    const values = initialValues(parameter, () => random.next())
    return { values, first: new Float32Array(values.length), second: new Float32Array(values.length) }
  })
  const weights = Object.fromEntries(
    parameters.map(({ name, shape }, at) => [name, { data: states[at].values, shape }]),
  )
  let step = 0
  async function learn(taught, rate) {
    const { gradients } = await objective.gradients(weights, taught)
    const settings = { step: ++step, rate, weightDecay: 0, gradientScale: clipping(gradients, taught.length) }
    states.forEach((state, at) => adam(state, gradients[at], settings))
  }
  const scores = async () => scoreWikisql(records, await writer.predict(weights, lessons))
  const sample = (count) => writer.sample(weights, lessons, count, random)
  const logProbability = async (lesson, steps) =>
    -(await objective.gradients(weights, [{ ...lesson, steps }])).losses.tokens
  return { lessons, learn, scores, sample, logProbability }
}

async function overfit({ lessons, learn, scores }) {
  for (let step = 0; step < 150 && (await scores()).orderedFormAccuracy < 100; step++) await learn(lessons, 5e-3)
  return scores()
}

test.each(Object.keys(designs))('the %s network overfits a tiny set by teacher forcing', async (name) => {
  const learner = await newLearner(designs[name])
  expect((await learner.scores()).invalid).toBeGreaterThan(0)
  expect(await overfit(learner)).toMatchObject({ executionAccuracy: 100, orderedFormAccuracy: 100, invalid: 0 })
})

test('Seq2SQL, half trained, overfits a tiny set by policy gradient on its own samples', async () => {
  const records = tinySet.slice(1, 4)
  const { lessons, learn, sample, scores } = await newLearner(designs.seq2sql, records)
  async function rollOut() {
    const samples = await sample(24)
    const rewards = records.map((record, at) => rewardsOf(record, designs.seq2sql, samples[at]))
    return {
      rightShare: rewards.flat().filter((reward) => reward === 1).length / rewards.flat().length,
      sampled: lessons.flatMap((gold, at) => reinforced(gold, samples[at], rewards[at])),
    }
  }
  let latest
  while ((latest = await rollOut()).rightShare < 0.55) await learn(lessons, 2e-3)
  expect(latest.rightShare).toBeLessThan(0.85)
  for (let step = 0; step < 80 && (latest = await rollOut()).rightShare < 0.97; step++)
    await learn(latest.sampled, 2e-3)
  expect(latest.rightShare).toBeGreaterThan(0.97)
  expect((await scores()).executionAccuracy).toBe(100)
})

test('a policy-gradient step raises the probability of a rewarded query, though it is not the gold one', async () => {
  const { lessons, learn, logProbability } = await newLearner(designs.seq2sql)
  const [gold] = lessons
  const [reordered, wrong] = ['player EQ phil mickelson AND total EQ 282 END', 'country GT with END'].map((clause) =>
    clause.split(' '),
  )
  const both = async () => [await logProbability(gold, reordered), await logProbability(gold, wrong)]
  const before = await both()
  await learn(reinforced(gold, [reordered, wrong], rewardsOf(gold.record, designs.seq2sql, [reordered, wrong])), 1e-4)
  const after = await both()
  expect(after[0]).toBeGreaterThan(before[0])
  expect(after[0] - after[1]).toBeGreaterThan(before[0] - before[1])
})
