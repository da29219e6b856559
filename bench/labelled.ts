import { practise } from '../src/core/learning/practice.ts'
import { Random } from '../src/core/random.ts'
import { storeLabel } from '../src/core/workspace/labels.ts'
import { Workspace } from '../src/core/workspace/workspace.ts'
import { ordersCsv, workspaceOf } from './inputs.ts'

export const labelCount = 20
const questionCount = 15
const term = { phrase: 'patch', table: 'orders', meaning: { kind: 'column', column: 'Region' } } as const

/** A workspace whose labels use a private word, and other questions to ask of it. */
export async function labelled(rowCount: number) {
  const workspace = Workspace.open(await workspaceOf(ordersCsv(rowCount)))
  const catalogue = workspace.catalogue()
  const table = catalogue.schema[0]!
  const random = new Random(1)
  for (let count = 0; count < labelCount; count++) {
    const example = practise(catalogue, table, random, term)
    storeLabel(workspace, { ...example, correct: true, source: 'mark', today: '2025-01-15' })
  }
  const questions = Array.from({ length: questionCount }, () => practise(catalogue, table, random).question)
  workspace.close()
  return { folder: workspace.folder, questions }
}
