import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Graph } from '../../src/core/graph/graph.ts'
import { linear, multiply, total } from '../../src/core/graph/operations.ts'
import { adam, norm } from '../../src/core/learning/adam.ts'
import { Objective, trainingLinear } from '../../src/core/learning/objective.ts'
import { spell } from '../../src/core/model/grammar/spelling.ts'
import { decoderInputs, encoderInputs, memoryInputs, padding } from '../../src/core/model/inputs.ts'
import { Model } from '../../src/core/model/model.ts'
import { decode, encode, remember } from '../../src/core/model/network.ts'
import { variableParameters } from '../../src/core/model/parameters.ts'
import { Session } from '../../src/core/model/runtime.ts'
import { toSequence } from '../../src/core/model/sequence.ts'
import { floats, quantise, readWeights, writeWeights } from '../../src/core/model/weights.ts'
import { columnRef, wholeRows } from '../../src/core/query/query.ts'
import { linked, shipped } from './sales.ts'

const odd = {
  ...wholeRows('Sales'),
  measures: [{ kind: 'aggregate', function: 'median', field: columnRef('qty') }],
  where: [{ kind: 'compare', field: columnRef('Item'), comparator: '!=', value: 'Laptop' }],
}

function lesson(question, query) {
  const linking = linked(question)
  return { sequence: toSequence(linking, shipped.embeddings.lexicon), steps: spell(linking, query), weight: 1 }
}

const lessons = [lesson('wibble the laptop', odd), lesson('every shop that there is, please', wholeRows('Shops'))]
const shippedFloats = (parameters) =>
  Object.fromEntries(parameters.map(({ name }) => [name, structuredClone(floats(shipped.weights, name))]))

test("the whole network's gradient matches finite differences, in each kind of layer", async () => {
  const graph = new Graph()
  const parameters = variableParameters(graph, linear)
  const memory = remember(parameters, encode(parameters, graph.input('padding')))
  const loss = total(
    graph,
    multiply(graph, decode(parameters, { memory: (name) => memory[name], padding: 'padding' }), graph.input('targets')),
  )
  const names = [
    'embed.tokenFeatures.weight',
    'relations.0',
    'encoder.layer.3.attention.self.key.weight',
    'memory.items.weight',
    'decoder.1.cross.query.weight',
    'gate.waiting.weight',
  ]
  const gradients = Object.fromEntries(graph.gradients(loss, names).map((gradient, at) => [`d${at}`, gradient]))
  const session = await Session.open(graph.serialise({ loss, ...gradients }), 1)
  const inputs = {
    ...shippedFloats(parameters.used),
    ...encoderInputs(
      lessons.map(({ sequence }) => sequence),
      shipped.embeddings,
    ),
    ...memoryInputs(lessons.map(({ sequence }) => sequence)),
    ...decoderInputs(lessons),
    padding: padding(lessons.map(({ sequence }) => sequence)),
  }
  inputs.targets = { ...inputs.allowed, data: inputs.allowed.data.map((mask) => (mask ? 0 : 0.01)) }

  const outputs = await session.run(inputs)
  for (const [at, name] of names.entries()) {
    const gradient = outputs[`d${at}`].data
    const [size, step] = [norm([gradient]), 0.02 / norm([gradient])]
    const lossAlong = async (distance) => {
      const data = inputs[name].data.map((value, i) => value + (distance * gradient[i]) / size)
      return (await session.run({ ...inputs, [name]: { ...inputs[name], data } })).loss.data[0]
    }
    const slope = ((await lossAlong(step)) - (await lossAlong(-step))) / (2 * step)
    expect(slope / size, name).toBeCloseTo(1, 1)
  }
})

test('a few steps from the shipped weights teach an arbitrary query, which inference then gives', async () => {
  const objective = await Objective.open(shipped.embeddings)
  const weights = shippedFloats(objective.parameters)
  const states = Object.values(weights).map(({ data }) => ({
    values: data,
    first: new Float32Array(data.length),
    second: new Float32Array(data.length),
  }))
  const losses = []
  for (let step = 1; step <= 20; step++) {
    const result = await objective.gradients(weights, lessons)
    losses.push(Object.values(result.losses[0]).reduce((a, b) => a + b))
    states.forEach((state, at) =>
      adam(state, result.gradients[at], { step, rate: 1e-4, weightDecay: 0, gradientScale: 1 }),
    )
  }
  expect(losses[0]).toBeGreaterThan(3)
  expect(losses.at(-1)).toBeLessThan(0.3)

  const model = await Model.open({ ...shipped, weights: new Map(Object.entries(weights)) })
  const candidates = await model.decoder.search(await model.encode(linked('wibble the laptop')))
  expect(candidates[0].query).toEqual(odd)
})

test('a matrix comes back from an int8 file to within half a step of each row', async () => {
  const path = join(mkdtempSync(join(tmpdir(), 'sheetspeak-')), 'weights.safetensors')
  const matrix = { shape: [3, 3], data: Float32Array.of(127, -3.4, 50, 0.00127, 0.0005, -0.001, 0, 0, 0) }
  await writeWeights(path, new Map(quantise('m', matrix)))
  const { data } = floats(await readWeights(path), 'm')
  expect([...data]).toEqual([127, -3, 50, 0.00127, 0.0005, -0.001, 0, 0, 0].map((value) => expect.closeTo(value, 6)))
})

test("training's products hold at the ends of int8's range, on a processor with or without VNNI", async () => {
  const graph = new Graph()
  const y = (await trainingLinear())(graph, graph.input('x'), graph.input('weight'), graph.input('bias'))
  const session = await Session.open(graph.serialise({ y }), 1)
  const filled = (value, ...shape) => ({ shape, data: new Float32Array(shape.reduce((a, b) => a * b)).fill(value) })
  const outputs = await session.run({ x: filled(2, 3, 64), weight: filled(-0.5, 8, 64), bias: filled(1, 8) })
  for (const value of outputs.y.data) expect(value).toBeCloseTo(-63, 1)
})
