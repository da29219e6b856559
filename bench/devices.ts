import { mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { Assistant } from '../src/core/learning/assistant.ts'
import { modelFolder } from '../src/core/locations.ts'
import { providerFor } from '../src/core/model/device-option.ts'
import { knownTrials, providerNames, type Provider } from '../src/core/model/devices.ts'
import { readModel } from '../src/core/model/model.ts'
import { counters } from '../src/training/checkpoint.ts'
import { train } from '../src/training/train.ts'
import { sheetspeak } from './commands.ts'
import { heldOutWorkbooks } from './held-out.ts'
import { newFolder } from './inputs.ts'
import { labelCount, labelled } from './labelled.ts'
import { tableOf, type Row } from './report.ts'
import { median, percentile, timed } from './statistics.ts'

// Times questions, the learner and training on the GPU, each beside the CPU. It needs no display.

const trainingMinutes = 0.5

function onFailure(error: Error): never {
  throw error
}

async function askAll(provider?: Provider) {
  const assistant = await Assistant.load(modelFolder, { provider, onFailure })
  const answers: { ms: number; sql?: string; status: string }[] = []
  for await (const { workspace, today, questions } of heldOutWorkbooks()) {
    for (const question of questions) {
      const startMs = performance.now()
      const { readings, status } = await assistant.propose(question, workspace, { today })
      answers.push({ ms: performance.now() - startMs, sql: readings[0]?.sql, status })
    }
  }
  await assistant.release()
  return answers
}

async function msPerTrainingExample(device: 'cpu' | 'gpu'): Promise<number> {
  const run = newFolder()
  const settings = { minutes: trainingMinutes, rate: 1e-4, decay: 0.5, mix: { written: 1 }, threads: 1 }
  await train({ system: 'sheetspeak', data: '', run, from: modelFolder, device, ...settings })
  const progress = (await readModel(run)).weights.get('progress')!.data
  return (1000 * progress[counters.seconds]!) / progress[counters.examples]!
}

async function measureOn(device: 'cpu' | 'gpu') {
  const answers = await askAll(await providerFor({ device }))
  const times = answers.map(({ ms }) => ms)
  const { folder } = await labelled(10_000)
  const learning = await timed(() => sheetspeak(['learn', '--workspace', folder, '--device', device]))
  const figures = {
    [`question to SQL, median of ${times.length}`]: median(times),
    'question to SQL, p95': percentile(times, 0.95),
    [`learning ${labelCount} labels`]: learning.ms,
    'an example of base training, on one thread': await msPerTrainingExample(device),
  }
  return { answers, figures }
}

const provider = await providerFor({ device: 'gpu' })
console.log(knownTrials())
if (!provider) process.exit(1)
const scratch = (process.env.TMPDIR = mkdtempSync(join(tmpdir(), 'sheetspeak-bench-')))
process.on('exit', () => rmSync(scratch, { recursive: true }))

const [gpu, cpu] = [await measureOn('gpu'), await measureOn('cpu')]
const rows = Object.entries(gpu.figures).map(([work, ours]): Row => ({
  work,
  through: 'core',
  ours,
  peer: { name: 'the CPU', value: cpu.figures[work]! },
}))
const alike = (key: 'sql' | 'status') =>
  gpu.answers.filter((answer, at) => answer[key] === cpu.answers[at]![key]).length
console.log(`${providerNames[provider]}, beside ${availableParallelism()} cores of ${cpus()[0]?.model}.`)
console.log(
  `Of ${gpu.answers.length} questions, ${alike('sql')} get the CPU's SQL and ${alike('status')} its status.\n`,
)
console.log(tableOf(rows))
