import { execFile } from 'node:child_process'
import { constants, getPriority } from 'node:os'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { saveLabel } from '../../src/core/learning/by-hand.ts'
import { listRuns } from '../../src/core/workspace/runs.ts'
import { test } from './app.ts'
import { importDeals } from './deals.ts'

/** The learner gives way to every other program, so a busy machine makes it slow. */
const patiently = { timeout: 240_000 }
test.describe.configure({ timeout: 300_000 })

/** Asks on the command line with recall and vocabulary off. Empty if it declines. */
async function sqlFromWeights(app, question) {
  const options = ['--weights-only', '--json']
  const { stdout } = await promisify(execFile)(process.execPath, ['src/cli/main.ts', 'ask', question, ...options], {
    env: app.environment,
  })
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

/** Gives the id of the learner's process. */
async function startRun(app) {
  await app.openLearning('Runs')
  await app.button('Learn now').click()
  const find = () =>
    app.electron.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Sheetspeak learner')?.pid)
  await expect.poll(find).toBeTruthy()
  const pid = await find()
  await expect.poll(() => getPriority(pid)).toBe(constants.priority.PRIORITY_LOW)
  return pid
}

/** A process that has ended but has not been collected yet does not count. */
async function isRunning(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'state=', '-p', String(pid)]).catch((error) => error)
  return /^[^Z]/.test(stdout)
}

test('marks start the learner, whose weights change an answer until they are reset or outdated', async ({ app }) => {
  const newQuestion = 'what is the total zorp in the West region?'
  const taught = /SUM\("?Units/i
  await importDeals(app)
  expect(await sqlFromWeights(app, newQuestion)).not.toMatch(taught)

  await teachByMarks(app, 'total zorp in the North region', taught)
  await teachByMarks(app, 'what is the total zorp for each rep?', taught)
  await teachByMarks(app, 'average zorp by product', /AVG\("?Units/i)
  await expect(app.learner.getByRole('progressbar')).toBeVisible()
  await app.ask(newQuestion)
  await expect(app.result.locator('output')).toHaveText('44')
  await expect(app.learner).toContainText(/accepted|not kept/, patiently)
  // The gate may turn a run down. The analyst then marks another answer and tries again.
  for (const rep of ['Avery', 'Blake', 'Casey', 'Drew']) {
    if (app.inWorkspace(listRuns).at(-1).accepted) break
    await teachByMarks(app, `total zorp for ${rep}`, taught)
    await startRun(app)
    await expect(app.learner).toContainText(/accepted|not kept/, patiently)
    await app.button('Questions').click()
  }
  await expect(app.learner).toContainText('was accepted')

  await expect(await app.openLearning('Vocabulary')).toContainText([/zorp.*Units/])
  const run = (await app.openLearning('Runs')).first()
  await expect(run).toContainText(/Accepted.*In use/)
  await expect(run.getByRole('img', { name: 'Reward curve' })).toBeVisible()
  expect(await sqlFromWeights(app, newQuestion)).toMatch(taught)

  await app.button('Reset to base model').click()
  await expect(app.page.getByText('The base model is in use.')).toBeVisible()
  expect(await sqlFromWeights(app, newQuestion)).not.toMatch(taught)
  await app.button('Use this version').click()
  await expect(run).toContainText('In use')

  await (await app.openLearning('Labels')).first().getByRole('button', { name: 'Delete' }).click()
  await app.button('Yes, delete').click()
  await app.openLearning('Runs')
  await expect(run).toContainText('Outdated: a label was deleted')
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

  async function expectNoHarm(pid) {
    await expect.poll(() => isRunning(pid)).toBe(false)
    expect(app.storedLabels()).toEqual(labels)
    expect(app.inWorkspace(listRuns)).toEqual([])
    await app.ask('how many deals are in the North region?')
    await expect(app.result.locator('output')).toHaveText('4')
  }

  let pid = await startRun(app)
  await app.button('Cancel').click()
  await expect(app.learner).toHaveText('Learning was cancelled.')
  await expectNoHarm(pid)

  pid = await startRun(app)
  process.kill(pid, 'SIGKILL')
  await expect(app.learner).toContainText(/Learning stopped.*exit code/)
  await expectNoHarm(pid)

  pid = await startRun(app)
  await app.restart()
  await expectNoHarm(pid)

  pid = await startRun(app)
  await expect
    .poll(() => app.learner.getByRole('progressbar').evaluate(({ value }) => value), patiently)
    .toBeGreaterThan(0)
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL')
  await app.exit
  await app.start()
  await expectNoHarm(pid)
})
