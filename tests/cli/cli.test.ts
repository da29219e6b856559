import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { listLabels } from '../../src/core/workspace/labels.ts'
import { Workspace } from '../../src/core/workspace/workspace.ts'

const golfFile = 'tests/e2e/fixtures/golf.csv'
const golfQuestion = 'in what place did phil mickelson finish with a total of 282?'

let folder
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'sheetspeak-test-'))
})
afterEach(() => rmSync(folder, { recursive: true }))

function run(parameters, input = '', environment = {}) {
  const env = {
    ...process.env,
    TMPDIR: folder,
    SHEETSPEAK_WORKSPACE: join(folder, 'default'),
    SHEETSPEAK_DEVICE: 'cpu',
    ...environment,
  }
  return spawnSync(process.execPath, ['src/cli/main.ts', ...parameters], { input, env, encoding: 'utf8' })
}

function records(parameters, input = '') {
  const { status, stdout, stderr } = run([...parameters, '--json'], input)
  expect(status, stderr).toBe(0)
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
}

function failure(parameters, input = '', environment = {}) {
  const { status, stdout, stderr } = run([...parameters, '--json'], input, environment)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).not.toMatch(/^\s+at /m)
  return stderr
}

describe('import and sql', () => {
  test('options choose how a file is read, at import or after the file has gone', () => {
    const path = join(folder, 'days.csv')
    writeFileSync(path, 'a:b\nday:code\n03/04/2020:7\n')
    records(['import', path, '--separator', ':', '--header-row', '2', '--date-order', 'day', '--type', 'code=text'])
    expect(records(['sql', 'SELECT * FROM days'])[0].rows).toEqual([['2020-04-03', '7']])
    rmSync(path)
    const layout = ['reread', 'days', '--separator', ':', '--header-row', '2']
    expect(failure([...layout, '--type', 'cod=text'])).toContain('no column “cod”')
    records([...layout, '--date-order', 'day=month'])
    expect(records(['sql', 'SELECT * FROM days'])[0].rows).toEqual([['2020-03-04', 7]])
  })

  test('a table stays in the workspace that it went into', () => {
    const kept = ['--workspace', join(folder, 'new/kept')]
    const [imported] = records(['import', golfFile, ...kept])
    expect(imported).toMatchObject({ table: 'golf', rowCount: 8, notices: expect.any(Array) })
    expect(imported.columns).toContainEqual({ name: 'Total', type: 'integer' })
    expect(records(['sql', 'SELECT median(Total) AS m FROM golf', ...kept])).toEqual([
      { columns: ['m'], rows: [[284.5]] },
    ])
    expect(failure(['sql', 'SELECT * FROM golf'])).toContain('golf')
  })

  test('--file alone leaves nothing behind', () => {
    const { stdout } = run(['sql', 'SELECT Player, Total FROM golf LIMIT 1', '--file', golfFile])
    expect(stdout).toBe('Player       Total\n-----------  -----\nTiger Woods    278\n')
    expect(readdirSync(folder)).toEqual([])
  })

  test('bad files and statements that write are refused, with the workspace intact', () => {
    records(['import', golfFile])
    writeFileSync(join(folder, 'golf.csv'), '')
    expect(failure(['import', join(folder, 'golf.csv')])).toContain('empty')
    expect(failure(['import', join(folder, 'missing.csv')])).toContain('missing.csv')
    failure(['sql', 'DELETE FROM golf'])
    expect(records(['sql', 'SELECT count(*) FROM golf'])[0].rows).toEqual([[8]])
  })
})

test('label stores every line or none', () => {
  records(['import', golfFile])
  const good = JSON.stringify({ question: 'who?', sql: 'SELECT Player FROM golf WHERE Total = 282', correct: false })
  expect(failure(['label'], `${good}\n{"question": "who?"}\n`)).toContain('Line 2')
  expect(failure(['label'], `${good}\n${good.replace('Total', 'Height')}\n`)).toMatch(/Line 2.*Height/)
  expect(records(['label'], `${good}\n`)).toEqual([{ stored: 1 }])

  const workspace = Workspace.open(join(folder, 'default'))
  expect(listLabels(workspace)).toMatchObject([
    { question: 'who?', correct: false, query: { where: [{ value: 282 }] } },
  ])
  workspace.close()
})

describe('ask', () => {
  test('answers with SQL that runs as it is', () => {
    const [answer] = records(['ask', golfQuestion, '--file', golfFile])
    expect(answer).toMatchObject({ question: golfQuestion, columns: ['Finish'], rows: [['T16']] })
    expect(answer.restatement).toContain('Phil Mickelson')
    expect(records(['sql', answer.sql, '--file', golfFile])[0].rows).toEqual([['T16']])
    expect(run(['ask', golfQuestion, '--file', golfFile]).stdout).toMatch(/SELECT[^]*T16\n\(1 row\)/)
  })

  test('declines a bad line of standard input and goes on', () => {
    const lines = ['', 'golf '.repeat(2000), golfQuestion]
    const declined = { status: 'declined', reason: expect.stringContaining('question'), sql: null, rows: [] }
    expect(records(['ask', '--file', golfFile], `${lines.join('\r\n')}\r\n`)).toMatchObject([
      declined,
      declined,
      { question: golfQuestion, rows: [['T16']] },
    ])
  })

  test('fails on a bad argument or a missing model file', () => {
    records(['import', golfFile])
    expect(failure(['ask', ''])).toContain('question')
    expect(failure(['ask', 'golf '.repeat(2000)])).toMatch(/long|short/i)
    expect(failure(['ask', golfQuestion, '--today', '2025-02-30'])).toContain('date')
    expect(failure(['ask', golfQuestion], '', { SHEETSPEAK_MODEL: folder })).toMatch(/model.*missing/i)
  })

  test('--refine changes the given query', () => {
    const refine = ['--refine', 'SELECT Player FROM golf WHERE Total = 282']
    expect(records(['ask', 'only Canada', '--file', golfFile, ...refine])[0].rows).toEqual([['Mike Weir']])
  })
})
