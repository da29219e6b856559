import { mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { Graph } from '../src/core/graph/graph.ts'
import { Assistant } from '../src/core/learning/assistant.ts'
import { modelFolder } from '../src/core/locations.ts'
import { encoderInputs } from '../src/core/model/inputs.ts'
import { encode } from '../src/core/model/network.ts'
import { constantParameters } from '../src/core/model/parameters.ts'
import { Session } from '../src/core/model/runtime.ts'
import { toSequence } from '../src/core/model/sequence.ts'
import { Random } from '../src/core/random.ts'
import { Workspace } from '../src/core/workspace/workspace.ts'
import { realise } from '../src/training/corpus/label.ts'
import type { MemoryTable } from '../src/training/memory-catalogue.ts'
import { blueprints } from '../src/training/sources.ts'
import { openBertBase } from './bert-base.ts'
import { importDrawn } from './import-drawn.ts'
import { largeWorkspaces, orderQuestions } from './large-workspaces.ts'

// Usage: question-to-sql.ts [THREADS]. No question is asked twice of one workspace.
const threads = Number(process.argv[2] ?? Math.min(4, availableParallelism()))
const questionsPerWorkbook = 10

const times = new Map<string, number[]>()
async function time(name: string, work: () => Promise<unknown>): Promise<void> {
  const startMs = performance.now()
  await work()
  times.set(name, [...(times.get(name) ?? []), performance.now() - startMs])
}

function percentile(values: readonly number[], share: number): number {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]!.toFixed(1))
}

/** Prints the times so far, with each median over that of `baseline`, and starts afresh. */
function printTimes(baseline: string): void {
  const row = (values: number[]) => ({
    'median ms': percentile(values, 0.5),
    'p95 ms': percentile(values, 0.95),
    [`÷ ${baseline}`]: Number((percentile(values, 0.5) / percentile(times.get(baseline)!, 0.5)).toFixed(2)),
  })
  console.table(Object.fromEntries([...times].map(([name, values]) => [name, row(values)])))
  times.clear()
}

async function withTables(tables: readonly MemoryTable[], work: (workspace: Workspace) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-bench-'))
  const workspace = Workspace.open(folder)
  await importDrawn(workspace, tables)
  await work(workspace)
  workspace.close()
  rmSync(folder, { recursive: true })
}

const assistant = await Assistant.load(modelFolder, { threads })
const { model } = assistant.interpreter
const { weights, embeddings } = model.contents
const graph = new Graph()
const encoder = await Session.open(graph.serialise({ states: encode(constantParameters(graph, weights)) }), threads)
const bertBase = await openBertBase(threads)
const random = new Random(1)
const tokenCounts: number[] = []

// Workbooks that the model never trained on, with all their tables and columns.
for (const blueprint of blueprints('validation')) {
  const questions = random.sample(blueprint.questions, questionsPerWorkbook)
  const needs = { otherColumns: Infinity, otherTables: Infinity }
  const { catalogue, today } = realise(blueprint, questions[0]!, random, needs)
  await withTables(catalogue.tables, async (workspace) => {
    // Each takes all the questions in a row, so that none finds the processor's caches emptied by another every time.
    for (const { question } of questions) {
      await time('question to SQL', () => assistant.propose(question, workspace, { today }))
    }
    const sequences = questions.map(({ question }) =>
      toSequence(model.link({ question, catalogue: workspace.catalogue(), today }), embeddings.lexicon),
    )
    for (const inputs of sequences.map((sequence) => encoderInputs([sequence], embeddings))) {
      await time('our encoder', () => encoder.run(inputs))
    }
    for (const { tokens } of sequences) {
      tokenCounts.push(tokens.length)
      await time("BERT-base's encoder", () => bertBase(tokens.length))
    }
  })
}
console.log(
  `${tokenCounts.length} questions, median ${percentile(tokenCounts, 0.5)} tokens, ${threads} threads of ${cpus()[0]?.model}`,
)
printTimes('our encoder')

for (const [name, tables] of Object.entries(largeWorkspaces)) {
  await withTables(tables(), async (workspace) => {
    for (const question of orderQuestions) {
      await time(name, () => assistant.propose(question, workspace, { today: '2025-06-15' }))
    }
  })
}
printTimes('30 columns')
await assistant.release()
