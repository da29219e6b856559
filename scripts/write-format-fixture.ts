import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { saveLabel, saveTerm } from '../src/core/learning/by-hand.ts'
import { learn } from '../src/core/learning/learner.ts'
import { addToHistory, pin } from '../src/core/learning/remembering.ts'
import { modelFolder } from '../src/core/locations.ts'
import { fromSql } from '../src/core/query/from-sql.ts'
import { chooseLink, setHidden } from '../src/core/workspace/choices.ts'
import { importFile } from '../src/core/workspace/import-file.ts'
import { Workspace } from '../src/core/workspace/workspace.ts'
import { writeFixture } from './format-fixtures.ts'

const today = '2025-06-15'
const reps = ['Ann', 'Bob', 'Cleo']
const sheets = {
  'clients.csv': ['Client ID,Client,City', '1,Acme,Oslo', '2,Brix,MÜNCHEN', '3,Coda,München', '4,Dune,Lima'],
  'deals.csv': [
    'Deal,Closed,Client ID,Rep,Amount,Hours',
    ...Array.from({ length: 24 }, (_, n) =>
      [n + 1, `2025-0${(n % 6) + 1}-1${n % 9}`, (n % 4) + 1, reps[n % 3], 100 * (n + 1), (n * 7) % 41].join(),
    ),
  ],
}
const lessons = {
  'total amount by district': 'SUM(Amount)',
  'number of deals per district': 'COUNT(*)',
  'highest amount for each district': 'MAX(Amount)',
}

const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-'))
const workspace = Workspace.open(folder)
for (const [name, lines] of Object.entries(sheets)) {
  writeFileSync(join(folder, name), lines.join('\n'))
  await importFile(workspace, join(folder, name))
}
saveTerm(workspace, { phrase: 'takings', table: 'deals', meaning: { kind: 'column', column: 'Amount' } })
for (const [question, measure] of Object.entries(lessons)) {
  saveLabel(workspace, { question, sql: `SELECT Rep, ${measure} FROM deals GROUP BY Rep`, correct: true }, today)
}
if (!(await learn(modelFolder, workspace))?.accepted) throw new Error('The learner kept no weights.')

setHidden(workspace, 'deals', 'Deal', true)
chooseLink(workspace, 'deals', { key: 'Client ID', table: 'clients', target: 'Client ID' }, true)
const sql = "SELECT SUM(Amount) FROM deals WHERE Closed BETWEEN '2025-05-01' AND '2025-05-31'"
const asked = {
  question: 'takings last month',
  query: fromSql(sql, workspace.catalogue().schema),
  status: 'sure',
} as const
addToHistory(workspace, asked, today)
pin(workspace, asked, today)

const { database } = workspace
// Leaves no trace of the folder that it was made in.
database.exec('UPDATE "sheetspeak/originals" SET path = name; VACUUM')
const version = database.pragma('user_version', { simple: true }) as number
workspace.close()
writeFixture(version, readFileSync(join(folder, 'workspace.sqlite')))
rmSync(folder, { recursive: true })
