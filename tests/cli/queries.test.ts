import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listIndexes } from '../../src/core/workspace/covering-index.ts'
import { scratch } from '../workspace/scratch.ts'

const main = join(import.meta.dirname, '../../src/cli/main.ts')

const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n'

test.each([
  ['endless SQL', ['sql', endless]],
  ['a wait for questions', ['ask']],
])('Ctrl+C stops %s, and leaves no copy of the file behind', { timeout: 60_000 }, async (_, command) => {
  const { folder, write } = scratch()
  const TMPDIR = join(folder, 'temporary')
  mkdirSync(TMPDIR)
  // The import's notice, of a column kept as text, comes just before the command runs.
  const file = write('sales.csv', 'n\n1\n2\n3\n4\nsome 5\n')
  const child = spawn(process.execPath, [main, ...command, '--file', file], { env: { ...process.env, TMPDIR } })
  const exit = once(child, 'exit')
  await once(child.stderr, 'data')
  setTimeout(() => child.kill('SIGINT'), 1000)
  expect(await exit).toEqual([null, 'SIGINT'])
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith('sheetspeak'))).toEqual([])
})

test('ask finishes its index before it exits', { timeout: 60_000 }, async () => {
  const { workspace, load } = scratch()
  await load('sales.csv', `region,amount\n${'North,1\nSouth,2\n'.repeat(25_000)}`)
  const output = execFileSync(process.execPath, [
    main,
    'ask',
    'total amount by region',
    '--json',
    '--workspace',
    workspace.folder,
  ])
  expect(JSON.parse(output).rows).toEqual([
    ['North', 25_000],
    ['South', 50_000],
  ])
  expect(listIndexes(workspace.database)).toMatchObject([{ table: 'sales', ids: ['0', '1'] }])
})
