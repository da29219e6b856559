import { expect, test } from 'vitest'
import { Graph } from '../../src/core/graph/graph.ts'
import { decoderInputs, encoderInputs, memoryInputs } from '../../src/core/model/inputs.ts'
import { Model } from '../../src/core/model/model.ts'
import { decode, encode, remember } from '../../src/core/model/network.ts'
import { portableParameters } from '../../src/core/model/parameters.ts'
import { Session } from '../../src/core/model/runtime.ts'
import { floats } from '../../src/core/model/weights.ts'
import { linked, shipped } from './sales.ts'

test('the search scores each reading as the plain network does, run on that reading alone', async () => {
  // In floats, since int8 rounds a step according to the others in its run.
  const weights = new Map([...shipped.weights.keys()].map((name) => [name, floats(shipped.weights, name)]))
  const model = await Model.open({ ...shipped, weights }, { threads: 1 })
  const graph = new Graph()
  const parameters = portableParameters(graph, weights)
  const memory = remember(parameters, encode(parameters))
  const plain = await Session.open(
    graph.serialise({ scores: decode(parameters, { memory: (name) => memory[name] }) }),
    1,
  )

  const encoded = await model.encode(linked('best buyers of laptops or routers in Sydney since March, above 40'))
  const { sequence } = encoded
  const candidates = await model.decoder.search(encoded, false, () => true)
  expect(candidates.length).toBeGreaterThan(4)
  for (const { steps } of candidates) {
    const { scores } = await plain.run({
      ...encoderInputs([sequence], shipped.embeddings),
      ...memoryInputs([sequence]),
      ...decoderInputs([{ sequence, steps }]),
    })
    const chance = (step, item) => Math.exp(scores.data[step * sequence.items.length + sequence.places.get(item)])
    const expected = steps.map(({ options }, at) => options.map((item) => expect.closeTo(chance(at, item), 4)))
    expect(steps.map(({ odds }) => odds)).toEqual(expected)
    expect((await model.decoder.score(encoded, steps)).steps.map(({ odds }) => odds)).toEqual(expected)
  }
})
