import { afterAll } from 'vitest'
import { Assistant } from '../../src/core/learning/assistant.ts'
import { modelFolder } from '../../src/core/locations.ts'
import { fromSql } from '../../src/core/query/from-sql.ts'
import { listLabels, storeLabel } from '../../src/core/workspace/labels.ts'
import { scratch } from '../workspace/scratch.ts'

const regions = ['North', 'South', 'East', 'West']
const reps = ['Ann', 'Bob', 'Cleo']
export const deals = [
  'Deal,Closed,Region,Rep,Amount,Hours',
  ...Array.from(
    { length: 60 },
    (_, n) =>
      `${n + 1},2025-0${(n % 6) + 1}-1${n % 9},${regions[n % 4]},${reps[n % 3]},${((n * 37) % 90) * 1000 + 500},${(n * 7) % 41}`,
  ),
].join('\n')

const assistants = []
afterAll(() => Promise.all(assistants.map((assistant) => assistant.release())))

/** A workspace with one table of deals, and an assistant for it. */
export async function shop() {
  const { workspace, load } = scratch()
  await load('deals.csv', deals)
  const assistant = await Assistant.load(modelFolder)
  assistants.push(assistant)
  const query = (sql) => fromSql(sql, workspace.catalogue().schema)
  const ask = (question, options) => assistant.propose(question, workspace, { today: '2025-06-15', ...options })
  return {
    workspace,
    assistant,
    load,
    query,
    ask,
    read: async (question, options) => (await ask(question, options)).readings[0]?.query,
    mark(question, reading, correct = true, source = 'mark', today = '2025-06-15') {
      storeLabel(workspace, {
        question,
        query: typeof reading === 'string' ? query(reading) : reading,
        correct,
        source,
        today,
      })
      return listLabels(workspace).at(-1).id
    },
  }
}
