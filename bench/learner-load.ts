import { execFile } from 'node:child_process'
import { globSync, mkdtempSync, rmSync } from 'node:fs'
import { constants, setPriority, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Assistant } from '../src/core/learning/assistant.ts'
import { practise } from '../src/core/learning/practice.ts'
import { modelFolder, sampleFolder } from '../src/core/locations.ts'
import { findTable } from '../src/core/query/resolve.ts'
import { Random } from '../src/core/random.ts'
import { importFile } from '../src/core/workspace/import-file.ts'
import { storeLabel } from '../src/core/workspace/labels.ts'
import { Workspace } from '../src/core/workspace/workspace.ts'

// How much a run of the learner on 20 labels, at the app's low priority, slows questions on the sample workbook.

const today = '2025-01-15'
const workspace = Workspace.open(mkdtempSync(join(tmpdir(), 'sheetspeak-bench-')))
for (const file of globSync(join(sampleFolder, '*.csv'))) await importFile(workspace, file)
const catalogue = workspace.catalogue()
const table = findTable(catalogue.schema, 'orders')!
const random = new Random(1)
const term = { phrase: 'avenue', table: table.name, meaning: { kind: 'column', column: 'Channel' } } as const
for (let count = 0; count < 20; count++) {
  storeLabel(workspace, { ...practise(catalogue, table, random, term), correct: true, source: 'mark', today })
}
const assistant = await Assistant.load(modelFolder)

async function medianMsUntil(isOver: (asked: number) => boolean): Promise<number> {
  const questions = new Random(2)
  const times: number[] = []
  while (!isOver(times.length)) {
    const { question } = practise(catalogue, table, questions)
    const startMs = performance.now()
    await assistant.propose(question, workspace, { today })
    times.push(performance.now() - startMs)
    await sleep(50)
  }
  return times.sort((a, b) => a - b)[times.length >> 1]!
}

const idleMs = await medianMsUntil((asked) => asked === 80)
const startMs = performance.now()
const learner = execFile(process.execPath, [
  join(import.meta.dirname, '../src/cli/main.ts'),
  'learn',
  '--workspace',
  workspace.folder,
])
setPriority(learner.pid!, constants.priority.PRIORITY_LOW)
const busyMs = await medianMsUntil(() => learner.exitCode !== null)
if (learner.exitCode) throw new Error('The learner failed')
console.log(`The run took ${((performance.now() - startMs) / 1000).toFixed(1)} s.`)
console.log(
  `A question took ${idleMs.toFixed(1)} ms before it and ${busyMs.toFixed(1)} ms during it: ${(busyMs / idleMs).toFixed(2)} times as long.`,
)
await assistant.release()
workspace.close()
rmSync(workspace.folder, { recursive: true })
