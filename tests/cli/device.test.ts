import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-test-'))
afterAll(() => rmSync(folder, { recursive: true }))
const recordPath = join(folder, 'device-trials.json')
const record = () => JSON.parse(readFileSync(recordPath, 'utf8'))

function run(parameters, input = '') {
  const env = { ...process.env, SHEETSPEAK_DEVICE: '', SHEETSPEAK_DEVICE_FOLDER: folder }
  return spawnSync(process.execPath, ['src/cli/main.ts', ...parameters], { input, env, encoding: 'utf8' })
}

/** Gives what it said on standard error. */
function ask(...options) {
  const file = ['--file', 'tests/e2e/fixtures/golf.csv']
  const { status, stdout, stderr } = run(['ask', '--json', ...file, ...options], 'how many players are there?\n')
  expect([status, JSON.parse(stdout).rows], stderr).toEqual([0, [[8]]])
  return stderr
}

test('the GPU is tried once, behind the command, and one that then fails loses no question', async () => {
  ask('--device', 'cpu')
  expect(readdirSync(folder)).toEqual([])
  ask()
  await expect.poll(() => record().trials?.length, { timeout: 100_000, interval: 200 }).toBe(2)

  const provider = process.platform === 'win32' ? 'coreml' : 'dml'
  writeFileSync(recordPath, JSON.stringify({ ...record(), trials: [{ provider, ms: 1, cpuMs: 5 }] }))
  expect(ask()).toContain('failed, so the model runs on the CPU')
  expect(record().trials).toEqual([{ provider, failure: expect.any(String) }])
})

test('help shows an example of each command, and a wrong device is refused', () => {
  for (const command of ['import', 'reread', 'ask', 'sql', 'label', 'learn', 'eval wikisql']) {
    expect(run([...command.split(' '), '--help']).stdout).toMatch(new RegExp(`^  .*sheetspeak ${command}\\b`, 'm'))
  }
  expect(run(['learn', '--device', 'tpu'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('auto, gpu, cpu'),
  })
})
