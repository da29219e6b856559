import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { covers } from '../src/core/answering/agreement.ts'
import { Assistant } from '../src/core/learning/assistant.ts'
import { learn } from '../src/core/learning/learner.ts'
import { practise, type Practice } from '../src/core/learning/practice.ts'
import { modelFolder } from '../src/core/locations.ts'
import { Random } from '../src/core/random.ts'
import { storeLabel } from '../src/core/workspace/labels.ts'
import { Workspace } from '../src/core/workspace/workspace.ts'
import type { Blueprint } from '../src/training/corpus/blueprint.ts'
import { drawWorkbook } from '../src/training/corpus/draw.ts'
import { blueprints } from '../src/training/sources.ts'
import { importDrawn } from './import-drawn.ts'

// An analyst who calls each column by an everyday word rather than its header, and who only ever marks answers.

const { values: options } = parseArgs({
  options: { 'wrong-marks': { type: 'string', default: '0' }, 'policy-gradient-only': { type: 'boolean' } },
})
const [workbookCount, markedQuestions, newQuestions, readingsTried] = [2, 120, 100, 3]
const today = '2025-06-15'

async function simulate(blueprint: Blueprint, random: Random) {
  const workspace = Workspace.open(mkdtempSync(join(tmpdir(), 'sheetspeak-bench-')))
  const drawn = drawWorkbook(blueprint, random, { otherColumns: Infinity, otherTables: 0 })
  await importDrawn(workspace, drawn.catalogue.tables)
  const catalogue = workspace.catalogue()
  const table = catalogue.schema[0]!
  const questions = new Map<string, Practice>()
  while (questions.size < markedQuestions + newQuestions) {
    const { name, blueprint: column } = random.pick(drawn.tables[0]!.columns)
    const term = {
      phrase: column.words.at(-1) ?? name,
      table: table.name,
      meaning: { kind: 'column', column: name },
    } as const
    const practice = practise(catalogue, table, random, term)
    if (practice.question.includes(term.phrase)) questions.set(practice.question, practice)
  }
  const all = random.shuffle([...questions.values()])

  const assistant = await Assistant.load(modelFolder)
  async function countRight(weightsOnly: boolean): Promise<number> {
    let right = 0
    for (const { question, query } of all.slice(markedQuestions)) {
      const { readings } = await assistant.propose(question, workspace, { today, weightsOnly })
      if (covers(readings[0]?.query, query)) right++
    }
    return right
  }

  const base = await countRight(true)
  let marks = 0
  for (const { question, query: wanted } of all.slice(0, markedQuestions)) {
    for (let tries = 0, correct = false; tries < readingsTried && !correct; tries++) {
      const [reading] = (await assistant.propose(question, workspace, { today })).readings
      if (!reading) break
      correct = covers(reading.query, wanted) !== random.chance(Number(options['wrong-marks']))
      storeLabel(workspace, { question, query: reading.query, correct, source: 'mark', today })
      marks++
    }
  }
  const vocabularyAlone = await countRight(false)
  const run = await learn(modelFolder, workspace, { policyGradientOnly: options['policy-gradient-only'] })
  const figures = { marks, base, vocabularyAlone, weightsAlone: await countRight(true), both: await countRight(false) }
  await assistant.release()
  workspace.close()
  rmSync(workspace.folder, { recursive: true })
  return { workbook: blueprint.name, ...figures, accepted: run!.accepted, seconds: Math.round(run!.seconds) }
}

const random = new Random(1)
const wide = blueprints('validation').filter(({ tables }) => tables[0]!.columns.length >= 12)
const rows = []
for (const blueprint of random.sample(wide, workbookCount)) rows.push(await simulate(blueprint, random))
console.log(`Right answers of ${newQuestions} new questions:`)
console.table(rows)
