import { availableParallelism } from 'node:os'
import { Graph } from '../../src/core/graph/graph.ts'
import { Assistant } from '../../src/core/learning/assistant.ts'
import { modelFolder } from '../../src/core/locations.ts'
import { encoderInputs } from '../../src/core/model/inputs.ts'
import { encode } from '../../src/core/model/network.ts'
import { constantParameters } from '../../src/core/model/parameters.ts'
import { Session } from '../../src/core/model/runtime.ts'
import { toSequence } from '../../src/core/model/sequence.ts'
import { openBertBase } from '../bert-base.ts'
import { heldOutWorkbooks } from '../held-out.ts'
import type { Feature } from '../report.ts'
import { median, percentile, timed } from '../statistics.ts'

const threads = Math.min(4, availableParallelism())

/** No question is asked twice of one workbook. */
export const questionToSql: Feature = async function* () {
  const assistant = await Assistant.load(modelFolder, { threads })
  const { model } = assistant.interpreter
  const { weights, embeddings } = model.contents
  const graph = new Graph()
  const encoder = await Session.open(graph.serialise({ states: encode(constantParameters(graph, weights)) }), threads)
  const bertBase = await openBertBase(threads)
  const [oursMs, encoderMs, bertBaseMs]: [number[], number[], number[]] = [[], [], []]

  for await (const { workspace, today, questions } of heldOutWorkbooks()) {
    // Each takes all the questions in a row, so that none finds the processor's caches emptied by another every time.
    for (const question of questions) {
      oursMs.push((await timed(() => assistant.propose(question, workspace, { today }))).ms)
    }
    const sequences = questions.map((question) =>
      toSequence(model.link({ question, catalogue: workspace.catalogue(), today }), embeddings.lexicon),
    )
    for (const inputs of sequences.map((sequence) => encoderInputs([sequence], embeddings))) {
      encoderMs.push((await timed(() => encoder.run(inputs))).ms)
    }
    for (const { tokens } of sequences) bertBaseMs.push((await timed(() => bertBase(tokens.length))).ms)
  }
  await assistant.release()

  const row = { work: `question to SQL, median of ${oursMs.length}`, through: 'core', ours: median(oursMs) } as const
  yield { ...row, peer: { name: "BERT-base's encoder", value: median(bertBaseMs) }, target: { times: 0.5 } }
  yield { ...row, peer: { name: 'our encoder', value: median(encoderMs) }, target: { times: 1.8 } }
  yield { ...row, work: 'question to SQL, p95', ours: percentile(oursMs, 0.95) }
}
