import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as xlsx from '@e965/xlsx'
import { afterAll, beforeAll, expect, test } from 'vitest'

const { bin, files } = JSON.parse(readFileSync('package.json', 'utf8'))
const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-installed-'))
const installed = join(folder, 'node_modules/sheetspeak')
const rows = [
  ['Region', 'Amount'],
  ['North', 120],
  ['South', 80],
  ['North', 200],
]

function run(options, nodeOptions = []) {
  return spawnSync(process.execPath, [...nodeOptions, join(installed, bin.sheetspeak), ...options], {
    cwd: folder,
    encoding: 'utf8',
  })
}

/** Makes this Node pass for another. */
const pretending = (target, name, value) => [
  `--import=data:text/javascript,Object.defineProperty(${target}, '${name}', { value: '${value}' })`,
]

// What npm would install, with none of the checkout's node_modules in reach.
beforeAll(() => {
  execFileSync(process.execPath, ['scripts/build-cli.ts'])
  for (const path of ['package.json', ...files]) cpSync(path, join(installed, path), { recursive: true })
})
afterAll(() => rmSync(folder, { recursive: true }))

test('the package answers about a workbook', () => {
  const workbook = xlsx.utils.book_new(xlsx.utils.aoa_to_sheet(rows), 'sales')
  writeFileSync(join(folder, 'sales.xlsx'), xlsx.write(workbook, { type: 'buffer' }))
  const { stdout, stderr } = run(['ask', 'total amount in the North region', '--file', 'sales.xlsx', '--json'])
  expect(stderr).toBe('')
  expect(JSON.parse(stdout).rows).toEqual([[320]])
})

test('the package holds the threads that read a large file and run SQL', () => {
  writeFileSync(join(folder, 'large.csv'), `Region,Amount\n${`${'North '.repeat(20)},2\n`.repeat(100_000)}`)
  const { stdout } = run(['sql', 'SELECT SUM(Amount) FROM large', '--file', 'large.csv', '--json'])
  expect(JSON.parse(stdout).rows).toEqual([[200_000]])
})

test('an old Node with no newer one beside it, or another system, is told what to do', () => {
  expect(run(['--help'], pretending('process.versions', 'node', '20.0.0'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs Node 24'),
  })
  expect(run(['--help'], pretending('process', 'arch', 'riscv64')).stderr).toContain('packed for another system')
})
