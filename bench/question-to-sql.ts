import { mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { Assistant } from '../src/core/learning/assistant.ts'
import { modelFolder } from '../src/core/locations.ts'
import { toSequence } from '../src/core/model/sequence.ts'
import { Random } from '../src/core/random.ts'
import { Workspace } from '../src/core/workspace/workspace.ts'
import { realise } from '../src/training/corpus/label.ts'
import { blueprints } from '../src/training/sources.ts'
import { openBertBase } from './bert-base.ts'
import { importDrawn } from './import-drawn.ts'

const questionsPerWorkbook = 6

async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now()
  await work()
  return performance.now() - startMs
}

function percentile(values: readonly number[], share: number): number {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]!.toFixed(1))
}

const assistant = await Assistant.load(modelFolder)
const { model } = assistant.interpreter
const bertBase = await openBertBase(Math.min(4, availableParallelism()))
const random = new Random(1)
const times = { ours: [] as number[], sameTokens: [] as number[], tokens64: [] as number[] }
const tokenCounts: number[] = []

// Workbooks that the model never trained on, with all their tables and columns.
for (const blueprint of blueprints('validation')) {
  const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-bench-'))
  const workspace = Workspace.open(folder)
  const questions = random.sample(blueprint.questions, questionsPerWorkbook)
  const { catalogue, today } = realise(blueprint, questions[0]!, random, {
    otherColumns: Infinity,
    otherTables: Infinity,
  })
  await importDrawn(workspace, catalogue.tables)
  for (const { question } of questions) {
    times.ours.push(await timeMs(() => assistant.propose(question, workspace, { today })))
    const { tokens } = toSequence(
      model.link({ question, catalogue: workspace.catalogue(), today }),
      model.contents.embeddings.lexicon,
    )
    tokenCounts.push(tokens.length)
    times.sameTokens.push(await timeMs(() => bertBase(tokens.length)))
    times.tokens64.push(await timeMs(() => bertBase(64)))
  }
  workspace.close()
  rmSync(folder, { recursive: true })
}
await assistant.release()

const row = (values: number[]) => ({
  'median ms': percentile(values, 0.5),
  'p95 ms': percentile(values, 0.95),
  'median ÷ ours': Number((percentile(values, 0.5) / percentile(times.ours, 0.5)).toFixed(2)),
})
console.log(
  `${tokenCounts.length} questions, median ${percentile(tokenCounts, 0.5)} tokens, ${availableParallelism()} cores of ${cpus()[0]?.model}`,
)
console.table({
  'question to SQL': row(times.ours),
  'BERT-base encoder alone, same tokens': row(times.sameTokens),
  'BERT-base encoder alone, 64 tokens': row(times.tokens64),
})
