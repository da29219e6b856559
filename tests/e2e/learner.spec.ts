import { execFile } from 'node:child_process'
import { constants, getPriority } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { saveLabel } from '../../src/core/learning/by-hand.ts'
import { listRuns } from '../../src/core/workspace/runs.ts'
import { test } from './app.ts'
import { importDeals } from './deals.ts'

/** The learner gives way to every other program, so a busy machine makes it slow. */
const patiently = { timeout: 240_000 }
test.describe.configure({ timeout: 300_000 })

/** Asks on the command line with recall and vocabulary off. Undefined if it declines. */
async function sqlFromWeights(app, question) {
  const options = ['--weights-only', '--json', '--workspace', join(app.folder, 'workspace')]
  const { stdout } = await promisify(execFile)(process.execPath, ['src/cli/main.ts', 'ask', question, ...options])
  return JSON.parse(stdout).sql ?? ''
}

/** Rejects readings until one has the wanted SQL, and confirms that one. */
async function teachByMarks(app, question, wanted) {
  await app.ask(question)
  for (let tries = 0; tries < 8 && !wanted.test(await app.sql.textContent()); tries++) {
    const rejected = await app.sql.textContent()
    await app.button('Incorrect').click()
    await expect(app.sql).not.toHaveText(rejected)
  }
  await expect(app.sql).toHaveText(wanted)
  await app.button('Correct').click()
  await expect(app.button('Correct')).toHaveAttribute('aria-pressed', 'true')
}

async function learnerPid(app) {
  const find = () =>
    app.electron.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Sheetspeak learner')?.pid)
  await expect.poll(find).toBeTruthy()
  return find()
}

/** A process that has ended but has not been collected yet does not count. */
async function isRunning(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'state=', '-p', String(pid)]).catch((error) => error)
  return /^[^Z]/.test(stdout)
}

test('marks start the learner, whose weights change an answer until they are reset or outdated', async ({ app }) => {
  const newQuestion = 'what is the total zorp in the West region?'
  const taught = /SUM\("?Cost/i
  await importDeals(app)
  expect(await sqlFromWeights(app, newQuestion)).not.toMatch(taught)

  await teachByMarks(app, 'what is the total zorp of the deals?', taught)
  await teachByMarks(app, 'total zorp in the North region', taught)
  await teachByMarks(app, 'average zorp by product', /AVG\("?Cost/i)
  await expect(app.learner.getByRole('progressbar')).toBeVisible()
  await app.ask(newQuestion)
  await expect(app.result.locator('output')).toHaveText(/^5,?310$/)
  await expect(app.learner).toContainText('The new version is in use', patiently)

  await expect(await app.openLearning('Vocabulary')).toContainText([/zorp.*Cost/])
  const runs = await app.openLearning('Runs')
  await expect(runs).toContainText([/Accepted.*In use/])
  await expect(runs.getByRole('img', { name: 'Reward curve' })).toBeVisible()
  expect(await sqlFromWeights(app, newQuestion)).toMatch(taught)

  await app.button('Reset to base model').click()
  await expect(app.page.getByText('The base model is in use.')).toBeVisible()
  expect(await sqlFromWeights(app, newQuestion)).not.toMatch(taught)
  await app.button('Use this version').click()
  await expect(runs).toContainText(['In use'])

  await (await app.openLearning('Labels')).first().getByRole('button', { name: 'Delete' }).click()
  await app.button('Yes, delete').click()
  await expect(await app.openLearning('Runs')).toContainText(['Outdated: a label was deleted'])
  await expect(app.page.getByText('The base model is in use.')).toBeVisible()
})

test('cancelling, killing the learner, quitting and killing the app all leave the labels and a working model', async ({
  app,
}) => {
  await importDeals(app)
  app.inWorkspace((workspace) => {
    saveLabel(workspace, { question: 'total zorp', sql: 'SELECT SUM(Cost) FROM deals', correct: true }, '2025-01-15')
  })
  const labels = app.storedLabels()

  async function startRun() {
    await app.openLearning('Runs')
    await app.button('Learn now').click()
    const pid = await learnerPid(app)
    await expect.poll(() => getPriority(pid)).toBe(constants.priority.PRIORITY_LOW)
    return pid
  }
  async function expectNoHarm(pid) {
    await expect.poll(() => isRunning(pid)).toBe(false)
    expect(app.storedLabels()).toEqual(labels)
    expect(app.inWorkspace(listRuns)).toEqual([])
    await app.button('Questions').click()
    await app.ask('how many deals are in the North region?')
    await expect(app.result.locator('output')).toHaveText('4')
  }

  let pid = await startRun()
  await app.button('Cancel').click()
  await expect(app.learner).toHaveText('Learning was cancelled.')
  await expectNoHarm(pid)

  pid = await startRun()
  process.kill(pid, 'SIGKILL')
  await expect(app.learner).toContainText(/Learning stopped.*exit code/)
  await expectNoHarm(pid)

  pid = await startRun()
  await app.restart()
  await expectNoHarm(pid)

  pid = await startRun()
  await expect
    .poll(() => app.learner.getByRole('progressbar').evaluate(({ value }) => value), patiently)
    .toBeGreaterThan(0)
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL')
  await app.exit
  await app.start()
  await expectNoHarm(pid)
})
