import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Graph } from '../../src/core/graph/graph.ts'
import * as op from '../../src/core/graph/operations.ts'
import { trainingLinear } from '../../src/core/learning/objective.ts'
import { Session, zeros } from '../../src/core/model/runtime.ts'
import { Random } from '../../src/core/random.ts'
import * as paper from '../../src/training/paper/operations.ts'

function noise(shape, random) {
  const { data } = zeros(...shape)
  return { shape, data: data.map(() => 2 * random.next() - 1) }
}

/** A loss that weighs each output differently, and its gradient for every input. */
async function differentiate(build, inputCount) {
  const graph = new Graph()
  const inputs = Array.from({ length: inputCount }, (_, at) => graph.variable(`x${at}`))
  const output = build(graph, ...inputs)
  const loss = op.total(graph, op.multiply(graph, output, graph.input('weighting')))
  const gradients = Object.fromEntries(graph.gradients(loss, inputs).map((gradient, at) => [`dx${at}`, gradient]))
  return Session.open(graph.serialise({ loss, ...gradients }), 1)
}

function draw(shapes, random) {
  const inputs = shapes.slice(0, -1).map((shape, at) => [`x${at}`, noise(shape, random)])
  return { ...Object.fromEntries(inputs), weighting: noise(shapes.at(-1), random) }
}

const lstmShapes = (steps, rows, width) => [
  [steps, rows, 4 * width],
  [4 * width, width],
  [rows, width],
  [rows, width],
  [steps, rows, width],
]

// Each has the operation, then the shapes of its inputs and of its output, from three sizes.
// prettier-ignore
const cases = {
  add: [op.add, (m, n) => [[m, n], [m, n], [m, n]]],
  multiply: [(g, a, b) => op.multiply(g, a, b, [-1]), (m, n) => [[m, n], [m, 1], [m, n]]],
  scale: [(g, x) => op.scale(g, x, 2.5), (m, n) => [[m, n], [m, n]]],
  reshape: [(g, x) => op.reshape(g, x, g.integers(-1)), (m, n) => [[m, n], [m * n]]],
  transpose: [(g, x) => op.transpose(g, x, [1, 2, 0]), (m, n, k) => [[m, n, k], [n, k, m]]],
  linear: [op.linear, (m, n, k) => [[m, n], [k, n], [k], [m, k]]],
  matMul: [op.matMul, (m, n, k) => [[2, m, n], [2, n, k], [2, m, k]]],
  'broadcast matMul': [(g, a, b) => op.matMul(g, a, b, [0]), (m, n, k) => [[1, m, n], [3, n, k], [3, m, k]]],
  dotProducts: [op.dotProducts, (m, n, k) => [[2, m, n], [2, k, n], [2, m, k]]],
  softmax: [op.softmax, (m, n) => [[m, n], [m, n]]],
  logSoftmax: [op.logSoftmax, (m, n) => [[m, n], [m, n]]],
  gelu: [(g, x) => op.gelu(g, op.scale(g, x, 3)), (m, n) => [[m, n], [m, n]]],
  layerNorm: [(g, x, gain, bias) => op.layerNorm(g, x, gain, bias, 0.01), (m, n) => [[m, n + 2], [n + 2], [n + 2], [m, n + 2]]],
  tanh: [paper.tanh, (m, n) => [[m, n], [m, n]]],
  logSum: [(g, x) => paper.logSum(g, op.add(g, x, g.scalar(2))), (m, n) => [[m, n], [m, 1]]],
  pairSums: [paper.pairSums, (m, n, k) => [[2, m, k], [2, n, k], [2, m, n, k]]],
  join: [paper.join, (m, n) => [[m, n], [m, n], [m, 2 * n]]],
  lstm: [(g, x, weight, h, c) => paper.lstm(g, x, weight, [h, c]).states, lstmShapes],
  'reversed lstm': [(g, x, weight, h, c) => paper.lstm(g, x, weight, [h, c], true).states, lstmShapes],
  'a value used twice': [(g, x) => op.add(g, op.multiply(g, x, x), op.gelu(g, x)), (m, n) => [[m, n], [m, n]]],
}

const size = fc.integer({ min: 1, max: 4 })

test.each(Object.entries(cases))('the gradient of %s matches finite differences', async (_, [build, shapesOf]) => {
  const inputCount = shapesOf(1, 1, 1).length - 1
  const session = await differentiate(build, inputCount)
  const property = fc.asyncProperty(size, size, size, fc.nat(), async (m, n, k, seed) => {
    const inputs = draw(shapesOf(m, n, k), new Random(seed))
    const outputs = await session.run(inputs)
    for (let input = 0; input < inputCount; input++) {
      const { data, shape } = inputs[`x${input}`]
      expect(outputs[`dx${input}`].shape).toEqual(shape)
      for (const [at, value] of data.entries()) {
        const lossAt = async (x) => ((data[at] = x), (await session.run(inputs)).loss.data[0])
        const slope = ((await lossAt(value + 0.005)) - (await lossAt(value - 0.005))) / 0.01
        data[at] = value
        expect(outputs[`dx${input}`].data[at]).toBeCloseTo(slope, 2)
      }
    }
  })
  await fc.assert(property, { seed: 7, numRuns: 6 })
})

test('the int8 linear layer has nearly the exact gradients, also in a row whose gradient is tiny', async () => {
  const inputs = draw([[6, 40], [30, 40], [30], [6, 30]], new Random(3))
  // Mostly small with a few large, as real weights and activations are.
  for (const { data } of Object.values(inputs)) data.forEach((value, at) => (data[at] = value ** 5))
  inputs.weighting.data.subarray(0, 30).forEach((value, at, row) => (row[at] = value * 1e-6))
  const exact = await (await differentiate(op.linear, 3)).run(inputs)
  const rounded = await (await differentiate(await trainingLinear(), 3)).run(inputs)
  const relativeError = (name, end) => {
    const wanted = exact[name].data.subarray(0, end)
    return Math.hypot(...wanted.map((value, at) => value - rounded[name].data[at])) / Math.hypot(...wanted)
  }
  for (const name of ['dx0', 'dx1', 'dx2']) expect(relativeError(name)).toBeLessThan(0.02)
  expect(relativeError('dx0', 40)).toBeLessThan(0.02)
})
